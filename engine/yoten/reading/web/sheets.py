"""A page's style sheets, as a desktop browser would apply them. Nothing is fetched."""

import re
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from yoten.reading.limits import check_style_length

_SCREEN = {"width": 1280, "height": 800}  # in pixels
_SIZE_QUERY = re.compile(r"(min-|max-)?(?:device-)?(width|height) ?(:|[<>]=?) ?([\d.]+)(r?em)?")
_TRUE_QUERY = re.compile(r"all|screen|\(.*: ?(?:landscape|light|hover|fine|no-preference) ?\)")
_RELATIVE_SHEET = re.compile(r"(?![/\\])[^:]*\.css", re.IGNORECASE)
_COUNTS_SIBLINGS = re.compile("-of-type", re.IGNORECASE)
_NEAREST = 256  # a selector looks this far among ancestors or siblings, so its cost is bounded


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool


class Node(cssselect2.ElementWrapper):  # type: ignore[misc]
    """An element that selectors can be tried on."""

    @property
    def ancestors(self) -> Iterator["Node"]:
        return self._along("parent")

    @property
    def previous_siblings(self) -> Iterator["Node"]:
        return self._along("previous")

    def _along(self, link: str) -> Iterator["Node"]:
        node = self
        for _ in range(_NEAREST):
            if (node := getattr(node, link)) is None:
                return
            yield node


class Sheets:
    """The rules for some properties, from a page and from the sheets saved with it."""

    def __init__(self, root: Element, folder: Path | None, properties: Container[str]) -> None:
        self.complete = folder is not None  # a fragment's page had styles of its own
        self._properties = properties
        self._matcher = cssselect2.Matcher()
        self._files: set[Path] = set()
        self._length = 0
        inert = {
            inner for tag in ("noscript", "template") for e in root.iter(tag) for inner in e.iter()
        }
        for element in root.iter():
            if element.tag not in ("style", "link") or element in inert:
                continue
            if not _applies(element.get("media", "")):
                continue
            if element.tag == "style":
                self._add_sheet(element.text or "", folder)
            elif element.get("rel", "").lower().strip() == "stylesheet":
                self._add_file(element.get("href", ""), folder)

    def style_of(self, node: Node) -> dict[str, str]:
        """Return the value that wins the cascade for each property set on the element itself."""
        declared: list[Declaration] = []
        if self._matcher.order:
            declared += (each for *_, rule in self._matcher.match(node) for each in rule)
        if inline := node.etree_element.get("style"):
            declared += self._declarations(tinycss2.parse_blocks_contents(inline))
        declared.sort(key=lambda each: each.important)
        return {each.name: each.value for each in declared}

    def _add_file(self, address: str, folder: Path | None) -> None:
        name = unquote(re.split("[?#]", address)[0])
        if not (folder and _RELATIVE_SHEET.fullmatch(name) and (folder / name).is_file()):
            self.complete = False
        elif (path := (folder / name).resolve()) not in self._files:
            self._files.add(path)
            check_style_length(path.stat().st_size)
            self._add_sheet(path.read_text("utf-8-sig", errors="replace"), path.parent)

    def _add_sheet(self, css: str, folder: Path | None) -> None:
        self._length += len(css)
        check_style_length(self._length)
        self._add_rules(tinycss2.parse_stylesheet(css), "", folder)

    def _add_rules(self, rules: list[Any], selector: str, folder: Path | None) -> None:
        declared = self._declarations(rules)
        if _COUNTS_SIBLINGS.search(selector):  # stripes on a long table would take quadratic time
            declared = [each for each in declared if each.name in ("display", "visibility")]
        if selector and declared:
            for compiled in _compiled(selector):
                self._matcher.add_selector(compiled, declared)
        for rule in rules:
            if rule.type == "qualified-rule":
                inner = _nested(_text(rule.prelude), selector)
                self._add_rules(tinycss2.parse_blocks_contents(rule.content), inner, folder)
            elif rule.type == "at-rule" and rule.lower_at_keyword == "import":
                named = re.match(r"(?:url\()?[\"']?([^\"')]*)[\"']?\)?(.*)", _text(rule.prelude))
                if named and _applies(named[2]):
                    self._add_file(named[1], folder)
            elif rule.type == "at-rule" and rule.content and _is_entered(rule):
                self._add_rules(tinycss2.parse_blocks_contents(rule.content), selector, folder)

    def _declarations(self, parsed: Iterable[Any]) -> list[Declaration]:
        return [
            Declaration(each.lower_name, _text(each.value).lower(), each.important)
            for each in parsed
            if each.type == "declaration" and each.lower_name in self._properties
        ]


def _text(tokens: list[Any]) -> str:
    return " ".join(tinycss2.serialize(t for t in tokens if t.type != "comment").split())


def _nested(selector: str, outer: str) -> str:
    if not outer:
        return selector
    parent = f":is({outer})"
    return selector.replace("&", parent) if "&" in selector else f"{parent} {selector}"


def _compiled(selector: str) -> list[Any]:
    try:
        # The root of the tree is above <html>.
        compiled = cssselect2.compile_selector_list(selector.replace(":root", "html"))
    except (cssselect2.SelectorError, NotImplementedError):
        return []  # as a browser passes over a rule that it does not know
    return [each for each in compiled if each.pseudo_element is None]


def _is_entered(rule: Any) -> bool:
    condition = _text(rule.prelude)
    if rule.lower_at_keyword == "media":
        return _applies(condition)
    return rule.lower_at_keyword in ("supports", "layer") and not condition.startswith("not ")


def _applies(media: str) -> bool:
    """Whether a list of media queries holds on a desktop screen."""
    for query in media.lower().split(","):
        query = query.strip().removeprefix("only ") or "all"
        terms = re.split(r"\s*\band\b\s*", query.removeprefix("not "))
        if all(map(_holds, terms)) != query.startswith("not "):
            return True
    return False


def _holds(term: str) -> bool:
    if not (size := _SIZE_QUERY.search(term)):
        return bool(_TRUE_QUERY.fullmatch(term))
    bound, side, comparison, number, in_ems = size.groups()
    pixels = float(number) * (16 if in_ems else 1)
    return (
        _SCREEN[side] >= pixels if bound == "min-" or ">" in comparison else _SCREEN[side] <= pixels
    )
