"""`yoten opinions`: what people like and dislike, and how many said so."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yoten.cli.options import (
    FastEventsFlag,
    JsonFlag,
    QueryOption,
    path_option,
    reads_source,
)
from yoten.cli.output import one_line, print_json, print_table, run, say, warn
from yoten.messages import InputError

if TYPE_CHECKING:
    from yoten.points.codes import Code
    from yoten.points.report import Count, OpinionReport, Said, Subject
    from yoten.points.tables import CountTable
    from yoten.workspace.opening import Source

_OVERVIEW_THEMES = 3  # of each polarity
_QUOTATIONS = 3


def register(app: typer.Typer) -> None:
    app.command("opinions")(opinions_command)


@reads_source
def opinions_command(
    source: "Source",
    query: QueryOption = "",
    group_by: Annotated[str, typer.Option(help="Compare the values of this field.")] = "",
    groups: Annotated[
        list[str] | None,
        typer.Option("--group", help="A group to compare, such as 'rating<=2'. Repeatable."),
    ] = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(
            "--code",
            help="NAME=RULE, such as 'meals=breakfast OR dinner'. Repeatable. A project's saved"
            " codes are applied too.",
        ),
    ] = None,
    code_table: Annotated[
        Path | None, path_option("Write documents by codes, as 0 and 1, to .csv or .xlsx.")
    ] = None,
    fast_events: FastEventsFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Count praise and complaints by theme. With no query, list the main subjects."""
    from yoten.export.tables import write_table
    from yoten.points.edits import codes_in
    from yoten.points.report import Grouping, OpinionRequest
    from yoten.points.run import count_opinions, list_statements
    from yoten.points.tables import document_code_table
    from yoten.workspace.exporting import destination

    codes = tuple(map(_code, rules or ()))
    if code_table and not codes and not codes_in(source.workspace.project):
        raise InputError("There are no codes to tabulate. Give one with --code NAME=RULE.")
    file = destination(source.workspace, code_table) if code_table else None
    grouping = Grouping(group_by, tuple(groups or ()))
    request = OpinionRequest(query, source.scope, None, grouping, codes, fast_events)
    report = run(count_opinions(source.workspace, source.corpus, request))
    if file:
        write_table(document_code_table(report), file)
    if as_json:
        for note in report.notes:
            warn(note)
        print_json(_json(report, run(list_statements(source.workspace, source.corpus, request))))
    else:
        _print_report(report)


def _code(given: str) -> "Code":
    from yoten.points.codes import Code

    *name, rule = re.split("[=＝]", given, maxsplit=1)
    if not rule.strip():
        raise InputError("A word is missing from the rule “{rule}”.", rule=given)
    return Code((name[0] if name else rule).strip(), rule.strip())


def _json(report: "OpinionReport", statements: "list[Said]") -> dict[str, Any]:
    question = report.question
    return {
        "language": report.language,
        "notes": report.notes,
        "question": {"subjects": question.subjects, "polarity": question.polarity},
        "statements": [
            {
                "document": said.sentence.document,
                "start": said.start,
                "end": said.end,
                "text": said.quotation.text,
                "subject": said.subject,
                "polarity": said.polarity,
            }
            for said in statements
        ],
        "themes": [
            {
                "label": subject.label(theme),
                "quality": theme.quality,
                "rough": theme.rough,
                "subject": subject.name,
                "polarity": theme.polarity,
                "documents": list(theme.count.statements),
                "out_of": len(subject.mentions),
            }
            for subject in report.subjects
            for theme in subject.themes
        ],
        "groups": [
            {
                "label": group.label,
                "documents": group.documents,
                "events": [
                    {"text": event.name, "documents": list(event.count.statements)}
                    for event in group.events
                ],
            }
            for group in report.groups
        ],
        "codes": [
            {"name": code.name, "documents": list(code.count.statements)} for code in report.codes
        ],
    }


def _print_report(report: "OpinionReport") -> None:
    from yoten.points.tables import code_table, event_table, group_table

    for note in report.notes:
        say(note)
    if suggestions := report.question.suggestions:
        say(f"Also used, and not counted: {', '.join(suggestions)}")
    for subject in report.subjects:
        _print_subject(report, subject)
    if report.groups:
        _print_counts(group_table(report))
        _print_counts(event_table(report))
    _print_counts(code_table(report))


def _print_subject(report: "OpinionReport", subject: "Subject") -> None:
    say()
    say(f"== {', '.join(subject.words) or subject.name} ==")
    say(
        f"Of the {len(subject.mentions):,} documents that mention it, {len(subject.praise):,}"
        f" praise it and {len(subject.complaints):,} complain."
    )
    in_depth = bool(report.question.subjects)
    for polarity, sign in (("negative", "-"), ("positive", "+")):
        themes = [theme for theme in subject.themes if theme.polarity == polarity]
        for theme in themes if in_depth else themes[:_OVERVIEW_THEMES]:
            rating = "" if theme.mean_rating is None else f" (mean rating {theme.mean_rating:.1f})"
            say(f"{sign} {theme.quality}: {theme.shown}{rating}")
            _print_quotations(report, theme.count, _QUOTATIONS if in_depth else 1)
        said = subject.complaints if polarity == "negative" else subject.praise
        rest = said.within({*said.documents}.difference(*(t.count.documents for t in themes)))
        if rest and (in_depth or not themes) and report.question.polarity in (None, polarity):
            say(f"{sign} In no theme of this subject: {len(rest):,}")
            _print_quotations(report, rest, 2 * _QUOTATIONS if in_depth else 1)


def _print_quotations(report: "OpinionReport", count: "Count", most: int) -> None:
    for first, *_ in list(count.statements.values())[:most]:
        sentence = report.statements[first].sentence
        say(f"    {one_line(sentence.text)} [{sentence.citation}]")


def _print_counts(counts: "CountTable") -> None:
    table = counts.table
    if table.rows:
        say()
        say(f"== {table.title} ==")
        print_table(
            table.columns,
            (
                [
                    "" if cell is None else f"{cell:.1%}" if column in counts.percent else cell
                    for column, cell in enumerate(row)
                ]
                for row in table.rows
            ),
        )
