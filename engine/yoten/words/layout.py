"""A network's communities and the places of its nodes, by NetworkX. Both are repeatable."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Edges: TypeAlias = Sequence[tuple[int, int, float]]  # two nodes and a weight

LAYOUT_LIBRARIES = ("networkx", "scipy.optimize", "scipy.spatial")  # a second to load
_ASPECT = 1.25  # of the whole. A picture is wider, which leaves labels the room that they need
_GAP = 0.95  # between the nodes of separate parts, where an edge is 1 long
_GRID = 0.3
_TURNS = 4
_ALONG_EDGES = (0.0, 0.33, 0.67, 1.0)


def communities(edges: Edges) -> dict[int, int]:
    """Number Louvain's communities from 1, the largest first."""
    import networkx as nx

    found = nx.community.louvain_communities(_graph(edges), seed=0)
    ordered = sorted(found, key=lambda members: (-len(members), min(members)))
    return {node: number for number, members in enumerate(ordered, 1) for node in members}


def places(edges: Edges) -> dict[int, tuple[float, float]]:
    """Lay out each connected part by Kamada and Kawai's method, and pack them in a unit square."""
    import networkx as nx

    graph = _graph(edges)
    parts = sorted(map(sorted, nx.connected_components(graph)), key=lambda p: (-len(p), p[0]))
    placed: list[NDArray[np.float64]] = []
    taken = np.zeros((0, 2))
    for part in parts:
        own = nx.convert_node_labels_to_integers(graph.subgraph(part), ordering="sorted")
        ends = np.array(sorted(map(sorted, own.edges)))
        points = _packed(_laid_out(ends, len(part)), taken)
        a, b = points[ends[:, 0]], points[ends[:, 1]]
        taken = np.concatenate([taken, *(a + (b - a) * along for along in _ALONG_EDGES)])
        placed.append(points)
    points = np.concatenate(placed)
    size = np.ptp(points, axis=0)
    points = np.where(size > 1e-6, (points - points.min(0)) / np.maximum(size, 1e-6), 0.5)
    nodes = [node for part in parts for node in part]
    return {node: (x, y) for node, (x, y) in zip(nodes, points.round(4).tolist(), strict=True)}


def _graph(edges: Edges) -> Any:
    import networkx as nx

    graph = nx.Graph()
    graph.add_weighted_edges_from(edges)
    return graph


def _laid_out(ends: NDArray[np.int64], size: int) -> NDArray[np.float64]:
    """Return one part about the origin, lying flat, with edges about 1 long."""
    import networkx as nx

    if size == 2:
        return np.array([[-0.5, 0], [0.5, 0]])
    graph = nx.empty_graph(size)
    # A hub's edges are longer, to leave room around it.
    degrees = np.bincount(ends.ravel())
    lengths = 1 + 0.08 * np.minimum(degrees[ends].sum(1) - 2, 12)
    graph.add_weighted_edges_from(zip(*ends.T.tolist(), lengths.tolist(), strict=True))
    start = nx.spring_layout(graph, weight=None, seed=0, iterations=min(10 * size, 150))
    start = {node: place * np.sqrt(size) for node, place in start.items()}
    points = np.array(list(nx.kamada_kawai_layout(graph, pos=start).values()))
    points *= lengths.mean() / np.linalg.norm(np.subtract(*points[ends.T]), axis=1).mean()
    points -= points.mean(0)
    return np.asarray(points @ np.linalg.svd(points, full_matrices=False)[2].T)


def _packed(points: NDArray[np.float64], taken: NDArray[np.float64]) -> NDArray[np.float64]:
    """Turn and move a part to the free place that enlarges the picture least."""
    from scipy.spatial import KDTree

    if not len(taken):
        return points
    low, high, reach = taken.min(0), taken.max(0), np.abs(points).max() + _GAP + _GRID
    across, down = (np.arange(low[at] - reach, high[at] + reach, _GRID) for at in (0, 1))
    shifts = np.stack(np.meshgrid(across, down), -1).reshape(-1, 1, 2)
    angles = np.pi * np.arange(_TURNS) / _TURNS
    turns = np.array([[np.cos(angles), np.sin(angles)], [-np.sin(angles), np.cos(angles)]])
    tried = np.concatenate([points @ turn + shifts for turn in turns.transpose(2, 0, 1)])
    room = KDTree(taken).query(tried, distance_upper_bound=2 * _GAP)[0].min(1)
    tried, room = tried[room >= _GAP], np.minimum(room[room >= _GAP], 2 * _GAP)
    size = (np.maximum(tried.max(1), high) - np.minimum(tried.min(1), low)) / (_ASPECT, 1)
    costs = size.max(1) + 0.2 * size.min(1) - 0.05 * room
    return np.asarray(tried[costs.round(6).argmin()])
