"""Word's styles: what a run looks like, once all that it inherits is counted."""

from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element

from yoten.reading.office.package import is_on, switch, value_at

_TITLES = ("title", "heading1")


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get("styleId", ""): style for style in root.iter("style")}
        self._defaults = {
            style.get("type"): name
            for name, style in self._styles.items()
            if is_on(style.get("default"))
        }
        self._base = root.find("docDefaults/rPrDefault/rPr")
        self.inherited = cache(self._inherited)
        self._hide = cache(self._hide_together)

    def of(self, element: Element, kind: str, path: str) -> str:
        """Return the style that an element names at `path`, or the default of its kind."""
        return (value_at(element, path) if len(element) else "") or self._defaults.get(kind, "")

    def is_title(self, style: str) -> bool:
        # Ids differ with Word's language. Names are stored in English.
        names = (style, *(value_at(each, "name") for each in self._lineage(style)))
        return any(name.lower().replace(" ", "") in _TITLES for name in names)

    def of_run(self, run: Element | None, path: str, paragraph_style: str) -> Element | None:
        """Return a property of a run: its own, or else its style's, or else its paragraph's."""
        if run is not None and (own := run.find(path)) is not None:
            return own
        styled = self.inherited(value_at(run, "rStyle"), f"rPr/{path}")
        return self.inherited(paragraph_style, f"rPr/{path}") if styled is None else styled

    def hides(self, run: Element | None, around: tuple[str, ...]) -> bool:
        """Whether a run with these properties is hidden, in a table and paragraph so styled."""
        if (direct := switch(run, "vanish")) is not None:
            return direct
        return self._hide((*around, value_at(run, "rStyle")))

    def _hide_together(self, styles: tuple[str, ...]) -> bool:
        said = [switch(self.inherited(style, "rPr/vanish"), ".") for style in styles]
        if said.count(None) == len(said):
            return bool(switch(self._base, "vanish"))
        return said.count(True) % 2 == 1  # as with italics, each style that sets it reverses it

    def _inherited(self, style: str, path: str) -> Element | None:
        found = (each.find(path) for each in self._lineage(style))
        return next((each for each in found if each is not None), None)

    def _lineage(self, style: str) -> Iterator[Element]:
        seen = set()
        while style in self._styles and style not in seen:
            seen.add(style)
            yield self._styles[style]
            style = value_at(self._styles[style], "basedOn")
