"""Which fonts to ask for. One character takes different shapes in Japan, China and Taiwan."""

import sys
from functools import lru_cache
from typing import Literal, TypeAlias

from PySide6.QtCore import QLocale
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics

from yoten.corpus.face import Language

Script: TypeAlias = Literal["ja", "simplified", "traditional"]

FAMILIES: dict[Script, list[str]] = {
    "ja": {"darwin": ["Hiragino Sans"], "win32": ["Yu Gothic UI", "Meiryo"]}.get(
        sys.platform, ["Noto Sans CJK JP", "Noto Sans JP"]
    ),
    "simplified": {"darwin": ["PingFang SC"], "win32": ["Microsoft YaHei UI"]}.get(
        sys.platform, ["Noto Sans CJK SC", "Noto Sans SC"]
    ),
    "traditional": {"darwin": ["PingFang TC"], "win32": ["Microsoft JhengHei UI"]}.get(
        sys.platform, ["Noto Sans CJK TC", "Noto Sans TC"]
    ),
}
_SMALLEST_POINTS = 9.75
_SAMPLE = 2000  # characters


def chinese_script(text: str) -> Script | None:
    """Return None if `text` is written the same in both, as short texts often are."""
    # Taiwan's old encoding lacks the simplified characters, and China's the traditional ones.
    han = "".join(each for each in text[:_SAMPLE] if "\u4e00" <= each <= "\u9fff")
    lead = len(han.encode("big5", "ignore")) - len(han.encode("gb2312", "ignore"))
    return None if lead == 0 else "traditional" if lead > 0 else "simplified"


def line_height(font: QFont) -> int:
    """Return the room for one line. A Latin font borrows taller Japanese and Chinese letters."""
    return _line_height(font.toString(), tuple(font.families()))


@lru_cache(maxsize=32)
def _line_height(description: str, families: tuple[str, ...]) -> int:
    font = QFont()
    font.fromString(description)
    font.setFamilies(families)
    return QFontMetrics(font).size(0, "要Ag").height()


def interface_font(language: Language) -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINTS))
    system = QLocale.system().name().partition("_")[0]
    shaped_as = system if language == "en" else language
    families = [*FAMILIES["simplified" if shaped_as == "zh" else "ja"], font.family()]
    # The system's font goes first unless it has another language's shapes, or is only what
    # Linux falls back on when no desktop has chosen one.
    foreign = system in ("ja", "zh") and system != shaped_as
    if not foreign and font.family() not in ("Sans Serif", "DejaVu Sans"):
        families.insert(0, font.family())
    font.setFamilies(families)
    return font
