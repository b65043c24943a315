"""Pictures that an app exports by name: [微笑], [Facepalm], :thumbsup:. They are no words."""

import re

from yoten.language.normalise import HAN, fold
from yoten.language.wordlists import word_set

_STICKER = re.compile(
    r"\[(?P<name>\w[\w ]{0,11})\]|(?<![\w:])(?::(?:[a-z][a-z0-9_]{2,30}|[+-]1):)+(?!\w)"
)
# New ones appear daily. In mid-phrase, brackets hold a name or an editor's word instead.
_UNLISTED = re.compile(rf"\[[{HAN}]{{1,4}}R?\](?!\w)")
_KANA = re.compile("[ぁ-ん]")


def without_stickers(text: str) -> str:
    """Put an emoji in the place of each, and keep every offset."""
    if "[" not in text and ":" not in text:
        return text
    may_be_chinese = not _KANA.search(text)

    def blanked(found: re.Match[str]) -> str:
        is_sticker = (
            found["name"] is None
            or fold(found["name"], "zh").replace(" ", "") in word_set("stickers")
            or found["name"] in word_set("stickers")
            or (may_be_chinese and _UNLISTED.match(text, found.start()))
        )
        return "☺".ljust(len(found[0])) if is_sticker else found[0]

    return _STICKER.sub(blanked, text)
