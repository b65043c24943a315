"""Sentences as spans of the stored text. They cover all but white space and quoted mail."""

import re
from collections.abc import Iterator
from itertools import pairwise

from yoten.corpus.documents import Language
from yoten.language import marks
from yoten.language.lines import NUMBERING, blocks
from yoten.language.mail import own_words
from yoten.language.normalise import HAN, KANA, UNSPACED, fold

LONGEST = 1000  # characters; a longer run with no full stop is cut into pieces
_LONGEST_QUOTATION = 200  # past this a quotation is split like any other text
_WINDOW = 10_000

_PAIRS = dict(zip("「『（(“‘【《〈［[｢", "」』）)”’】》〉］]｣", strict=True))
_SAME_WIDTH = str.maketrans("（）［］｢｣", "()[]「」")
_CLOSERS = re.escape("".join(_PAIRS.values()))
_BRACKET = re.compile(f'[{re.escape("".join(_PAIRS))}{_CLOSERS}"]')
# Emoji, ♪, (^o^) and (笑) after a full stop comment on the sentence before them.
_DECORATION = (
    "[♪♡♥\u2600-\u2604\u2607-\u27bf\ufe0f\u200d\U0001f300-\U0001faff]|[(（][笑泣汗涙][)）]"
    rf"|[(（](?=[^)）]{{0,9}}[＾^_´｀ω∀▽Дд≧])[^()（）\d{HAN}{KANA}]{{2,10}}(?<![a-z]{{2}})[)）]"
)
_UNSPACED_STOP = re.compile(
    rf"""(?=[。｡！？‼⁉!?.．])
         (?: [。｡！？‼⁉]
           | (?<![A-Za-z\d/])[!?] | [!?](?=\s|$)       # not within an address
           # Full stops of the Latin kind, but not those of 3.5, 1.項目, 資料.pdf or Inc.の
           | (?<=[{UNSPACED}{_CLOSERS}])(?<![０-９Ａ-Ｚａ-ｚ．])[.．](?![.．]|[a-z]{{2}})
           | (?<=[a-z]{{3}})\.(?=\ [A-Z])
           | (?:(?<=[a-z%])|(?<=\.\d)|(?<=\.\d\d))(?<!\bvs|\bNo)[.．](?=\ ?[{HAN}])
         ) [。｡．.！？!?‼⁉…]* [{_CLOSERS}]* (?:{_DECORATION})*""",
    re.VERBOSE,
)
_LATIN = "A-Za-zＡ-Ｚａ-ｚ"
# GPS．UWB, IPv6．次に and 値は10．次に, but not Ｕ．Ｓ．Ａ．, Q1．, example．com or ASP．NET.
_STOP_AFTER_LATIN = re.compile(
    rf"""(?: (?<![{_LATIN}\d.．]) (?P<word>[{_LATIN}]{{2,}}\d*)
           | (?<=[ぁ-ん]) (?:\d{{2,}}|[{_LATIN}](?=．[{HAN}ぁ-ん]))
         ) (?: ．(?=\s*[A-ZＡ-Ｚ{HAN}{KANA}「（]) | (?<=[A-Z]{{2}})\.(?=\ [A-Z{HAN}{KANA}]) )
         (?!(?:NET|COM|ORG|CO|JP|CN|TXT|PDF|CSV|EXE|ＮＥＴ|ＣＯＭ)(?![{_LATIN}]))""",
    re.VERBOSE,
)
_ABBREVIATION = re.compile(
    "mrs?|ms|dr|prof|st|mt|jr|no|figs?|vol|ver|vs|al|etc|cf|inc|co|ltd|corp|bros|ph|ps"
)
_CLOSING = re.compile(f'[{_CLOSERS}"]*')
# What follows a quotation, or a name such as Yahoo!, when the sentence goes on.
_GOES_ON = re.compile(
    r"[、，,]|と(?!ても|にかく|ころ|りあえず|く[に別]|なり|はいえ|もかく|ーっ|って[もお])|って|など|を|[がはにのでも][^ぁ-ん]"
)
_PAUSE = re.compile(r"[;；]|[,，、]|\s")
_UNSAFE = re.compile("[\x00-\x1f\x85\u2028\u2029\ud800-\udfff]")
_SPACED_STOP = re.compile("[.!?。！？]")
_ENCLOSING = re.compile(r"""["“”()\[\]]|(?<!\w)['‘]|['’](?!\w)""")
_TRAILING_OFF = ("...", "... ", ". . .", ". . . ", "…", "… ")
_TEXT = re.compile(r"\S(?:.*\S)?", re.DOTALL)
_LETTER = re.compile(r"\w")


def split_sentences(text: str, language: Language) -> list[tuple[int, int]]:
    spans = []
    for start, block in _own_blocks(text):
        cuts = [0, *_cuts(block, language), len(block)]
        for first, last in pairwise(cuts):
            for piece in _pieces(block, first, last):
                if found := _TEXT.search(block, *piece):
                    spans.append((start + found.start(), start + found.end()))
    return spans


def _own_blocks(text: str) -> Iterator[tuple[int, str]]:
    for first, last in own_words(text):
        own = text[first:last]
        yield from ((first + start, own[start:end]) for start, end in blocks(own))


def _cuts(block: str, language: Language) -> list[int]:
    """Find the ends in a copy without the misleading marks, then give each its sentence."""
    faces = marks.smileys(block)
    trailing = sorted(faces + marks.references(block, language))
    plain = marks.blanked(block, trailing + marks.inch_marks(block))
    if language == "en":
        ends = {*_english_ends(plain), *marks.ends_at_faces(block, faces)}
    else:
        quotations = _quotations(plain)
        ends = {end for _, end in faces} | set(_ends_after_latin(plain))
        ends = {end for end in ends if end - 1 not in quotations and not _GOES_ON.match(block, end)}
        ends.update(_unspaced_ends(plain, quotations, language))
    for start, end in trailing:
        if passed := ends.intersection(range(start - (block[start - 1 : start] == " "), end)):
            ends -= passed
            ends.add(end)
    return _between_words(plain, sorted(ends))


def _ends_after_latin(block: str) -> Iterator[int]:
    if "．" not in block and ". " not in block:
        return
    for stop in _STOP_AFTER_LATIN.finditer(block):
        if not _ABBREVIATION.fullmatch(fold(stop["word"] or "")):
            yield stop.end()


def _between_words(block: str, ends: list[int]) -> list[int]:
    """Drop the cuts that would leave only punctuation, or only an item's number."""
    kept: list[int] = []
    for start, end in pairwise([0, *ends, len(block)]):
        if not _LETTER.search(block, start, end):
            if kept:
                kept[-1] = end
        elif not NUMBERING.fullmatch(block, start, end):
            kept.append(end)
    return [end for end in kept if end < len(block)]


def _english_ends(block: str) -> Iterator[int]:
    if "．" in block:
        yield from (end for end in _ends_after_latin(block) if block[end - 1] == "．")
    if not _SPACED_STOP.search(block, 0, len(block) - 1):
        return
    block = _UNSAFE.sub(" ", block)
    for start, end in pairwise([0, *_sentencex_ends(block)]):
        if end - start > _LONGEST_QUOTATION:  # sentencex never splits between quotation marks
            inner = _sentencex_ends(_ENCLOSING.sub(" ", block[start:end]))[:-1]
            for cut in (start + offset for offset in inner):
                if block[cut].isupper() and (gap := block.rfind(" ", start, cut)) >= cut - 3 > 0:
                    yield gap
        if not block[end : end + 4].lstrip()[:1].islower() or not block.endswith(
            _TRAILING_OFF, 0, end
        ):
            yield end


def _sentencex_ends(text: str) -> list[int]:
    import sentencex

    ends = [0]
    while ends[-1] < len(text):  # in windows, since pairing quotation marks takes quadratic time
        window = text[ends[-1] : ends[-1] + _WINDOW]
        found = [each["end_index"] for each in sentencex.get_sentence_boundaries("en", window)]
        whole = found[:-1] if len(window) == _WINDOW else found
        start = ends[-1]
        ends += [start + end for end in whole if end] or [start + len(window)]
    return ends[1:]


def _unspaced_ends(block: str, quotations: dict[int, range], language: Language) -> Iterator[int]:
    for stop in _UNSPACED_STOP.finditer(block):
        end = stop.end()
        quotation = quotations.get(stop.start())
        if quotation is None:
            if stop[0][0] in "。｡" or not _GOES_ON.match(block, end):
                yield end
        elif _CLOSING.fullmatch(block, end, max(end, quotation.stop)):
            end = max(end, quotation.stop)
            if _ends_at_quotation(block, range(quotation.start, end), language):
                yield end


def _ends_at_quotation(block: str, quotation: range, language: Language) -> bool:
    """Whether a quotation that closes with a stop also closes the sentence around it."""
    following = block[quotation.stop : quotation.stop + 1]
    if _GOES_ON.match(block, quotation.stop) or following in "的。":
        return False
    if following.isspace() or following in "「“":
        return True
    stands_alone = quotation.start == 0 or block[quotation.start - 1] in "。！？」"
    if block[quotation.start] not in '「｢“"‘':  # a title or an aside
        return stands_alone and block[quotation.start] in "（("
    if language == "zh" and block[quotation.start - 1] in "：:，,说說道":  # reported speech
        return True
    if "ぁ" <= following <= "ん" and following not in "そこしお":
        return False
    return stands_alone or block[quotation.stop - 2] == "。"


def _quotations(block: str) -> dict[int, range]:
    """Map each quoted offset to its outermost pair. Unclosed brackets count for none."""
    opened: list[tuple[str, int]] = []
    quotations: dict[int, range] = {}
    for bracket in _BRACKET.finditer(block):
        mark, at = bracket[0].translate(_SAME_WIDTH), bracket.start()
        opened = [(closer, start) for closer, start in opened if at - start <= _LONGEST_QUOTATION]
        awaited = [closer for closer, _ in opened]
        if mark in awaited:
            depth = len(awaited) - 1 - awaited[::-1].index(mark)
            quotation = range(opened[depth][1], at + 1)
            quotations.update(dict.fromkeys(quotation, quotation))
            del opened[depth:]
        elif mark in _PAIRS or mark == '"':
            opened.append((_PAIRS.get(mark, mark), at))
    return quotations


def _pieces(block: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > LONGEST:
        pauses = list(_PAUSE.finditer(block, start + LONGEST // 2, start + LONGEST))
        marked = [pause for pause in pauses if not pause[0].isspace()] or pauses
        cut = marked[-1].end() if marked else start + LONGEST
        yield start, cut
        start = cut
    yield start, end
