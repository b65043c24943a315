"""Fonts that draw other characters than those stored: in Symbol, `m` is μ."""

_PRIVATE = range(0xF020, 0xF100)  # where Office also keeps a symbol font's 224 characters


def _from(code: int, characters: str) -> dict[int, str]:
    return dict(enumerate(characters, code))


_FONTS = {
    "symbol": (
        _from(0x20, " !∀#∃%&∋()∗+,−./0123456789:;<=>?")
        | _from(0x40, "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_")
        | _from(0x60, "‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼")
        | _from(0xA0, "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵")
        | _from(0xC0, "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓")
        | _from(0xE0, "◊〈®©™∑")
        | _from(0xF1, "〉∫")
    ),
    # Of the pictures, those that stand for words: ticks, boxes, faces, arrows, stars and numbers.
    "wingdings": (
        _from(0x28, "☎✆✉✉")
        | _from(0x43, "👍👎☜☞☝☟✋☺😐☹")
        | _from(0x6C, "●❍■□☐❑❒⬧⧫◆❖⬥☒")
        | _from(0x80, "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿")
        | _from(0x9E, "·•▪○○○◉◎○▪☐")
        | _from(0xAB, "★")
        | _from(0xD8, "➢")
        | _from(0xDF, "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳")
        | _from(0xFB, "✗✓☒☑")
    ),
    "wingdings 2": (
        _from(0x4F, "✗✓☒☑☒☒") | _from(0x69, "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿") | {0x2A: "☐", 0xA3: "☐"}
    ),
    "wingdings 3": {},
    "webdings": {0x61: "✓", 0x63: "☐", 0x72: "✗"},
}


def drawn(text: str, font: str, only_private: bool = False) -> str:
    """Return the characters that a font draws for `text`; U+FFFD for a picture that has none."""
    if (table := _FONTS.get(font.lower())) is None:
        return text

    def character(stored: str) -> str:
        code = ord(stored)
        if code not in _PRIVATE and (only_private or code > 0xFF):
            return stored
        return chr(code & 0xFF) if code & 0xFF <= 0x20 else table.get(code & 0xFF, "\ufffd")

    return "".join(map(character, text))


def symbol(code: int, font: str) -> str:
    """Return a symbol that is given by its number in a font."""
    if code in _PRIVATE and font.lower() not in _FONTS:
        return "\ufffd"
    return drawn(chr(code), font)
