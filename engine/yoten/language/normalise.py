"""The forms in which text is compared and analysed. Stored text itself never changes."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Any

from yoten.corpus.documents import Language
from yoten.language.tokens import Token

HAN = "\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
KANA = "\u3041-\u3096\u30a1-\u30fa\u30fc"
# Scripts and punctuation that are written without spaces.
UNSPACED = f"{HAN}{KANA}\u2e80-\u2fdf\u3001-\u303f\uff01-\uff9f"

# PDFs give these radicals in place of the characters they resemble, and NFKC leaves them alone.
_RADICALS = (
    "⺁厂⺇几⺊卜⺌小⺍小⺎兀⺏尣⺐尢⺒巳⺓幺⺔彑⺕彐⺛旡⺜日⺝月⺞歺⺠民⺩王⺫目⺬示⺮竹⺯糹⺶羊⺹耂"
    "⺼月⻁虎⻂衤⻃覀⻄西⻅见⻆角⻈讠⻉贝⻊足⻋车⻐钅⻑長⻒镸⻓长⻔门⻗雨⻘青⻙韦⻚页⻛风⻜飞⻝食"
    "⻟飠⻠饣⻡首⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻪黾⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻱龜⻲亀⻳龟"
)
_LOOKALIKES = dict(zip(_RADICALS[::2], _RADICALS[1::2], strict=True)) | {
    **dict.fromkeys("’ʼ´", "'"),
    **dict.fromkeys("‐‑−", "-"),
    **dict.fromkeys("™℠", " "),  # NFKC would glue their letters to the name before them
    **dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n"),
    "\n": "\n",
    "゛": "\u3099",
    "゜": "\u309a",
}
_INVISIBLE = "[\xad\u200b-\u200f\u202a-\u202e\u2060\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef]"
_WRAP_IN_UNSPACED = rf"(?<=[{UNSPACED}]) *\n\s*|(?<! ) *\n\s*(?=[{UNSPACED}])"
# Wi-Fi and e-mail, whose hyphen Japanese keyboards also type as a long vowel.
_HYPHEN_IN_WORD = (
    "(?<=[A-Za-z])(?:(?<![A-Za-z]{3})[-ー](?=[A-Za-z])|[-ー](?=[A-Za-z]{2}(?![A-Za-z])))"
)
# 著 stays where it is read zhù, of writings and fame. Elsewhere simplified script writes 着.
_PARTICLE_ZHE = re.compile("(?<![显卓昭土原论专名巨编合所译拙遗新撰])著(?![名作称述者书录有])")
_LEFT_OUT = {
    "en": re.compile(_INVISIBLE),
    **dict.fromkeys(
        ("ja", "zh"), re.compile(f"{_INVISIBLE}|{_WRAP_IN_UNSPACED}|{_HYPHEN_IN_WORD}")
    ),
}


class _PlainCharacters(dict[int, str]):
    """A table for `str.translate` that keeps every offset, filled as characters are met."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character in _LOOKALIKES:
            plain = _LOOKALIKES[character]
        elif unicodedata.category(character) in ("Cc", "Cs", "Zs"):
            plain = " "  # MeCab stops at NUL, and no library takes a lone surrogate
        else:
            plain = unicodedata.normalize("NFKC", character)
        self[code] = plain if len(plain) == 1 else character
        return self[code]


_PLAIN = _PlainCharacters()


def fold(text: str, language: Language | None = None) -> str:
    """Return the form in which text is compared and searched. Its length may differ."""
    plain = _LEFT_OUT["en"].sub("", text.translate(_PLAIN))
    folded = unicodedata.normalize("NFKC", plain).lower()
    return _simplified(folded) if language == "zh" else folded


@dataclass(frozen=True, slots=True)
class Copy:
    """A sentence as the analysers read it: one line of NFKC, with letter case kept."""

    text: str
    # The span that each character came from. None when no offset moved, as is usual.
    sources: list[tuple[int, int]] | None = None

    @classmethod
    def of(cls, sentence: str, language: Language) -> "Copy":
        text = sentence.translate(_PLAIN)
        sources = None
        if _LEFT_OUT[language].search(text) or not unicodedata.is_normalized("NFKC", text):
            text, sources = _rewritten(text, _LEFT_OUT[language])
        text = text.replace("\n", " ")
        return cls(_simplified(text) if language == "zh" else text, sources)

    def source_of(self, offset: int) -> int:
        return offset if self.sources is None else self.sources[offset][0]

    def restore(self, tokens: list[Token]) -> list[Token]:
        """Move tokens of this copy to their places in the sentence."""
        if (sources := self.sources) is None:
            return tokens
        return [Token(sources[t.start][0], sources[t.end - 1][1], t.lemma, t.tag) for t in tokens]


def _rewritten(text: str, left_out: re.Pattern[str]) -> tuple[str, list[tuple[int, int]]]:
    """Normalise each character together with its combining marks, noting where it was."""
    skipped = {at for match in left_out.finditer(text) for at in range(*match.span())}
    clusters: list[tuple[str, int, int]] = []
    for at, character in enumerate(text):
        if at in skipped:
            continue
        if clusters and unicodedata.combining(character):
            letters, start, _ = clusters[-1]
            clusters[-1] = (letters + character, start, at + 1)
        else:
            clusters.append((character, at, at + 1))
    pieces = [unicodedata.normalize("NFKC", letters) for letters, _, _ in clusters]
    sources = [cluster[1:] for cluster, piece in zip(clusters, pieces, strict=True) for _ in piece]
    return "".join(pieces), sources


def _simplified(text: str) -> str:
    """A word comes out the same in any sentence, whichever script the rest is in."""
    if text.isascii():
        return text
    # Simplified script has 么 and 著 too, so Taiwan's variants would spoil 什么 and 显著.
    converted: str = _converter("tw2s").convert(text)
    if "么" not in text and "著" not in text:
        return converted
    restored = (old if old in "么著" else new for old, new in zip(text, converted, strict=True))
    return _PARTICLE_ZHE.sub("着", "".join(restored))


@cache
def _converter(name: str) -> Any:
    import opencc

    return opencc.OpenCC(name)
