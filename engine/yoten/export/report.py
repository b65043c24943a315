"""A brief or a comparison, worded and ready for any format to lay out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from yoten.corpus.documents import Document, Language, Quotation
from yoten.export.clippings import Passage
from yoten.export.tables import Table, cell_formats
from yoten.language.normalise import HAN, fold
from yoten.messages import tr, trn

_KANA = re.compile("[\u3041-\u30ff\uff66-\uff9f]")
_HAN = re.compile(f"[{HAN}]")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c]")
# XML has no way to write these. A control character has a picture of its own, such as ␀.
_UNWRITABLE = {code: 0x2400 + code for code in range(0x20) if chr(code) not in "\t\n"}
_UNWRITABLE |= dict.fromkeys((*range(0xD800, 0xE000), 0xFFFE, 0xFFFF), 0xFFFD)


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Note:
    text: str


@dataclass(frozen=True)
class Finding:
    """`passages` and `table` hold only what appears. `footnote` tells of the rest."""

    title: str = ""
    caption: str = ""
    count: int | None = None
    out_of: int | None = None
    passages: Sequence[Passage] = ()
    table: Table | None = None
    png: bytes | None = None
    footnote: str = ""
    is_title_drawn: bool = False  # in `png`

    @property
    def heading(self) -> str:
        return "" if self.is_title_drawn else self.title

    @property
    def tally(self) -> str:
        if self.count is None:
            return ""
        if not self.out_of:
            return trn(self.count, "{n} document", "{n} documents")
        return tr(
            "{count} of {total} documents ({share})",
            count=f"{self.count:,}",
            total=f"{self.out_of:,}",
            share=f"{self.count / self.out_of:.1%}",
        )


@dataclass(frozen=True)
class Columns:
    """Findings side by side."""

    findings: Sequence[Finding]

    def rows(self) -> list[list[Passage | None]]:
        depth = max((len(each.passages) for each in self.findings), default=0)
        return [
            [each.passages[row] if row < len(each.passages) else None for each in self.findings]
            for row in range(depth)
        ]


Part: TypeAlias = Heading | Note | Finding | Columns


@dataclass(frozen=True)
class Report:
    title: str
    subtitle: str
    parts: Sequence[Part]
    methods: Sequence[str] = ()  # paragraphs
    language: Language = "en"  # of most of what it quotes
    # Those that still hold each quotation. None unless the user has asked for source text.
    documents: Mapping[Quotation, Document] | None = None

    @property
    def is_wide(self) -> bool:
        return any(isinstance(part, Columns) and len(part.findings) > 2 for part in self.parts)

    def findings(self) -> Iterator[Finding]:
        for part in self.parts:
            if isinstance(part, Columns):
                yield from part.findings
            elif isinstance(part, Finding):
                yield part

    def tag(self, text: str, language: Language | None = None) -> str:
        """Return the BCP 47 tag that gives the characters of `text` their right shapes."""
        if language in (None, "en"):
            if _KANA.search(text):
                language = "ja"
            elif _HAN.search(text):
                language = self.language if self.language != "en" else _han_language(text)
        if language == "zh":
            return "zh-CN" if fold(text, "zh") == fold(text) else "zh-TW"
        return "ja-JP" if language == "ja" else "en-US"


def _han_language(text: str) -> Language:
    from yoten.language.detect import detect_languages

    return "zh" if detect_languages(["".join(_HAN.findall(text))]) == ["zh"] else "ja"


def cited(passage: Passage) -> str:
    """Return the line under a quotation."""
    citation = passage.quotation.citation
    label = "" if f", {passage.label}," in f"{citation}," else passage.label  # if it is cited too
    return " · ".join(filter(None, (label, citation, passage.remark)))


def cell_texts(table: Table) -> list[list[str]]:
    """Return the rows as the window shows them."""
    formats = cell_formats(table)
    return [[write(cell) for write, cell in zip(formats, row, strict=True)] for row in table.rows]


def numeric_columns(table: Table) -> list[bool]:
    return [
        not any(isinstance(row[column], str) for row in table.rows)
        for column in range(len(table.columns))
    ]


def printable(text: str) -> str:
    """Return `text` as a page can hold it, with one kind of line break and no control codes."""
    return _LINE_BREAK.sub("\n", text).translate(_UNWRITABLE)


def png_size(png: bytes) -> tuple[int, int]:
    return int.from_bytes(png[16:20]), int.from_bytes(png[20:24])
