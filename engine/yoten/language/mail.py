"""An e-mail repeats the messages that it answers. Those are not its sender's words."""

import re
from collections.abc import Iterator
from itertools import accumulate

_MAY_QUOTE = re.compile(r"\n[ \t]*(?:[>＞]|[-_=—]{2}|[^\n:：]{2,4}[:：])|[:：]\s*\n")
_QUOTED = re.compile(r"[>＞](?![>＞]?\s?[=\d$¥￥€£]|[_.]?<)|[>＞]+\s")
_WROTE = re.compile(
    r"(?:\b(?:wrote|writes)|書きました|のメール|のメッセージ|[写寫]道|@[\w.-]+ ?>)\s?[:：]$"
)
_STAMP = re.compile(r"\d:\d\d|\w@\w")
_DATED = re.compile(r"On\s.*\d|In article\s|[在于於]?\s?\d{4}\s?[-/年]")
_RULE = re.compile(
    r"[-_=—]{2,}\s*(?:Original Message|Reply message|元のメッセージ|オリジナル ?メッセージ"
    r"|原始[邮郵]件|回复的原邮件)\s*[-_=—]{2,}$",
    re.IGNORECASE,
)
_FORWARDED = re.compile(
    r".{0,20}(?:forwarded message|転送(?:された)?メッセージ|[转轉][发發寄]的?[邮郵]件)", re.I
)
_FROM = re.compile(r"(?:From|差出人|送信者|发件人|發件人|寄件者) ?[:：]")
_SENT = re.compile(r"(?:Sent|Date|送信日時|日時|日付|发送时间|發送時間|时间|日期|寄件日期) ?[:：]")
_SUBJECT = re.compile(
    r"(?:Subject|件名|主题|主題|主旨) ?[:：]\s*"
    r"(?P<prefixes>(?:(?:re|fwd?|回复|答复|回覆|转发|轉寄|返信|転送) ?[:：]\s*)*)(?P<topic>.*)",
    re.IGNORECASE,
)
_FORWARDING = ("fw", "转发", "轉寄", "転送")
_GREETING = re.compile(
    r"(?:Hi|Hello|Dear)\b[^.!?]{0,30}$|.{0,20}(?:お世話になって|お疲れ様です)|.{0,10}[您你]好[，,：:！!]?$"
)
_OPENING_LINES = 8
_PROSE = re.compile(r"[.!?,](?![A-Za-z])|[。！？，、]|_{10}")
_HEADER_LINES = 14


def own_words(text: str) -> Iterator[tuple[int, int]]:
    """Yield the spans of a text that are not quoted from earlier mail: all of it, as a rule."""
    raw = text.splitlines(keepends=True) if _MAY_QUOTE.search(f"\n{text}") else []
    lines = [line.strip()[:400] for line in raw]
    quoted = _marked(lines) | _appended(lines)
    start = 0
    if quoted and any(line for number, line in enumerate(lines) if number not in quoted):
        offsets = [0, *accumulate(map(len, raw))]
        for number in sorted(quoted):
            if start < offsets[number]:
                yield start, offsets[number]
            start = offsets[number + 1]
    yield start, len(text)


def _marked(lines: list[str]) -> set[int]:
    """Return the lines behind `>`, with those that say who wrote them.

    People also use `>` as a bullet, so something else must show that this is mail.
    """
    marked = {number for number, line in enumerate(lines) if _QUOTED.match(line)}
    introductions: set[int] = set()
    for number in marked:
        above = number - 1 - (number > 1 and not lines[number - 1])
        if above >= 0 and above not in marked:
            introductions.update(_introduction(lines, above))
    opening = lines[:_OPENING_LINES] if marked else []
    if not introductions and not any(map(_opens_mail, opening)):
        return set()
    return introductions | {n for n, line in enumerate(lines) if line.startswith((">", "＞"))}


def _opens_mail(line: str) -> bool:
    subject = _SUBJECT.match(line)
    return bool(subject["prefixes"]) if subject else bool(_GREETING.match(line))


def _introduction(lines: list[str], last: int) -> range:
    """Return the lines of an `On …, Ada wrote:` that ends at `last`. It may have been wrapped."""
    if _RULE.match(lines[last]):
        return range(last, last + 1)
    if not (lines[last].endswith((":", "：")) and _WROTE.search(lines[last])):
        return range(0)
    wrapped = last > 0 and not _DATED.match(lines[last]) and _DATED.match(lines[last - 1])
    return range(last - bool(wrapped), last + 1)


def _appended(lines: list[str]) -> set[int]:
    """Return the lines of earlier messages that follow a reply whole, with no mark on each."""
    quoted: set[int] = set()
    subject: re.Match[str] | None = None  # of the message being read, if it has a header
    quoting = has_spoken = False
    for number, line in enumerate(lines):
        if not line:
            continue
        if _FORWARDED.match(line) and not quoting:
            break  # what is passed on is the point of the message
        if header := _header(lines, number):
            if subject is None:
                quoting = quoting or (has_spoken and not _is_file_of_mail(lines, number, header))
            elif not any(map(_RULE.match, lines[max(0, number - 2) : number])):
                quoting = _answers(subject, header)  # a file may hold one message after another
            subject = subject if quoting else header
        elif _RULE.match(line):
            quoting = not (subject and subject["prefixes"].lower().startswith(_FORWARDING))
        elif not quoting and (introduction := _unmarked_introduction(lines, number)):
            quoted.update(introduction)
            quoting = True
        if quoting:
            quoted.add(number)
        has_spoken = True
    return quoted


def _header(lines: list[str], first: int) -> re.Match[str] | None:
    """Return the subject, if a message's header begins here."""
    if not _FROM.match(lines[first]):
        return None
    below = lines[first + 1 : first + _HEADER_LINES]
    subjects = filter(None, map(_SUBJECT.match, below))
    return next(subjects, None) if any(map(_SENT.match, below)) else None


def _answers(subject: re.Match[str], earlier: re.Match[str]) -> bool:
    prefixes = subject["prefixes"].lower()
    is_reply = prefixes and not prefixes.startswith(_FORWARDING)
    return bool(is_reply) and subject["topic"] == earlier["topic"]


def _is_file_of_mail(lines: list[str], first: int, subject: re.Match[str]) -> bool:
    """Whether what stands above the first header is no reply: a title, or more of a header."""
    above = "".join(lines[:first])
    later = filter(None, (_header(lines, number) for number in range(first + 1, len(lines))))
    return not _PROSE.search(above) or any(each["topic"] != subject["topic"] for each in later)


def _unmarked_introduction(lines: list[str], last: int) -> range:
    """A biography also says `On 6 May 1850, Darwin wrote:`, but gives no time or address."""
    found = _introduction(lines, last)
    if not found or not _DATED.match(lines[found[0]]):
        return range(0)
    following = next(filter(None, lines[last + 1 : last + 4]), ">")
    stamped = any(_STAMP.search(lines[number]) for number in found)
    return found if stamped and not following.startswith((">", "＞")) else range(0)
