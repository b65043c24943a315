"""The user's must-links and cannot-links, which the project keeps, and files of links."""

from collections.abc import Iterable
from pathlib import Path

from yoten.clusters.links import Link
from yoten.language.normalise import fold
from yoten.messages import InputError
from yoten.project.project import Project
from yoten.reading.links import read_pairs
from yoten.work import Work

_KEPT = "links"


def links_in(project: Project) -> tuple[Link, ...]:
    return project.kept(_KEPT, tuple[Link, ...], ())


def add_link(project: Project, first: str, second: str, weight: float) -> None:
    """A pair that is already linked takes the new weight."""
    link = Link(" ".join(first.split()), " ".join(second.split()), weight)
    if not (link.first and link.second) or len(_pair(link)) < 2:
        raise InputError("A link needs two different words.")
    project.keep(_KEPT, (*(old for old in links_in(project) if _pair(old) != _pair(link)), link))


def remove_links(project: Project, links: Iterable[Link]) -> None:
    removed = set(links)
    project.keep(_KEPT, tuple(link for link in links_in(project) if link not in removed))


def read_links(path: Path) -> Work[list[Link]]:
    return [Link(*pair) for pair in (yield from read_pairs(path))]


def _pair(link: Link) -> set[str]:
    return {fold(link.first), fold(link.second)}
