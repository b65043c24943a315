"""Which line breaks are only wrapping. Headings, list items and table rows stand alone."""

import re
from collections.abc import Iterator
from itertools import pairwise

from yoten.language.normalise import UNSPACED

_BREAKS = "\n\r\x0b\x0c\x85\u2028\u2029"
_LINE = re.compile(rf"\S(?:[^{_BREAKS}]*\S)?")
_BREAK = re.compile(f"\r*\n|[{_BREAKS}]")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_CLOSERS = "\"'”’」』）)\\]】》"
_STOP = re.compile(f"[.!?。｡．！？][{_CLOSERS}]*$")
_STOP_WITHIN = re.compile(r"[。｡！？]|[a-z]{2}[.!?] +[A-Z]")
_ITEM = re.compile(
    r"[-*+–—#]+\s|[•・･●○◎■□◆◇▼▽▲△▶►★☆※→【①-⑳|]|[-=_*~]{3}"
    r"|[(（]?(?:\d{1,2}|[a-z])(?:[.)]\s|[）、]|[.)．](?=[^\x00-\x7f]))|[(（]?[一二三四五六七八九十]+[、）)]"
    r"|第[\d一二三四五六七八九十]+[章節节条條]\s"
)
_NUMBER = r"(?:\d{1,3}|[A-Z]{1,2}\d{1,2}|[A-Za-z]|[ivx]{1,4}|[IVX]{2,5})(?:[-.．]\d{1,3})*"
# What numbers a clause, a question or a figure, and belongs to the words after it.
NUMBERING = re.compile(
    r"\W*(?:(?i:art(?:icle|\.)|sec(?:tion|\.)|clause|chapter|part|paragraph|schedule|annex|appendix"
    rf"|exhibit|rule|item|step|question|fig(?:ure|\.)|table) |[問问图図表] ?)?{_NUMBER}[.．]\s*"
    r"|\s*第[\d一二三四五六七八九十百]+[章節节条條項项款][.．]\s*"
)
_SUBCLAUSE = re.compile(rf"\d{{1,2}}(?:[.．]\d{{1,2}})+(?:[.．]\s*|\s+)[A-Z{UNSPACED}]")
# A speaker in a transcript, or a field of a form.
_LABEL = re.compile(r"[A-Z][\w.-]*(?: [A-Z\d][\w.-]*){0,2} ?:\s|[^\W\d][^\W\u3041-\u3096]{0,7}：")
_SET_APART = re.compile(r"#+\s|[■□◆◇●▼]|【[^】]*】$|[-=_*~]{3}|\||.*\t")
_UNFINISHED = re.compile(
    r"(?:[,，、､(（「『“]|[a-z][-\xad]|[^\W\d]を"
    r"|\b(?:the|an?|of|and|or|but|to|with|from|by|than|its|their|Mrs?\.|Ms\.|Dr\.|Prof\.))$"
)
_ENDS_IN_PARTICLE = re.compile("(?:[はがにのともへやでてばら]|けど)(?<!こと)(?<!もの)$")
_CANNOT_BEGIN = re.compile(
    "[、。，．）」』”ーぁぃぅぇぉっゃゅょんァィゥェォッャュョンを々的了]|で[すし]|ま[すせ]|まし|[がはにのでとも][^ぁ-ん]"
)
_JAPANESE_ENDING = re.compile(
    "(?:です|ます|ません|[しっかいれ]た|ない|ださい|[ぁ-ん][ねよ]|[♪☆★…」』]|[(（]笑[)）])$"
)
_CLAUSE = re.compile("[はがをも、，,很了是]")

_NARROWEST, _WIDEST = 30, 200  # columns at which text is plausibly wrapped
_FULL = 0.85  # of the neighbours' width; proportional type makes full lines uneven
_NEIGHBOURS = 3
_LONGEST_SENTENCE = 12  # lines


def blocks(text: str) -> Iterator[tuple[int, int]]:
    """Yield the spans that no sentence can cross: lines, with wrapped ones joined."""
    for spans in _paragraphs(text):
        start = spans[0][0]
        if len(spans) > 1:
            paragraph = _Paragraph([text[start:end] for start, end in spans])
            for number, (line, following) in enumerate(pairwise(spans)):
                if not paragraph.wraps(number):
                    yield start, line[1]
                    start = following[0]
        yield start, spans[-1][1]


def _paragraphs(text: str) -> Iterator[list[tuple[int, int]]]:
    spans: list[tuple[int, int]] = []
    for line in _LINE.finditer(text):
        if spans and len(_BREAK.findall(text, spans[-1][1], line.start())) > 1:
            yield spans
            spans = []
        spans.append(line.span())
    if spans:
        yield spans


def _width(line: str) -> int:
    return len(line) + len(line) - len(line.encode("latin-1", "ignore"))


class _Paragraph:
    """Lines with no blank one between them."""

    def __init__(self, lines: list[str]) -> None:
        self._widths = [_width(line) for line in lines]
        self._lines = [line[_quoting(line) :] for line in lines]
        self._has_labels = sum(bool(_LABEL.match(line)) for line in self._lines) > 1
        self._has_clauses = sum(bool(_SUBCLAUSE.match(line)) for line in self._lines) > 1
        self._stops = [bool(_STOP.search(line[-6:])) for line in lines]
        self._punctuated = [
            stop or bool(_STOP_WITHIN.search(line))
            for stop, line in zip(self._stops, lines, strict=True)
        ]

    def wraps(self, number: int) -> bool:
        """Whether line `number` runs on into the next."""
        line, following = self._lines[number : number + 2]
        if not line or not following or _ITEM.match(following) or _SET_APART.match(line):
            return False
        if (label := _LABEL.match(following)) and (
            self._has_labels or not following[label.end() :][:1].islower()
        ):
            return False
        if self._has_clauses and _is_next_clause(line, following):
            return False
        if NUMBERING.fullmatch(line) and (number == 0 or self._stops[number - 1]):
            return not NUMBERING.match(following)
        if _UNFINISHED.search(line[-9:]):
            return not (following[0].isupper() and _is_greeting(line))
        if _UNSPACED.match(line[-1]) or _UNSPACED.match(following):
            return self._wraps_unspaced(number)
        return self._wraps_spaced(number)

    def _wraps_spaced(self, number: int) -> bool:
        line, following = self._lines[number : number + 2]
        if self._stops[number]:
            # "in the U.S." may run on; the sentence splitter knows the abbreviations.
            return following[0].islower() and (line[-2:-1].isalpha() or line[-1] in '"”')
        if not self._reaches_stop(number):
            return False
        if following[0].islower():
            return line[-1] != ":" or self._is_full(number, _NARROWEST)
        return not _is_title(line) and self._is_full(number, _NARROWEST, following.split()[0])

    def _wraps_unspaced(self, number: int) -> bool:
        line, following = self._lines[number : number + 2]
        if _CANNOT_BEGIN.match(following):
            return not self._stops[number] or following[0] in _CLOSERS
        if self._stops[number]:
            return _is_in_quotation(line) and self._is_full(number, _NARROWEST)
        if not self._reaches_stop(number):
            return False
        if _JAPANESE_ENDING.search(line[-4:]):
            return self._is_justified(number)
        is_prose = self._punctuated[number] or bool(_CLAUSE.search(line))
        if (
            is_prose
            and _ENDS_IN_PARTICLE.search(line[-3:])
            and not line.endswith(("ついて", "とは"))
        ):
            return True
        return self._is_justified(number) or self._is_full(number, 14 if is_prose else _NARROWEST)

    def _reaches_stop(self, number: int) -> bool:
        """Lists and unpunctuated transcripts never come to a full stop; wrapped prose does."""
        return any(self._punctuated[number : number + _LONGEST_SENTENCE])

    def _is_full(self, number: int, narrowest: int, next_word: str = "") -> bool:
        """Whether the line ends about where its neighbours do, once `next_word` is added."""
        margin = max(self._widths[max(0, number - _NEIGHBOURS) : number + _NEIGHBOURS + 1])
        return narrowest <= margin <= _WIDEST and (
            self._widths[number] + len(next_word) >= _FULL * margin
        )

    def _is_justified(self, number: int) -> bool:
        """Whether the line is one of three of the same width, which is no accident."""
        near = self._widths[max(0, number - 2) : number + 3]
        same = sum(abs(width - self._widths[number]) <= 2 for width in near)
        return same >= 3 and self._is_full(number, 20)


def _quoting(line: str) -> int:
    """Return the length of the `> >` with which mail quotes a line."""
    return len(line) - len(line.lstrip("> "))


def _is_next_clause(line: str, following: str) -> bool:
    """Not where a sentence was wrapped before a number: `rose to` / `7.1. The rest…`."""
    if not _SUBCLAUSE.match(following):
        return False
    return line.endswith(("; and", "; or")) or not (
        _UNFINISHED.search(line[-9:]) or _ENDS_IN_PARTICLE.search(line[-3:])
    )


def _is_greeting(line: str) -> bool:
    """`Dear guests,` and `Regards,` end in a comma yet stand alone."""
    return line.endswith(",") and len(line.split()) <= 3


def _is_title(line: str) -> bool:
    return not any(word.islower() and len(word) > 4 for word in line.split()) and line[0].isupper()


def _is_in_quotation(line: str) -> bool:
    return any(
        line.rfind(opener) > line.rfind(closer) for opener, closer in ("「」", "『』", "（）")
    )
