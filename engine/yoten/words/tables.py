"""Terms and concordances as tables, for the window, the command and exports."""

from collections.abc import Sequence

from yoten.export.tables import Table
from yoten.messages import tr
from yoten.words.concordance import Concordance
from yoten.words.terms import Term


def term_table(title: str, terms: Sequence[Term]) -> Table:
    columns = (tr("Term"), tr("C-value"), tr("Count"), tr("Documents"))
    return Table(title, columns, [(t.text, t.c_value, t.count, t.documents) for t in terms])


def count_table(title: str, terms: Sequence[Term]) -> Table:
    """For words and events, which have no C-value."""
    columns = (title, tr("Count"), tr("Documents"))
    return Table(title, columns, [(t.text, t.count, t.documents) for t in terms])


def context_table(keyword: str, found: Concordance) -> Table:
    columns = (tr("Before"), tr("Keyword"), tr("After"), tr("Source"))
    rows = [(x.before, x.keyword.text, x.after, x.keyword.citation) for x in found.lines]
    return Table(keyword, columns, rows)


def describe_counts(found: Concordance) -> str:
    return tr(
        "Count {count}, in {documents} of {total} documents",
        count=f"{found.count:,}",
        documents=f"{len(found.documents):,}",
        total=f"{found.out_of:,}",
    )
