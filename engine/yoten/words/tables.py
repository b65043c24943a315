"""Every view as a table, for the window, the command and exports."""

from collections.abc import Sequence

from yoten.export.tables import Cell, Table
from yoten.messages import tr
from yoten.words.concordance import Concordance
from yoten.words.correspondence import Correspondence
from yoten.words.counted_words import CLASS_NAMES
from yoten.words.counting import COUNTED_NAMES, Counting
from yoten.words.frequencies import GroupWord, WordGroup, WordsReport
from yoten.words.network import Network
from yoten.words.places import Places
from yoten.words.terms import Term
from yoten.words.trends import Trends


def term_table(title: str, terms: Sequence[Term]) -> Table:
    columns = (tr("Term"), tr("C-value"), tr("Count"), tr("Documents"))
    return Table(title, columns, [(t.text, t.c_value or None, t.count, t.documents) for t in terms])


def count_table(title: str, terms: Sequence[Term]) -> Table:
    """For words, which have no C-value."""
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


def word_table(report: WordsReport, counting: Counting) -> Table:
    """Columns that would say nothing are left out."""
    words, is_words = report.words, counting.of == "words"
    columns: dict[str, Sequence[Cell] | None] = {
        tr(COUNTED_NAMES[counting.of]): [word.text for word in words],
        tr("Part of speech"): [tr(CLASS_NAMES[w.pos]) for w in words] if is_words else None,
        tr("Count"): [word.count for word in words],
        tr("Documents"): [word.documents for word in words],
    }
    if report.respondents < report.documents:
        columns[tr("Respondents")] = [word.respondents for word in words]
    if not counting.negation and any(word.negated for word in words):
        columns[tr("Negated")] = [word.negated for word in words]
    filled = {name: cells for name, cells in columns.items() if cells is not None}
    return Table(tr("Frequencies"), tuple(filled), list(zip(*filled.values(), strict=True)))


def group_table(report: WordsReport) -> Table:
    columns = (report.field, tr("Word"), tr("Documents"), tr("Out of"), tr("Share"))
    rows = [
        (group.label, *_against(group, word)) for group in report.groups for word in group.words
    ]
    others = (tr("Elsewhere"), "G²", tr("Beyond chance"))
    return Table(tr("Distinctive words"), (*columns, *others), rows, percent=(4, 5))


def _against(group: WordGroup, word: GroupWord) -> tuple[Cell, ...]:
    counts = (word.documents, group.documents, word.share, word.share_elsewhere)
    return word.text, *counts, word.log_likelihood, _yes(word.beyond_chance)


def variant_table(report: WordsReport) -> Table:
    rows = [
        (" / ".join(each.spellings), " / ".join(f"{count:,}" for count in each.counts))
        for each in report.variants
    ]
    return Table(tr("Spellings to merge"), (tr("Spellings"), tr("Count")), rows)


def edge_table(network: Network) -> Table:
    nodes = {node.text: node for node in network.nodes}
    columns = ("A", "B", tr("Jaccard"), tr("Both"), tr("With A"), tr("With B"))
    rows = [
        (edge.a, edge.b, edge.jaccard, edge.together, a.units, b.units, a.community, b.community)
        for edge in network.edges
        for a, b in [(nodes[edge.a], nodes[edge.b])]
    ]
    communities = (tr("Community of A"), tr("Community of B"))
    return Table(tr("Co-occurrence network"), (*columns, *communities), rows)


def position_table(result: Correspondence) -> Table:
    """Groups, and then words."""
    axes = [
        tr("Axis {number} ({share:.1%} of inertia)", number=number, share=share)
        for number, share in enumerate([*result.shares, 0][:2], 1)
    ]
    rows = [
        (each.label, kind, each.x, each.y, each.documents)
        for kind, positions in ((result.field, result.columns), (tr("Word"), result.rows))
        for each in positions
    ]
    columns = (tr("Name"), tr("Kind"), *axes, tr("Documents"))
    return Table(tr("Correspondence analysis"), columns, rows)


def trend_table(trends: Trends) -> Table:
    columns = [trends.field, tr("Respondents") if trends.unit == "respondent" else tr("Documents")]
    cells: list[Sequence[Cell]] = [trends.periods, trends.totals]
    for series in trends.series:
        columns += [series.text, tr("{name} (share)", name=series.text)]
        cells += [series.counts, series.shares]
    shares = tuple(range(3, len(columns), 2))
    return Table(tr("Trends"), columns, list(zip(*cells, strict=True)), percent=shares)


def change_table(trends: Trends) -> Table:
    """What rose, and then what fell."""
    halves = [f"{half.describe()} (n = {half.total:,})" for half in (trends.before, trends.after)]
    columns = (tr("Word"), tr("Change (points)"), *halves, tr("Beyond chance"))
    rows = [
        (change.text, 100 * (after - before), before, after, _yes(change.beyond_chance))
        for change in trends.rose + trends.fell
        for before, after in [(change.share_before, change.share_after)]
    ]
    return Table(tr("Rises and falls"), columns, rows, percent=(2, 3))


def neighbour_table(title: str, places: Places) -> Table:
    columns = (tr("Word"), tr("Sentences"), tr("Jaccard"), tr("Just before"), tr("Just after"))
    rows = [(n.text, n.sentences, n.jaccard, n.before, n.after) for n in places.neighbours]
    return Table(title, columns, rows)


def _yes(holds: bool) -> str:
    return tr("yes") if holds else tr("no")
