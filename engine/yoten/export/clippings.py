"""What a run hands to the brief: plain values that outlive the run and its documents."""

from dataclasses import dataclass

from yoten.corpus.documents import Language, Quotation
from yoten.export.tables import Table


@dataclass(frozen=True)
class Inputs:
    """Fingerprints of what a result was made from, which tell when it has gone stale."""

    corpus: int  # its id, which outlasts a change of name
    documents: str
    vocabulary: str
    edits: str = ""  # of the corrections and the codebook; empty while there are none


@dataclass(frozen=True)
class Provenance:
    """How a result was made, for the brief's methods paragraph."""

    kind: str  # of the run: "compare", "topics"...
    corpus: str
    scope: str
    query: str = ""
    settings: tuple[tuple[str, str], ...] = ()  # (name, value)
    seed: int | None = None
    version: str = ""
    run: int | None = None
    documents: int | None = None  # how many were analysed
    notes: tuple[str, ...] = ()
    inputs: Inputs | None = None
    request: str = ""  # as JSON, from a page that saves no run


@dataclass(frozen=True)
class Passage:
    """A quotation, with the sentence that it needs in order to be understood."""

    quotation: Quotation
    context: Quotation | None = None
    language: Language | None = None
    remark: str = ""  # beside the citation, such as how many documents agree
    method: str = ""  # the id of the summary method that chose it
    label: str = ""  # whose it is, in a grid of questions by speakers


@dataclass(frozen=True)
class Clipping:
    """Passages (under a title and a count, if they have them), a table, or a chart."""

    title: str = ""
    passages: tuple[Passage, ...] = ()
    count: int | None = None  # documents that say so
    out_of: int | None = None  # documents that `count` is a part of
    table: Table | None = None
    png: bytes | None = None
    provenance: Provenance | None = None
    caption: str = ""  # what the numbers of a table or chart are of
