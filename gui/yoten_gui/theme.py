"""Colours, fonts and icons. Widgets ask for a colour as they paint, so they follow the system."""

import dataclasses
from functools import cache
from importlib.resources import files
from itertools import islice
from string import Template

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from yoten.corpus.face import Corpus, Language, Scope
from yoten_gui import fonts, translation
from yoten_gui.drops import DropGuard

GAP = 8  # between neighbours
MARGIN = 12  # inside a panel, and around a tab


@dataclasses.dataclass(frozen=True)
class Colours:
    canvas: str
    surface: str
    hover: str
    selection: str
    line: str
    outline: str
    text: str
    muted: str
    faint: str
    accent: str
    primary: str
    primary_hover: str
    danger: str
    good: str
    good_ground: str
    caution: str
    caution_ground: str
    # Okabe and Ito's hues first, which colour-blind readers can tell apart.
    series: tuple[str, ...]


# fmt: off
LIGHT = Colours(
    canvas="#f3f4f7", surface="#ffffff", hover="#eceef3", selection="#e5eafc",
    line="#e1e4ea", outline="#c9ced8", text="#1b1f29", muted="#5b6475", faint="#98a0ae",
    accent="#2f4fc4", primary="#3556cf", primary_hover="#2a47b4", danger="#b93218",
    good="#0b6444", good_ground="#dcf3e8", caution="#7d4e00", caution_ground="#fcefcf",
    series=("#0072b2", "#d98e00", "#009e73", "#c9659f", "#4a3f9f",
            "#d55e00", "#3fa3dc", "#8a8420", "#6b7280", "#8c5a3c",
            "#a11d43", "#0b6468", "#9a4fd6", "#5a9e1f", "#2b3a55"),
)
DARK = Colours(
    canvas="#15171c", surface="#1e2128", hover="#2a2e38", selection="#283152",
    line="#2d313b", outline="#434957", text="#e6e8ee", muted="#a1a9b8", faint="#6b7383",
    accent="#9db1ff", primary="#4666de", primary_hover="#5573e6", danger="#ff9580",
    good="#7fe0b8", good_ground="#173a2e", caution="#f3cb74", caution_ground="#403314",
    series=("#4aa8e8", "#f0b132", "#2fc79b", "#e592c2", "#b9b0ff",
            "#f5843c", "#9ad8fa", "#d6cf55", "#a3aab8", "#c79a7c",
            "#ff6f8e", "#5fe0e0", "#c77dff", "#8fd14f", "#e4dccb"),
)
# fmt: on

_CAPTION_SCALE = 0.88
_SAMPLED_DOCUMENTS = 20

_colours = LIGHT
_usual_chinese: fonts.Script = "simplified"


def colours() -> Colours:
    return _colours


def tint(colour: QColor | str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


@cache
def icon(name: str) -> QIcon:
    """Return `yoten_resources/icons/<name>.svg`."""
    return QIcon(f"icons:{name}.svg")


def text_font(language: Language | None, text: str = "") -> QFont:
    """Return the font for a document's words. `text` tells traditional Chinese from simplified."""
    font = QApplication.font()
    if language in ("ja", "zh"):
        script = "ja" if language == "ja" else fonts.chinese_script(text) or _usual_chinese
        font.setFamilies([*fonts.FAMILIES[script], *font.families()])
    return font


def follow_corpus(corpus: Corpus | None) -> None:
    """Let `corpus` decide the font for Chinese words that do not show their own script."""
    global _usual_chinese
    chinese = () if corpus is None else Scope(language="zh").listed(corpus)
    sample = "".join(document.text[:100] for document in islice(chinese, _SAMPLED_DOCUMENTS))
    _usual_chinese = fonts.chinese_script(sample) or "simplified"


def caption_font() -> QFont:
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * _CAPTION_SCALE)
    return font


def install(app: QApplication) -> None:
    """Style `app`, now and whenever the system changes between light and dark."""
    QDir.setSearchPaths("icons", [str(files("yoten_resources") / "icons")])
    app.setStyle(DropGuard("Fusion"))
    app.setFont(fonts.interface_font(translation.current()))
    app.setWindowIcon(icon("yoten"))
    app.styleHints().colorSchemeChanged.connect(lambda scheme: _follow(app, scheme))
    _follow(app, app.styleHints().colorScheme())


def _follow(app: QApplication, scheme: Qt.ColorScheme) -> None:
    apply(app, DARK if scheme == Qt.ColorScheme.Dark else LIGHT)


def apply(app: QApplication, chosen: Colours) -> None:
    global _colours
    _colours = chosen
    points = app.font().pointSizeF()
    sizes = {"caption": points * _CAPTION_SCALE, "title": points * 1.25, "display": points * 2.2}
    sheet = Template((files("yoten_gui") / "style.qss").read_text(encoding="utf-8"))
    app.setPalette(_palette(chosen))
    app.setStyleSheet(sheet.substitute(dataclasses.asdict(chosen), **sizes))


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.surface), QColor(chosen.canvas))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (chosen.text, texts),
        (chosen.surface, (role.Base, role.ToolTipBase)),
        (chosen.canvas, (role.AlternateBase,)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.primary, (role.Highlight, role.Accent)),
        ("white", (role.HighlightedText,)),
        (chosen.accent, (role.Link, role.LinkVisited)),
        (chosen.line, (role.Mid,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.faint))
    return palette
