"""WebVTT and SRT: cues joined into whole sentences, which cite their speaker and time."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from yoten.corpus.documents import Place
from yoten.messages import InputError
from yoten.reading.records import Contents, Pulse, ReadOptions, Source, one_document
from yoten.reading.text import decode_document
from yoten.reading.wrapping import is_wide, space_between
from yoten.work import Work

_TIME = r"((?:\d+:)?\d\d?:\d\d?(?:[.,]\d+)?)"
# With the line before it, where that names or numbers the cue.
_TIMING = re.compile(
    rf"(?:(?<=\n\n)(?!.*-->).+\n|^[ \t]*\d+[ \t]*\n)?^[ \t]*{_TIME} *--> *{_TIME}.*", re.MULTILINE
)
_ASIDE = re.compile(r"\n\n(?:NOTE|STYLE|REGION)\b.*?(?=\n\n|\Z)", re.DOTALL)
_VOICE = re.compile(r"<v(?:\.[^\s>]*)?\s+([^<>]*)>")
_MARKUP = re.compile(
    r"<rt>[^<]*|</?(?:[bciuv]|font|lang|ruby|rt)(?:[.\s][^<>]*)?>|<\d[\d:.]+>|\{\\[^{}]*\}",
    re.IGNORECASE,
)
_LABEL = re.compile(r"([^\W\d][^:：,，、。!?！？]{0,39}?) ?(?::\s+|：|:(?=[^\x00-\x7f]))(?=\S)")
_BRACKETED_LABEL = re.compile(r"[\[（【]([^\]）】]{1,30})[\]）】]:?\s*(?=\S)")
_NEW_VOICE = re.compile(r"(?:>>|[-–](?![\d-]))\s*(?=\S)")
_SOUND = re.compile(r"[\[(（♪].*[\])）♪]")
_STOP = re.compile(r"[.!?。！？．…][\"'”’」』)）]*(?:\s|$)|[。！？]")
_ENDS = re.compile(r"[.!?。！？．][\"'”’」』)）]*$")
_PUNCTUATED = 0.15  # of the lines of captions that mark where sentences end, at the least
_PAUSE = 3  # seconds


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    start: float
    end: float
    speaker: str | None = None  # None if it goes on as before; "" for someone new and unnamed


def read_subtitles(source: Source, options: ReadOptions) -> Work[Contents]:
    content = decode_document(source, options).text
    lines = _with_labels(list(_lines(content)))
    if not lines and not content.lstrip().startswith("WEBVTT"):
        raise InputError("The file has no subtitles with times.")
    punctuated = sum(bool(_STOP.search(line.text)) for line in lines) >= _PUNCTUATED * len(lines)
    pieces: list[str] = []
    places: list[Place] = []
    length, speaker, pulse = 0, "", Pulse(source, len(lines))
    for number, line in enumerate(lines):
        yield from pulse(number)
        gap = ""
        if number:
            same_voice = line.speaker is None or line.speaker == speaker != ""
            gap = _between(lines[number - 1], line, punctuated) if same_voice else "\n\n"
        speaker = speaker if line.speaker is None else line.speaker
        places.append(Place(length + len(gap), seconds=int(line.start), speaker=speaker))
        pieces.append(gap + line.text)
        length += len(pieces[-1])
    return one_document(source, "".join(pieces), places=tuple(places))


def _between(before: _Line, line: _Line, punctuated: bool) -> str:
    """Return what parts two lines of one speaker."""
    if _SOUND.fullmatch(before.text) or _SOUND.fullmatch(line.text):
        return "\n\n"
    runs_on = not _ENDS.search(before.text) and (
        line.text[0].islower() or before.text.endswith((",", "，", "、"))
    )
    if line.start - before.end > _PAUSE and not (punctuated and runs_on):
        return "\n\n"
    if punctuated or (before.start, before.end) == (line.start, line.end):
        return space_between(before.text, line.text)
    # With no stops to go by, a cue is a sentence unless its wording plainly runs on.
    return "\n" if runs_on or is_wide(line.text[0]) else "\n\n"


def _lines(content: str) -> Iterator[_Line]:
    content = re.sub(r"\n[ \t]+\n(?=.*\n.*-->)", "\n\n", content)
    shown: list[_Line] = []
    for timing, following in pairwise([*_TIMING.finditer(content), None]):
        assert timing
        cue = _ASIDE.sub("", content[timing.end() : following.start() if following else None])
        earlier, shown = shown, list(_cue(cue, _seconds(timing[1]), _seconds(timing[2])))
        # Live captions roll upwards: each cue begins with the last line of the one before.
        rolls = shown and earlier and len(shown) + len(earlier) > 2
        repeats = rolls and shown[0].text == earlier[-1].text and shown[0].start <= earlier[-1].end
        yield from shown[1:] if repeats else shown


def _cue(markup: str, start: float, end: float) -> Iterator[_Line]:
    parts = _VOICE.split(markup)
    for voice, said in zip([None, *parts[1::2]], parts[::2], strict=True):
        speaker = voice and html.unescape(voice).strip()
        for text in html.unescape(_MARKUP.sub("", said)).split("\n"):
            text = text.replace("\xa0", " ").strip()
            if dash := _NEW_VOICE.match(text):
                yield _Line(text[dash.end() :], start, end, speaker or "")
            elif text:
                yield _Line(text, start, end, speaker)


def _with_labels(lines: list[_Line]) -> list[_Line]:
    """Take `Name:` off the lines that it opens, where it is evidently a speaker's."""
    if any(line.speaker for line in lines):
        return lines
    labels = [_label(line.text) for line in lines]
    counts = Counter(label[1] for label in labels if label)
    is_usual = len(counts) > 1 and counts.total() * 2 >= len({line.start for line in lines})
    is_usual |= counts.total() == len(lines)
    return [
        replace(line, text=line.text[label.end() :], speaker=label[1])
        if label and (is_usual or counts[label[1]] > 2 or label[1].isupper())
        else line
        for line, label in zip(lines, labels, strict=True)
    ]


def _label(text: str) -> re.Match[str] | None:
    label = _BRACKETED_LABEL.match(text) or _LABEL.match(text)
    if label is None:
        return None
    is_clause = sum(word.islower() and word.isascii() for word in label[1].split()) > 1
    return None if is_clause or re.search("[はがをもで是说]$", label[1]) else label


def _seconds(time: str) -> float:
    parts = time.replace(",", ".").split(":")
    return sum(float(part) * 60.0**power for power, part in enumerate(reversed(parts)))
