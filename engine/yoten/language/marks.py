"""Marks that mislead a sentence splitter: smileys, inches, and references to notes."""

import re
from collections.abc import Iterator

from yoten.corpus.documents import Language

_CLOSING_SMILEY = re.compile(r"[:：;=](?<![:;].)(?<![^\s.!a-z][;=])[-'^]?[)）]+")
# Not the bracket of 条件:(1), which something closes.
_OTHER_SMILEY = re.compile(
    r"[:：][-'^]?[(（]+(?=\s|$|(?![^()（）]{0,200}[)）]))"
    r"|(?<![^\s.!?])(?:[:;]-?[DPp/]|=\(|\^_\^)(?!\S)"
)
_IN_EVERY_SMILEY = re.compile("[:：;=^]")
_EMOJI_FACE = re.compile(
    "[\U0001f600-\U0001f64f👍👎](?:(?<=[a-z].)|(?<=[a-z] .))[\U0001f300-\U0001faff\ufe0f]*"
)
_OPENS_SENTENCE = re.compile(r"\s+[\"“'‘(]?[A-Z]")
_DOUBLE_QUOTE = re.compile('["“”]')
_CLOSES_QUOTATION = re.compile(r'[^"“”]{0,200}[^\s\d"“”(:：]["”](?![A-Za-z\d])')
_FEET = re.compile(r"'(?<=\d')(?:'|(?=\s?\d))")

_NUMBERS = r"\d{1,3}(?:(?:[,，、]|[-–~〜])\d{1,3})*"
_RAISED = "⁽?[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹⁻⁾]*"
_BRACKETED = (
    r"[\[［〔](?:\d{1,3}(?:[-–,，、] ?\d{1,3})*|[a-z]|(?:note|注釈?|註|注释) ?\d+"
    r"|citation needed|要出典|来源请求|來源請求)[\]］〕]|[(（][注註※*＊] ?\d+[)）]"
)
_EVIDENT = rf"(?:{_RAISED}(?:, ?{_RAISED})*|{_BRACKETED}|[†‡])++"
_AFTER_STOP = "[.!?。．！？][\"'”’)」』）]*"
_SPACED_REFERENCE = re.compile(
    rf"{_AFTER_STOP}(?P<mark> ?{_EVIDENT}|\*{{1,3}}|(?P<bare>{_NUMBERS}|\({_NUMBERS}\)))"
    r"(?=\s+[\"“'‘(]?[A-Z]|\s*$)"
)
_UNSPACED_REFERENCE = re.compile(
    rf"{_AFTER_STOP}(?P<mark>{_EVIDENT}|(?<=[。」』）])(?:[※*＊]?{_NUMBERS}[)）]?)$)"
)
_LISTS_BY_BRACKETS = re.compile(r"(?:^|[:：]\s*)[\[［〔](?:\d+|a)[\]］〕]")
# What a full stop must follow for bare digits after it to be no decimal, page or version.
_WHOLE_WORD = re.compile(
    r"(?:(?<![\w./])(?!(?i:nos?|figs?|vols?|ver|rev|art|sec|chap|ch|para|eqn?|ref|pp|rs|pt|ep|op"
    r"|approx|max|min|tel|ext|apt|p|v|c)\.)[^\W\d]{2,}|[%)\]\"”’]|(?<= )(?:19|20)\d\d)\.$"
    r"|[a-z][!?]$|\.[\"”’)]+$"
)
_ENDING = 60  # characters


def smileys(block: str) -> list[tuple[int, int]]:
    if not _IN_EVERY_SMILEY.search(block):
        return []
    closing = [found.span() for found in _CLOSING_SMILEY.finditer(block)]
    others = _OTHER_SMILEY.finditer(blanked(block, closing))
    return sorted(closing + [found.span() for found in others])


def ends_at_faces(block: str, faces: list[tuple[int, int]]) -> Iterator[int]:
    """In English a face takes the place of a full stop, when a capital follows it."""
    ends = [end for _, end in faces] + [found.end() for found in _EMOJI_FACE.finditer(block)]
    return (end for end in ends if _OPENS_SENTENCE.match(block, end))


def inch_marks(block: str) -> list[tuple[int, int]]:
    """Return the marks of 55" and 5'10", which neither open nor close a quotation."""
    spans = [found.span() for found in _FEET.finditer(block)]
    quoting = False
    for mark in _DOUBLE_QUOTE.finditer(block):
        at = mark.start()
        measures = mark[0] != "“" and block[at - 1 : at].isnumeric() and block[at - 1] < "\u3000"
        if measures and (not quoting or _CLOSES_QUOTATION.match(block, at + 1)):
            spans.append(mark.span())
        else:
            quoting = mark[0] == "“" or (mark[0] == '"' and not quoting)
    return sorted(spans)


def references(block: str, language: Language) -> list[tuple[int, int]]:
    """Return the marks that follow a full stop and point to a note or a source."""
    pattern = _SPACED_REFERENCE if language == "en" else _UNSPACED_REFERENCE
    spans = []
    found = list(pattern.finditer(block))
    is_list = found and _LISTS_BY_BRACKETS.search(block)
    for each in found:
        start = each.start("mark")
        if is_list and each["mark"].lstrip()[0] in "[［〔" and each.end() < len(block):
            continue
        if not each.groupdict().get("bare") or _WHOLE_WORD.search(block, max(0, start - 40), start):
            spans.append(each.span("mark"))
    return spans


def ends_in_mark(sentence: str, language: Language) -> bool:
    """Whether a face, or a reference after its full stop, closes the sentence."""
    ending = sentence[-_ENDING:]
    faces = [found.span() for found in _EMOJI_FACE.finditer(ending)] + smileys(ending)
    return any(end == len(ending) for _, end in faces + references(ending, language))


def blanked(block: str, spans: list[tuple[int, int]]) -> str:
    """Return a copy of the same length, with spaces in the place of `spans`."""
    if not spans:
        return block
    characters = list(block)
    for start, end in spans:
        characters[start:end] = " " * (end - start)
    return "".join(characters)
