"""The network: words on circles, values on squares, and dashes between communities."""

import math
from functools import partial

import numpy as np

from yoten.export.figures import (
    LINE_HEIGHT,
    TEXT_SIZE,
    Figure,
    Label,
    Line,
    Mark,
    Point,
    Shape,
    polygon,
    shortened,
    text_width,
)
from yoten.messages import later, tr
from yoten.words.figures.placing import Room, pushed_apart
from yoten.words.network import Network, Node
from yoten.words.occurrences import Unit
from yoten.words.places import Spot

_MARGIN = (38, 20)
_LONGEST_LABEL = 170
_SMALLEST_TEXT = 9
_FULLEST = 0.3  # the share of the area that nodes may cover before they shrink
_RADII = (7, 26)
_USUAL_NODES = 75  # a file grows beyond so many
_EDGES: dict[Unit, str] = {
    "sentence": later("Lines join the {count} strongest pairs by sentence (Jaccard {range})."),
    "document": later("Lines join the {count} strongest pairs by document (Jaccard {range})."),
    "respondent": later("Lines join the {count} strongest pairs by respondent (Jaccard {range})."),
}


def network_figure(network: Network) -> Figure:
    title = tr("Co-occurrence network")
    if about := network.around or network.field:
        title = tr("{title}: {about}", title=title, about=about)
    scores = f"{network.edges[-1].jaccard:.2f}–{network.edges[0].jaccard:.2f}"
    edges = tr(_EDGES[network.unit], count=len(network.edges), range=scores)
    if network.field:
        edges = tr(
            "Lines join each group to words that it uses more than the rest (Jaccard {range}).",
            range=scores,
        )
    nodes = tr(
        "Larger marks are in more documents (up to {most} of {total}). Colours and solid lines show"
        " communities; dashed lines run between them.",
        most=f"{max(node.documents for node in network.nodes if not node.group):,}",
        total=f"{network.documents:,}",
    )
    growth = math.sqrt(max(len(network.nodes) / _USUAL_NODES, 1))
    draw = partial(_draw, network)
    return Figure(title, f"{edges} {nodes}", network.language, draw, (800 * growth, 560 * growth))


def node_spot(node: Node) -> Spot:
    return Spot(group=node.group) if node.group else Spot((node.text,))


def edge_spots(network: Network) -> list[Spot]:
    groups = {node.text: node.group for node in network.nodes}
    return [Spot((e.a,), groups[e.b]) if groups[e.b] else Spot((e.a, e.b)) for e in network.edges]


def node_place(at: Point, size: Point) -> Point:
    """Where a node must be, from 0 to 1, to be drawn at a point of a picture of `size`."""
    x, y = ((np.array(at) - _MARGIN) / (np.array(size) - 2 * np.array(_MARGIN))).tolist()
    return x, y


def _draw(network: Network, width: float, height: float) -> list[Mark]:
    nodes = network.nodes
    names = [shortened(node.text, _LONGEST_LABEL) for node in nodes]
    largest = max(node.documents for node in nodes if not node.group)
    radii = np.interp(np.sqrt([node.documents / largest for node in nodes]), (0, 1), _RADII)
    radii[[bool(node.group) for node in nodes]] = 15
    labels = np.array([(text_width(name, bold=True), TEXT_SIZE * LINE_HEIGHT) for name in names])
    halves = np.maximum(labels / 2, radii[:, None] * 0.92) + 3
    scale = math.sqrt(_FULLEST * width * height / (4 * halves.prod(1).sum()))
    scale = min(max(scale, _SMALLEST_TEXT / TEXT_SIZE), 1.08)
    places = np.array([(node.x, node.y) for node in nodes]) * (
        np.array((width, height)) - 2 * np.array(_MARGIN)
    )
    pinned = np.array([node.pinned for node in nodes])
    centres = pushed_apart(places + _MARGIN, halves * scale, pinned, (width, height)).tolist()

    marks = _edges(
        network, {node.text: (x, y) for node, (x, y) in zip(nodes, centres, strict=True)}
    )
    written, room = [], Room((0, 0, width, height))
    for node, name, (x, y), radius in zip(nodes, names, centres, radii * scale, strict=True):
        spot = node_spot(node)
        tip = tr("{name}: {count} documents", name=node.text, count=f"{node.documents:,}")
        outline = polygon(x, y, radius * 1.25, 4, 0.5) if node.group else polygon(x, y, radius)
        marks.append(Shape(outline, node.community - 1, 0.3, target=spot, tip=tip))
        bold = bool(node.group) or node.text == network.around
        label = Label(
            x, y, name, size=TEXT_SIZE * scale, bold=bold, halo=True, target=spot, tip=tip
        )
        if room.claim(label.box):  # in a picture too small for them all, the commonest come first
            written.append(label)
    return [*marks, *written]


def _edges(network: Network, centres: dict[str, Point]) -> list[Mark]:
    nodes, strongest = {node.text: node for node in network.nodes}, network.edges[0].jaccard
    index = tr("Jaccard")
    marks: list[Mark] = []
    for edge, spot in reversed(list(zip(network.edges, edge_spots(network), strict=True))):
        a, b = nodes[edge.a], nodes[edge.b]
        marks.append(
            Line(
                (centres[a.text], centres[b.text]),
                "faint",
                0.9 + 2.4 * edge.jaccard / strongest,
                () if a.community == b.community else (3, 2.5),
                target=spot,
                tip=f"{a.text} – {b.text}: {index} {edge.jaccard:.3f} ({edge.together:,})",
            )
        )
    return marks
