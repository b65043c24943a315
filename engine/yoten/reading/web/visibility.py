"""Which of a page's text its styles let a reader see."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from tinycss2.color3 import parse_color

from yoten.reading.web.sheets import Node, Sheets

_SIZES = ("height", "max-height", "width", "max-width")
_OFFSETS = ("left", "top", "right", "margin-left", "margin-top")
_PROPERTIES = {
    *_SIZES,
    *_OFFSETS,
    *("display", "visibility", "content-visibility", "mso-hide", "opacity", "font", "font-size"),
    *("overflow", "overflow-x", "overflow-y", "padding-top", "padding-bottom", "position"),
    *("clip", "clip-path", "transform", "text-indent", "animation", "animation-name"),
    *("transition", "transition-property", "color", "color-scheme", "text-shadow"),
    *("background", "background-color", "background-image"),
}
_LENGTH = re.compile(r"(-?\d*\.?\d+)([a-z%]*)")
_PIXELS = {"pt": 4 / 3, "em": 16, "rem": 16, "%": 10, "vw": 13, "vh": 8, "in": 96, "cm": 38}
_OFF_SCREEN = -999  # pixels
_NO_AREA = re.compile(r"rect\((?:[01](?:px)?[ ,]*){4}\)|inset\((?:50|100)%\)|scale[xy]?\(0[,)]")
_NO_FONT = re.compile(r"(?:^| )0[a-z%]*[/ ]")
_WHITE = parse_color("white")


class _Look(NamedTuple):
    """What an element hands down, and its children may undo. A colour is None if not known."""

    invisible: bool = False
    sizeless: bool = False
    ink: Any = None
    paper: Any = None

    @property
    def shows(self) -> bool:
        blends_in = self.ink and self.paper and (self.ink == self.paper or not self.ink.alpha)
        return not (self.invisible or self.sizeless or blends_in)


def visible(root: Element, folder: Path | None) -> Iterator[Element | str | None]:
    """Yield each element that is laid out, then what shows inside it, then None as it closes."""
    sheets = Sheets(root, folder, _PROPERTIES)
    top = Node.from_html_root(root)
    opened = [(root, top.iter_children(), _Look(paper=_WHITE))]
    while opened:
        parent, children, look = opened[-1]
        if (node := next(children, None)) is None:
            opened.pop()
            if opened:
                yield None
                if parent.tail and opened[-1][2].shows:
                    yield parent.tail
            continue
        element = node.etree_element
        style = _implied_style(element) | sheets.style_of(node)
        if element.tag in ("html", "body"):  # hidden only until a script has loaded the page
            style = {name: style[name] for name in style if name not in ("visibility", "opacity")}
        elif style and _removes(style):
            if element.tail and look.shows:
                yield element.tail
            continue
        if not sheets.complete:  # a sheet that is missing may have painted anything behind it
            look = look._replace(paper=None)
        look = _restyled(look, style) if style else look
        opened.append((element, node.iter_children(), look))
        yield element
        if element.text and look.shows:
            yield element.text


def _implied_style(element: Element) -> dict[str, str]:
    """What a browser makes of tags and attributes, where no rule says otherwise."""
    style = {}
    if "hidden" in element.attrib or (element.tag == "dialog" and "open" not in element.attrib):
        style["display"] = "none"
    if element.tag == "a":
        style["color"] = "linktext"
    for attribute, name in (
        ("text" if element.tag == "body" else "color", "color"),
        ("bgcolor", "background-color"),
        ("background", "background-image"),
    ):
        if value := element.get(attribute):
            style[name] = value.lower()
    return style


def _removes(style: Mapping[str, str]) -> bool:
    """Whether nothing inside the element can be seen, whatever its children's styles."""
    if style.get("display") == "none" or style.get("content-visibility") == "hidden":
        return True
    if style.get("mso-hide") == "all" or _is_clipped(style) or _is_off_screen(style):
        return True
    if any(name.startswith(("animation", "transition")) for name in style):
        return False  # it fades or grows into view
    return _pixels(style.get("opacity")) == 0 or bool(_NO_AREA.match(style.get("transform", "")))


def _is_clipped(style: Mapping[str, str]) -> bool:
    if any(_NO_AREA.match(style.get(name, "")) for name in ("clip", "clip-path")):
        return True
    cuts = any(style[name] in ("hidden", "clip") for name in style if name.startswith("overflow"))
    padded = any(_pixels(style[name]) for name in style if name.startswith("padding"))
    return cuts and not padded and any(_pixels(style.get(name)) in (0, 1) for name in _SIZES)


def _is_off_screen(style: Mapping[str, str]) -> bool:
    placed = style.get("position") in ("absolute", "fixed")
    shifts = ("text-indent", *_OFFSETS) if placed else ("text-indent",)
    return any((_pixels(style.get(name)) or 0) <= _OFF_SCREEN for name in shifts)


def _restyled(look: _Look, style: Mapping[str, str]) -> _Look:
    invisible, sizeless, ink, paper = look
    if style.get("visibility", "inherit") not in ("inherit", "unset"):
        invisible = style["visibility"] in ("hidden", "collapse")
    if size := style.get("font-size"):
        relative = re.search(r"(?:\dem|%|inherit|er)$", size)
        sizeless = _pixels(size) == 0 or bool(sizeless and relative)
    elif style.get("font", "inherit") != "inherit":
        sizeless = bool(_NO_FONT.search(style["font"]))
    if style.get("color", "inherit") not in ("inherit", "currentcolor"):
        ink = _colour(style["color"])
    return _Look(invisible, sizeless, ink, _paper(paper, style))


def _paper(behind: Any, style: Mapping[str, str]) -> Any:
    """Return the colour behind an element's text, or None if a picture may be there."""
    if style.keys() & {"background-image", "text-shadow", "color-scheme"}:
        return None
    if style.get("position", "static") != "static" or style.get("display") == "grid":
        behind = None  # it may lie over another element
    painted = {_colour(style[name]) for name in ("background", "background-color") if name in style}
    if not painted:
        return behind
    colour = painted.pop()
    return colour if colour and colour.alpha == 1 and not painted else None


def _colour(value: str) -> Any:
    colour = parse_color(value)
    return None if isinstance(colour, str) else colour


def _pixels(value: str | None) -> float | None:
    length = _LENGTH.fullmatch(value or "")
    return float(length[1]) * _PIXELS.get(length[2], 1) if length else None
