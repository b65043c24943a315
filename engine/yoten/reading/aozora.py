"""Aozora Bunko text, without its ruby, typesetting notes, legend and colophon."""

import re

_NOTE = re.compile(r"(※?)［＃((?:[^［］\n]|［[^［］\n]*］)*)］")
_EVIDENT_RUBY = re.compile(r"｜([^｜《\n]{1,30})《[ぁ-ヿ]+》|(?<=[一-鿿々])《[ぁ-ゞー]+》")
_RUBY = re.compile(r"｜([^｜《\n]+)《[^《》\n]*》|《[^《》\n]*》")
_LEGEND = re.compile(r"^-{20,}\n+[【［《●].{0,3000}?^-{20,}\n", re.MULTILINE | re.DOTALL)
_COLOPHON = re.compile(r"^(?:底本[：:]|［＃本文終わり］)", re.MULTILINE)
_CODE_POINT = re.compile(r"U\+([0-9A-Fa-f]{4,5})")
_JIS_POSITION = re.compile(r"(?<!\d)([12])-(\d\d?)-(\d\d?)")


def is_aozora(text: str) -> bool:
    has_frame = _LEGEND.search(text) or _COLOPHON.search(text)
    return bool(_NOTE.search(text) or (has_frame and _EVIDENT_RUBY.search(text)))


def without_ruby(text: str) -> str:
    """Web novels borrow Aozora's ruby, but also put titles and emphasis in 《》."""
    return _EVIDENT_RUBY.sub(r"\1", text)


def read_aozora(text: str) -> tuple[str, str]:
    """Return the work and its title, or "" if there is no header to give one."""
    text, legends = _LEGEND.subn("", text, count=1)
    if colophon := _COLOPHON.search(text):
        text = text[: colophon.start()]
    text = _NOTE.sub(_missing_character, _RUBY.sub(r"\1", text))
    return text, text.strip().partition("\n")[0] if legends else ""


def _missing_character(note: re.Match[str]) -> str:
    """Return the character that a note after ※ describes; other notes are about layout."""
    if not note[1]:
        return ""
    if code := _CODE_POINT.search(note[2]):
        return chr(int(code[1], 16))
    if position := _JIS_POSITION.search(note[2]):
        plane, row, cell = map(int, position.groups())
        if max(row, cell) <= 94:
            euc = b"\x8f" * (plane - 1) + bytes([0xA0 + row, 0xA0 + cell])
            return euc.decode("euc_jis_2004", errors="replace")
    return "※"
