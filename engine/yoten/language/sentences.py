"""Sentences as spans of the stored text. Together they cover all of it but white space."""

import re
from collections.abc import Iterator
from itertools import pairwise

from yoten.corpus.documents import Language
from yoten.language.lines import blocks
from yoten.language.normalise import UNSPACED

LONGEST = 1000  # characters; a longer run with no full stop is cut into pieces
_LONGEST_QUOTATION = 200  # past this a quotation is split like any other text

_PAIRS = dict(zip("「『（(“‘【《〈［[｢", "」』）)”’】》〉］]｣", strict=True))
_CLOSERS = re.escape("".join(_PAIRS.values()))
_BRACKET = re.compile(f'[{re.escape("".join(_PAIRS))}{_CLOSERS}"]')
# Emoji, ♪ and (笑) after a full stop comment on the sentence before them.
_DECORATION = (
    "[♪♡♥\u2600-\u2604\u2607-\u27bf\ufe0f\u200d\U0001f300-\U0001faff]|[(（][笑泣汗涙][)）]"
)
_UNSPACED_STOP = re.compile(
    rf"""(?: [。｡！？‼⁉]
           | (?<![A-Za-z\d/])[!?] | [!?](?=\s|$)
           | (?<=[{UNSPACED}{_CLOSERS}])(?<![０-９Ａ-Ｚａ-ｚ．])[.．](?![.．]|[a-z\d]{{2}})
           | (?<=[a-z]{{3}})\.(?=\ [A-Z]) | (?<=[a-z\d%])[.．](?=\ ?[{UNSPACED}])(?![０-９])(?<!\d\d\.)(?<![\s^]\d.)
         ) [。｡．.！？!?‼⁉…]* (?:{_DECORATION})*""",
    re.VERBOSE,
)
_CLOSING = re.compile(f"[{_CLOSERS}]*")
# What follows a quotation, or a name such as Yahoo!, when the sentence goes on.
_GOES_ON = re.compile(
    r"[、，,]|と(?!ても|にかく|ころ|りあえず|く[に別]|なり|はいえ|もかく|ーっ|って[もお])|って|など|を|[がはにのでも][^ぁ-ん]"
)
_PAUSE = re.compile(r"[;；]|[,，、]|\s")
_UNSAFE = re.compile("[\x00-\x1f\x85\u2028\u2029\ud800-\udfff]")
_SPACED_STOP = re.compile("[.!?。！？]")
_TEXT = re.compile(r"\S(?:.*\S)?", re.DOTALL)
_NUMBERING = re.compile(r"\W*(?:\d{1,3}|[A-Za-z]|[ivx]{1,4})\.\s*")
_LETTER = re.compile(r"\w")


def split_sentences(text: str, language: Language) -> list[tuple[int, int]]:
    spans = []
    for start, end in blocks(text):
        block = text[start:end]
        ends = _english_ends(block) if language == "en" else _unspaced_ends(block, language)
        cuts = [0, *_between_words(block, ends), len(block)]
        for first, last in pairwise(cuts):
            for piece in _pieces(block, first, last):
                if found := _TEXT.search(block, *piece):
                    spans.append((start + found.start(), start + found.end()))
    return spans


def _between_words(block: str, ends: Iterator[int]) -> list[int]:
    """Drop the cuts that would leave only punctuation, or only an item's number."""
    kept: list[int] = []
    for start, end in pairwise([0, *ends, len(block)]):
        if not _LETTER.search(block, start, end):
            if kept:
                kept[-1] = end
        elif not _NUMBERING.fullmatch(block, start, end):
            kept.append(end)
    return [end for end in kept if end < len(block)]


def _english_ends(block: str) -> Iterator[int]:
    if not _SPACED_STOP.search(block, 0, len(block) - 1):
        return
    import sentencex

    for sentence in sentencex.get_sentence_boundaries("en", _UNSAFE.sub(" ", block)):
        yield sentence["end_index"]


def _unspaced_ends(block: str, language: Language) -> Iterator[int]:
    depths = _quotation_ends(block)
    for stop in _UNSPACED_STOP.finditer(block):
        closing = _CLOSING.match(block, stop.end())
        end = closing.end() if closing else stop.end()
        quoted_until = depths.get(stop.start(), 0)
        if quoted_until == end + 1 and block[end] == '"':
            end += 1
        if quoted_until > end:
            continue
        is_plain = not quoted_until and stop[0][0] in "。｡．."
        if is_plain or not _goes_on(block, end, language, quoted=bool(quoted_until)):
            yield end


def _goes_on(block: str, at: int, language: Language, *, quoted: bool) -> bool:
    if _GOES_ON.match(block, at):
        return True
    if not quoted:
        return False
    if language == "ja":
        return "ぁ" <= block[at : at + 1] <= "ん" and not block.startswith(
            ("そ", "こ", "し", "お"), at
        )
    return block.startswith(("的", "。"), at)


def _quotation_ends(block: str) -> dict[int, int]:
    """Map each quoted offset to the end of its outermost pair. Unclosed brackets count for none."""
    opened: list[tuple[str, int]] = []
    ends: dict[int, int] = {}
    for bracket in _BRACKET.finditer(block):
        mark, at = bracket[0].translate(_SAME_WIDTH), bracket.start()
        opened = [(closer, start) for closer, start in opened if at - start <= _LONGEST_QUOTATION]
        awaited = [closer for closer, _ in opened]
        if mark in awaited:
            depth = len(awaited) - 1 - awaited[::-1].index(mark)
            ends.update(dict.fromkeys(range(opened[depth][1], at), at + 1))
            del opened[depth:]
        elif mark in _PAIRS or mark == '"':
            opened.append((_PAIRS.get(mark, mark), at))
    return ends


_SAME_WIDTH = str.maketrans("（）［］｢｣", "()[]「」")


def _pieces(block: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > LONGEST:
        pauses = list(_PAUSE.finditer(block, start + LONGEST // 2, start + LONGEST))
        marked = [pause for pause in pauses if not pause[0].isspace()] or pauses
        cut = marked[-1].end() if marked else start + LONGEST
        yield start, cut
        start = cut
    yield start, end
