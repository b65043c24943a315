"""The numbers that Word puts before clauses and the items of lists, which it does not store."""

import re
from string import ascii_lowercase
from xml.etree.ElementTree import Element

from yoten.reading.office.package import switch, value_at
from yoten.reading.office.styles import Styles

_KANA = (
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン"
)
_IROHA = (
    "イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセス"
)
_SERIES = {
    **dict.fromkeys(("aiueo", "aiueoFullWidth"), _KANA),
    **dict.fromkeys(("iroha", "irohaFullWidth"), _IROHA),
    **dict.fromkeys(
        ("decimalEnclosedCircle", "decimalEnclosedCircleChinese"), "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"
    ),
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "lowerLetter": ascii_lowercase,
    "upperLetter": ascii_lowercase.upper(),
}
_DIGITS = {
    "decimal": "0123456789",
    "decimalFullWidth": "０１２３４５６７８９",
    "ideographDigital": "〇一二三四五六七八九",
}
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc")


class Numbering:
    """Counts paragraphs as they are met."""

    def __init__(self, root: Element, styles: Styles) -> None:
        self._styles = styles
        self._lists = {each.get("numId"): each for each in root.findall("num")}
        schemes = root.findall("abstractNum")
        by_style = {value_at(each, "styleLink"): each for each in schemes}
        self._schemes = {
            each.get("abstractNumId"): by_style.get(value_at(each, "numStyleLink", "\0"), each)
            for each in schemes
        }
        self._counts: dict[Element, dict[int, int]] = {}  # lists of one scheme count together
        self._restarted: set[Element] = set()

    def next_label(self, paragraph: Element, style: str) -> str:
        """Return the paragraph's number, or "" for none, a bullet, or a form that is not known."""

        if not self._lists:
            return ""

        def own_or_styled(path: str) -> str:
            return value_at(paragraph, path) or value_at(self._styles.inherited(style, path), ".")

        if (used := self._lists.get(own_or_styled("pPr/numPr/numId"))) is None:
            return ""
        if (scheme := self._schemes.get(value_at(used, "abstractNumId"))) is None:
            return ""
        defined = (*scheme.findall("lvl"), *used.findall("lvlOverride/lvl"))
        levels = {int(each.get("ilvl", 0)): each for each in defined}
        linked = (depth for depth in levels if value_at(levels[depth], "pStyle", "\0") == style)
        depth = int(own_or_styled("pPr/numPr/ilvl") or next(linked, 0))
        if depth not in levels:
            return ""
        counts = self._counts.setdefault(scheme, {})
        self._advance(counts, levels, depth, used)
        return _label(levels, counts, depth)

    def _advance(
        self, counts: dict[int, int], levels: dict[int, Element], depth: int, used: Element
    ) -> None:
        for each, level in levels.items():
            override = used.find(f"lvlOverride[@ilvl='{each}']/startOverride")
            start = int(value_at(override, ".") or value_at(level, "start", "0"))
            if each < depth:
                counts.setdefault(each, start)
            elif each > depth:
                if depth < int(value_at(level, "lvlRestart", str(each))):
                    counts.pop(each, None)
            elif override is not None and override not in self._restarted:
                self._restarted.add(override)
                counts[each] = start
            else:
                counts[each] = counts.get(each, start - 1) + 1


def _label(levels: dict[int, Element], counts: dict[int, int], depth: int) -> str:
    level = levels[depth]
    if value_at(level, "numFmt") == "bullet" or switch(level, "rPr/vanish"):
        return ""
    parts = re.split(r"%(\d)", value_at(level, "lvlText")[:100])
    for at in range(1, len(parts), 2):
        of = int(parts[at]) - 1
        form = (
            "decimal" if switch(level, "isLgl") else value_at(levels.get(of), "numFmt", "decimal")
        )
        if of not in counts or not (numeral := _numeral(counts[of], form)):
            return ""
        parts[at] = numeral
    return "".join(parts)


def _numeral(number: int, form: str) -> str:
    if form in _DIGITS:
        return str(number).translate(str.maketrans(_DIGITS["decimal"], _DIGITS[form]))
    if form == "decimalZero":
        return f"{number:02}"
    if form in _SERIES:
        return _SERIES[form][number - 1 : number]
    tens, units = divmod(number, 10)
    if not 0 < number < 100:
        return ""
    if form.endswith("Roman"):
        roman = _ROMAN_TENS[tens] + _ROMAN_UNITS[units]
        return roman.upper() if form == "upperRoman" else roman
    if form.startswith(("japaneseCounting", "chineseCounting", "taiwaneseCounting")):
        han = ["", *_DIGITS["ideographDigital"][1:]]
        return han[tens] * (tens > 1) + "十" * (tens > 0) + han[units]
    return ""
