"""A report as tables, for the window, the command and exports. Each count knows its documents."""

from collections.abc import Sequence
from dataclasses import dataclass

from yoten.export.tables import Cell, Table
from yoten.messages import tr
from yoten.opinions.qualities import quality_name
from yoten.opinions.statement import Tone
from yoten.points.contrast import chi_squared
from yoten.points.report import Count, OpinionReport, Subject, Theme, respondents


@dataclass(frozen=True)
class Listing:
    """What a count opens: its documents, and how many documents it is a part of."""

    title: str
    count: Count
    out_of: int
    rough_point: str = ""  # the name of the point that it counts, if that is still rough
    is_unchecked: bool = False  # it counts praise or complaints as they were read


@dataclass(frozen=True)
class CountTable:
    """`listings[row][column]` is what a cell opens. Each row has a listing at column 0."""

    table: Table
    listings: Sequence[dict[int, Listing]]
    percent: Sequence[int] = ()  # the columns that hold shares
    polarities: Sequence[Tone] = ()  # of each row, where rows have one

    def listing(self, row: int, column: int = 0) -> Listing:
        return self.listings[row].get(column, self.listings[row][0])


def polarity_name(polarity: Tone) -> str:
    names = {"positive": tr("Praise"), "negative": tr("Complaint"), "neutral": tr("Neutral")}
    return names[polarity]


def unchecked_note() -> str:
    return tr("One such remark is enough for a document to count. No one has checked them.")


def titled(name: str, *, rough: bool) -> str:
    """Where a count stands as a bare number, its title says that it is rough."""
    return tr("{point} (rough)", point=name) if rough else name


def theme_listing(subject: Subject, theme: Theme) -> Listing:
    title = titled(subject.label(theme), rough=theme.rough)
    return Listing(title, theme.count, len(subject.mentions), theme.quality * theme.rough)


def subject_table(report: OpinionReport) -> CountTable:
    rows: list[tuple[Cell, ...]] = []
    listings = []
    for subject in report.subjects:
        mentions, praise, complaints = _overall_listings(subject, report.respondents)
        asked = {"positive": praise, "negative": complaints, None: mentions}
        counts = (len(each.count) for each in (mentions, praise, complaints))
        rows.append((", ".join(subject.words) or subject.name, *counts))
        listings.append({0: asked[report.question.polarity], 1: mentions, 2: praise, 3: complaints})
    columns = (tr("Subject"), tr("Mentions"), tr("Praise"), tr("Complaints"))
    return CountTable(Table(tr("Subjects"), columns, rows), listings)


def theme_table(subject: Subject) -> CountTable:
    total = len(subject.mentions)
    rated = any(theme.mean_rating is not None for theme in subject.themes)
    rows: list[tuple[Cell, ...]] = [
        (
            quality_name(theme.quality),
            polarity_name(theme.polarity),
            len(theme.count),
            len(theme.count) / total,
            theme.shown or None,
            *([theme.mean_rating] if rated else []),
        )
        for theme in subject.themes
    ]
    columns = [tr("Theme"), tr("Polarity"), tr("Documents"), tr("Share"), tr("To report")]
    return CountTable(
        Table(subject.name, columns + [tr("Mean rating")] * rated, rows),
        [{0: theme_listing(subject, theme)} for theme in subject.themes],
        percent=[3],
        polarities=[theme.polarity for theme in subject.themes],
    )


def group_table(report: OpinionReport) -> CountTable:
    """Groups side by side. A theme's share is of the group's documents that mention its subject."""
    lines: list[tuple[Listing, Count | None]] = []
    polarities: list[Tone] = []
    for subject in report.subjects:
        mentions, praise, complaints = _overall_listings(subject, report.respondents)
        lines += [(mentions, None), (praise, subject.mentions), (complaints, subject.mentions)]
        polarities += ["neutral", "positive", "negative"]
        for theme in subject.themes if report.question.subjects else ():
            lines.append((theme_listing(subject, theme), subject.mentions))
            polarities.append(theme.polarity)
    return _crossed(tr("Groups"), tr("Theme"), lines, report, polarities)


def event_table(report: OpinionReport) -> CountTable:
    rows, listings = [], []
    for group in report.groups:
        others = {each for other in report.groups for each in other.documents} - {*group.documents}
        for event in group.events:
            inside = Listing(f"{event.name} · {group.label}", event.count, len(group.documents))
            rows.append((group.label, event.name, len(event.count), len(event.elsewhere)))
            listings.append({0: inside, 3: Listing(event.name, event.elsewhere, len(others))})
    columns = (tr("Group"), tr("Event"), tr("Documents"), tr("In other groups"))
    return CountTable(Table(tr("What sets each group apart"), columns, rows), listings)


def code_table(report: OpinionReport) -> CountTable:
    """The codes, crossed with the groups if there are any."""
    total = report.respondents
    listings = [
        Listing(titled(code.name, rough=code.rough), code.count, total, code.name * code.rough)
        for code in report.codes
    ]
    if report.groups:
        return _crossed(tr("Codes"), tr("Code"), [(each, None) for each in listings], report)
    rows: list[tuple[Cell, ...]] = [
        (code.name, code.rule, len(code.count), len(code.count) / total, code.shown or None)
        for code in report.codes
    ]
    columns = (tr("Code"), tr("Rule"), tr("Documents"), tr("Share"), tr("To report"))
    return CountTable(Table(tr("Codes"), columns, rows), [{0: each} for each in listings], [3])


def document_code_table(report: OpinionReport) -> Table:
    """A row for each document, with 1 under each code that it has and 0 under the others."""
    rows: list[tuple[Cell, ...]] = [
        (document, *(int(document in code.count.statements) for code in report.codes))
        for document in report.documents
    ]
    columns = (tr("Document"), *(code.name for code in report.codes))
    return Table(tr("Documents by code"), columns, rows)


def _overall_listings(subject: Subject, documents: int) -> tuple[Listing, Listing, Listing]:
    name, mentions = subject.name, len(subject.mentions)
    return (
        Listing(tr("Mentions of {subject}", subject=name), subject.mentions, documents),
        Listing(
            tr("Praise for {subject}", subject=name), subject.praise, mentions, is_unchecked=True
        ),
        Listing(
            tr("Complaints about {subject}", subject=name),
            subject.complaints,
            mentions,
            is_unchecked=True,
        ),
    )


def _crossed(
    title: str,
    heading: str,
    lines: Sequence[tuple[Listing, Count | None]],
    report: OpinionReport,
    polarities: Sequence[Tone] = (),
) -> CountTable:
    """Split each line by group. Its share is of the count beside it, or else of the whole group."""
    groups = report.groups
    members = [document for group in groups for document in group.documents]
    sizes = [respondents(group.documents, report.writers) for group in groups]
    overlap = respondents(set(members), report.writers) < sum(sizes)  # the test needs them apart
    rows, listings = [], []
    for whole, base in lines:
        parts = [
            Listing(
                f"{whole.title} · {group.label}",
                whole.count.within(group.documents),
                size if base is None else len(base.within(group.documents)),
            )
            for group, size in zip(groups, sizes, strict=True)
        ]
        cells: list[Cell] = [whole.title]
        opened = {0: whole}
        for part in parts:
            opened |= {len(cells): part, len(cells) + 1: part}
            cells += [len(part.count), len(part.count) / part.out_of if part.out_of else None]
        counts, totals = [len(part.count) for part in parts], [part.out_of for part in parts]
        test = None if overlap else chi_squared(counts, totals)
        rows.append((*cells, *(test or (None, None))))
        listings.append(opened)
    names = (name for group in groups for name in (group.label, "%"))
    table = Table(title, (heading, *names, "χ²", "p"), rows)
    return CountTable(table, listings, range(2, 2 * len(groups) + 1, 2), polarities)
