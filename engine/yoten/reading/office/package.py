"""The XML parts of an Office file, as trees whose names have no namespaces."""

import posixpath
import zipfile
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

from yoten.reading.archives import chunks
from yoten.reading.limits import (
    OFFICE_ELEMENTS,
    check_document_length,
    check_elements,
    check_file_size,
    check_office_depth,
)
from yoten.reading.records import Pulse, Source
from yoten.reading.refusals import damaged
from yoten.work import Work

_HOLDS_TEXT = ("t", "instrText")


class Link(NamedTuple):
    kind: str  # such as "slide" or "styles"
    part: str


class Package:
    """An open file. The limits hold for all its parts together, and for any file within it."""

    def __init__(
        self, source: Source, archive: zipfile.ZipFile, spent: Counter[str] | None = None
    ) -> None:
        self.source = source
        self._archive = archive
        self.pulse = Pulse(source)
        self.parts = set(archive.namelist())
        self.spent = Counter[str]() if spent is None else spent

    def tree(self, part: str) -> Work[Element]:
        """Parse a part. One that the file lacks is an empty element."""
        if part not in self.parts:
            return Element("")
        for chunk in chunks(self._archive, part):  # counting is a hundred times as fast as parsing
            yield from self.pulse(0)
            self.spent["elements"] += chunk.count(b"<") - chunk.count(b"</")
            check_elements(self.spent["elements"], OFFICE_ELEMENTS)
        parser = XMLParser(target=_Builder())
        for chunk in chunks(self._archive, part):
            yield from self.pulse(0)
            parser.feed(chunk)
        root: Element = parser.close()
        return root

    def links(self, part: str) -> Work[dict[str, Link]]:
        """Return the parts that a part refers to, by the ids that it uses."""
        folder, name = posixpath.split(part)
        listed = yield from self.tree(posixpath.join(folder, "_rels", f"{name}.rels"))
        links = {}
        for each in listed:
            path = posixpath.normpath(posixpath.join("/", folder, unquote(each.get("Target", ""))))
            if each.get("TargetMode") != "External":
                links[each.get("Id", "")] = Link(each.get("Type", "").rpartition("/")[2], path[1:])
        return links

    def embedded(self, part: str) -> bytes:
        """Return a file of another format that is kept inside this one."""
        self.spent["bytes"] += self._archive.getinfo(part).file_size
        check_file_size(self.spent["bytes"])
        return self._archive.read(part)


class _Names(dict[str, str]):
    def __missing__(self, qualified: str) -> str:
        namespace, _, name = qualified.rpartition("}")
        is_link = name == "id" and namespace.endswith("/relationships")
        self[qualified] = "link" if is_link else name  # a slide has both an id and a link
        return self[qualified]


class _Builder:
    """A target for the XML parser."""

    def __init__(self) -> None:
        self._tree = TreeBuilder()
        self._names = _Names()
        self._depth = self._characters = 0
        self._in_text = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._depth += 1
        check_office_depth(self._depth)
        names = self._names
        self._in_text = names[tag] in _HOLDS_TEXT
        self._tree.start(names[tag], {names[key]: value for key, value in attributes.items()})

    def end(self, tag: str) -> None:
        self._depth -= 1
        self._in_text = False
        self._tree.end(self._names[tag])

    def data(self, text: str) -> None:
        if self._in_text:
            self._characters += len(text)
            check_document_length(self._characters)
            self._tree.data(text)

    def doctype(self, *_: object) -> None:
        raise damaged()  # Office writes none, and its entities could expand past every count

    def close(self) -> Element:
        return self._tree.close()


def value_at(parent: Element | None, path: str, default: str = "") -> str:
    """Return the `val` of the element at `path`."""
    found = None if parent is None else parent.find(path)
    return default if found is None else found.get("val", default)


def switch(parent: Element | None, path: str) -> bool | None:
    """Return whether the element at `path` turns its property on, or None if there is none."""
    found = None if parent is None else parent.find(path)
    return None if found is None else is_on(found.get("val", "1"))


def is_on(value: str | None) -> bool:
    return value in ("1", "true", "on")


def children(element: Element) -> Iterator[Element]:
    """Yield an element's children, with one version of any that is saved in two."""
    for child in element:
        if child.tag != "AlternateContent":
            yield child
        elif len(child):
            yield from children(next(filter(_has_text, child), child[0]))


def _has_text(element: Element) -> bool:
    return any(inner.tag in ("t", "symEx") for inner in element.iter())
