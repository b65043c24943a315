"""`yoten points`: what people said, how many said it, and how sure that count is."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yoten.cli.options import CiteOption, JsonFlag, QueryOption, SeedOption, reads_source
from yoten.cli.output import one_line, print_json, print_table, run, say, warn
from yoten.opinions.question import Polarity

if TYPE_CHECKING:
    from yoten.corpus.documents import Quotation
    from yoten.points.results import Point, PointsReport
    from yoten.workspace.opening import Source

_POINTS_SHOWN = 30
_QUOTATIONS, _OF_THE_ASKED = 2, 10
_SIGNS = {"positive": "+", "negative": "-", "neutral": "·"}


def register(app: typer.Typer) -> None:
    app.command("points")(points_command)


def _file(help_: str) -> Any:
    return typer.Option(metavar="FILE", help=help_)


@reads_source
def points_command(
    source: "Source",
    query: QueryOption = "",
    polarity: Annotated[Polarity | None, typer.Option(help="Only praise, or complaints.")] = None,
    points: Annotated[int | None, typer.Option(metavar="K", help="How many to find.")] = None,
    codebook: Annotated[Path | None, _file("Count these codes: name, examples, rule.")] = None,
    teach: Annotated[int, typer.Option(metavar="N", help="List documents to judge.")] = 0,
    taught: Annotated[Path | None, _file("JSON Lines of document and belongs.")] = None,
    sample: Annotated[int, typer.Option(metavar="N", help="List a random sample to check.")] = 0,
    checked: Annotated[Path | None, _file("JSON Lines of document and points.")] = None,
    group_by: Annotated[str, typer.Option(help="Compare the values of this field.")] = "",
    groups: Annotated[
        list[str] | None,
        typer.Option("--group", help="A group to compare, such as 'rating<=2'. Repeatable."),
    ] = None,
    point_table: Annotated[Path | None, _file("Write documents by points, as 0 and 1.")] = None,
    save_codebook: Annotated[Path | None, _file("Write the points as a codebook.")] = None,
    seed: SeedOption = 0,
    cite: CiteOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the points that people make, in their own words, with counts."""
    from yoten.analysis.citing import Citing
    from yoten.export.tables import write_table
    from yoten.points import codebook_files as files
    from yoten.points.finding import find_points
    from yoten.points.point_tables import document_point_table
    from yoten.points.report import Grouping
    from yoten.points.results import PointsRequest
    from yoten.workspace.exporting import destination

    workspace = source.workspace
    workspace.sources.update(path for path in (codebook, taught, checked) if path)
    outputs = [(point_table, document_point_table), (save_codebook, files.codebook_table)]
    writing = [(destination(workspace, path), table) for path, table in outputs if path]
    request = PointsRequest(
        query,
        source.scope,
        polarity,
        points,
        Grouping(group_by, tuple(groups or ())),
        seed,
        codebook=files.read_codebook(codebook) if codebook else (),
        teach=teach,
        taught=files.read_taught(taught) if taught else {},
        sample=sample,
        checked=files.read_checked(checked) if checked else {},
    )
    citing = Citing(source.corpus, cite or ())
    report = citing.applied(run(find_points(workspace, source.corpus, request)))
    for target, table in writing:
        write_table(table(report), target)
    for note in report.notes:
        warn(note)
    if as_json:
        offered = {"teach": (teach, report.teach), "sample": (sample, report.sample)}
        print_json(_json(report) | {key: ids for key, (asked, ids) in offered.items() if asked})
    else:
        _print_report(report)


def _json(report: "PointsReport") -> dict[str, Any]:
    from yoten.points.point_tables import crossed

    cells = crossed(report).cells
    return {
        "points": list(map(_point_json, report.points)),
        "assignments": report.assignments,
        "unplaced": report.unplaced.documents,
        "non_answers": report.non_answers.documents,
        "respondents": report.respondents,
        "suggested": report.suggested,
        "copies": [{"text": c.quotation.text, "documents": c.documents} for c in report.copies],
        "groups": [
            {
                "label": group.label,
                "documents": group.documents,
                "points": {
                    point.id: {"count": row[at].count, "differs": row[at].differs}
                    for point, row in zip(report.points, cells, strict=True)
                },
            }
            for at, group in enumerate(report.groups)
        ],
        "notes": report.notes,
    }


def _point_json(point: "Point") -> dict[str, Any]:
    interval = {"estimate": point.estimate, "low": point.low, "high": point.high}
    return {
        "id": point.id,
        "label": point.label,
        "polarity": point.polarity,
        "count": point.count,
        "standing": point.standing,
        "copies": point.copies,
        "documents": point.documents,
        "statements": list(map(_quotation_json, point.statements)),
    } | ({} if point.estimate is None else interval)


def _quotation_json(quotation: "Quotation") -> dict[str, Any]:
    return {
        key: getattr(quotation, key) for key in ("document", "start", "end", "text", "citation")
    }


def _print_report(report: "PointsReport") -> None:
    from yoten.export.tables import cell_formats
    from yoten.points.point_tables import crossed

    for number, point in enumerate(report.points[:_POINTS_SHOWN]):
        copies = f", with {point.copies:,} copies" if point.copies else ""
        count = f"{point.shown} of {report.respondents:,}{copies}"
        say(f"{_SIGNS[point.polarity]} {one_line(point.label)}: {count}")
        distinct = {each.text: each for each in reversed(point.statements[:100])}
        most = _OF_THE_ASKED if report.asked and not number else _QUOTATIONS
        for quotation in [each for each in point.statements if each in distinct.values()][:most]:
            say(f"    {one_line(quotation.text)} [{quotation.citation}]")
    if more := report.points[_POINTS_SHOWN:]:
        say(f"{len(more):,} smaller points are listed by --json.")
    for rest in (report.unplaced, report.non_answers):
        if rest.count:
            say(f"{rest.label}: {rest.count:,}")
    if report.groups:
        table = crossed(report).table
        formats, rows = cell_formats(table), table.rows[:_POINTS_SHOWN]
        say()
        print_table(table.columns, ([f(c) for f, c in zip(formats, r, strict=True)] for r in rows))
    for title, ids in (("To judge", report.teach), ("To check", report.sample)):
        if ids:
            say(f"\n{title}: {', '.join(ids)}")
