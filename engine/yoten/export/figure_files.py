"""A figure as SVG or PNG: titled, captioned, and on white whatever the theme."""

from collections.abc import Sequence
from html import escape

from yoten.corpus.documents import Language
from yoten.export.atomic import Destination, write_whole
from yoten.export.figures import SMALL_SIZE, Figure, Ink, Label, Line, Mark, Point, wrapped

PICTURE_SUFFIXES = (".png", ".svg")
# Okabe and Ito's hues first, which colour-blind readers can tell apart.
# fmt: off
SERIES_ON_PAPER = ("#0072b2", "#d98e00", "#009e73", "#c9659f", "#4a3f9f",
                   "#d55e00", "#3fa3dc", "#8a8420", "#6b7280", "#8c5a3c",
                   "#a11d43", "#0b6468", "#9a4fd6", "#5a9e1f", "#2b3a55")
# fmt: on
_INKS = {"text": "#1b1f29", "muted": "#5b6475", "faint": "#98a0ae", "line": "#e1e4ea"}
_INKS |= {"surface": "#ffffff", "accent": "#2f4fc4"}
_JAPANESE = "'Noto Sans CJK JP', 'Noto Sans JP', 'Hiragino Sans', 'Yu Gothic', Meiryo"
_CHINESE = "'Noto Sans CJK SC', 'Noto Sans SC', 'PingFang SC', 'Microsoft YaHei'"
_LATIN = "Arial, Helvetica, 'DejaVu Sans', sans-serif"
_FONTS: dict[Language, str] = {
    "ja": f"{_JAPANESE}, {_CHINESE}, {_LATIN}",
    "zh": f"{_CHINESE}, {_JAPANESE}, {_LATIN}",
    "en": f"{_JAPANESE}, {_CHINESE}, {_LATIN}",  # the title may be in another language
}
_MARGIN = 16
_TITLE_SIZE = 15
_LEADING = 1.45
_BASELINE = 0.36  # below the middle of a line, in sizes; Word ignores dominant-baseline
_PNG_SCALE = 2.5


def write_figure(figure: Figure, path: Destination) -> None:
    write_whole(path, png_bytes(figure) if path.suffix.lower() == ".png" else svg(figure).encode())


def png_bytes(figure: Figure) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg(figure), zoom=_PNG_SCALE))


def svg(figure: Figure) -> str:
    """Words stay text, so that they can be searched and edited."""
    width, height = figure.size
    title = _paragraph(figure.title, 0, width, _TITLE_SIZE, "text")
    top = len(title) * _TITLE_SIZE * _LEADING + _MARGIN / 2
    caption = _paragraph(figure.caption, top + height + _MARGIN / 2, width, SMALL_SIZE, "muted")
    bottom = top + height + _MARGIN / 2 + len(caption) * SMALL_SIZE * _LEADING
    across, down = round(width + 2 * _MARGIN), round(bottom + 2 * _MARGIN)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}"'
        f' viewBox="0 0 {across} {down}" xml:lang="{figure.language}"'
        f' font-family="{_FONTS[figure.language]}" stroke-linejoin="round">',
        f'<rect width="{across}" height="{down}" fill="#ffffff"/>',
        f'<g transform="translate({_MARGIN} {_MARGIN})">',
        *map(_element, title + caption),
        f'<g transform="translate(0 {top:.1f})">',
        *map(_element, figure.draw(width, height)),
        "</g></g></svg>\n",
    ]
    return "\n".join(lines)


def _paragraph(text: str, top: float, width: float, size: float, ink: Ink) -> list[Label]:
    return [
        Label(0, top + (number + 0.5) * size * _LEADING, line, ink, size, "start", ink == "text")
        for number, line in enumerate(wrapped(text, width, size))
    ]


def _element(mark: Mark) -> str:
    colour = _colour(mark.ink)
    if isinstance(mark, Label):
        return _text(mark, colour)
    points = _listed(mark.points)
    if isinstance(mark, Line):
        dashes = " ".join(f"{each * mark.width:.1f}" for each in mark.dashes) or "none"
        return (
            f'<polyline points="{points}" fill="none" stroke="{colour}"'
            f' stroke-width="{mark.width:.2f}" stroke-dasharray="{dashes}"/>'
        )
    outline = colour if mark.strength < 1 else "none"
    fill = blended(colour, _INKS["surface"], mark.strength)
    return f'<polygon points="{points}" fill="{fill}" stroke="{outline}"/>'


def _text(label: Label, colour: str) -> str:
    turned = f' transform="rotate(-90 {label.x:.1f} {label.y:.1f})"' if label.upright else ""
    common = (
        f'x="{label.x:.1f}" y="{label.y + _BASELINE * label.size:.1f}" font-size="{label.size:.1f}"'
        f' text-anchor="{label.anchor}" font-weight="{"bold" if label.bold else "normal"}"{turned}'
    )
    # Drawn as a text of its own, since Word ignores paint-order.
    halo = 'fill="none" stroke="#ffffff" stroke-width="3" stroke-opacity="0.7" aria-hidden="true"'
    paints = [halo] * label.halo + [f'fill="{colour}"']
    return "".join(f"<text {common} {paint}>{escape(label.text)}</text>" for paint in paints)


def blended(colour: str, ground: str, strength: float) -> str:
    """Mix two colours written as #rrggbb."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(ground[1:]), strict=True)
    return "#" + bytes(round(a * strength + b * (1 - strength)) for a, b in pairs).hex()


def _colour(ink: Ink) -> str:
    return SERIES_ON_PAPER[ink % len(SERIES_ON_PAPER)] if isinstance(ink, int) else _INKS[ink]


def _listed(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
