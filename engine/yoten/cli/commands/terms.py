"""`yoten terms`: terms, and keywords in context."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from yoten.cli.options import FastEventsFlag, JsonFlag, reads_source
from yoten.cli.output import print_json, print_table, run, say, warn

if TYPE_CHECKING:
    from yoten.words.run import ContextRequest
    from yoten.words.terms import Term
    from yoten.workspace.opening import Source


def register(app: typer.Typer) -> None:
    app.command("terms")(terms_command)


@reads_source
def terms_command(
    source: "Source",
    top: Annotated[int, typer.Option(help="How many terms, and how many names.")] = 100,
    rank: Annotated[
        Literal["termhood", "c-value"],
        typer.Option(help="c-value is the published measure, for two or more words."),
    ] = "termhood",
    collocations: Annotated[
        bool, typer.Option("--collocations", help="Any set phrase, not only noun terms.")
    ] = False,
    unfiltered: Annotated[
        bool, typer.Option("--unfiltered", help="Every word sequence, with no filter at all.")
    ] = False,
    least: Annotated[int, typer.Option(help="The fewest occurrences of a term.")] = 2,
    longest: Annotated[int, typer.Option(help="The most words in a term.")] = 7,
    context: Annotated[
        str | None,
        typer.Option(help="Instead, show this word, phrase or event ('room -> clean') in context."),
    ] = None,
    sort: Annotated[
        Literal["text", "before", "keyword", "after"], typer.Option(help="The order of --context.")
    ] = "text",
    fast_events: FastEventsFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """List the terms of these documents, with names apart."""
    from yoten.words.run import ContextRequest, TermsRequest, list_terms
    from yoten.words.tables import term_table
    from yoten.words.terms import TermSettings

    if context is not None:
        _print_context(
            source, ContextRequest(context, source.scope, sort, (), fast_events), as_json
        )
        return
    settings = TermSettings(collocations, top, least, longest, unfiltered, rank)
    report = run(list_terms(source.workspace, source.corpus, TermsRequest(source.scope, settings)))
    for note in report.notes:
        warn(note)
    lists = {"terms": report.terms, "names": report.names}
    if as_json:
        listed = {name: [_term_json(term) for term in terms] for name, terms in lists.items()}
        print_json({**listed, "documents": report.documents, "notes": report.notes})
        return
    for name, terms in lists.items():
        if terms:
            say(f"== {name.title()} (in {report.documents:,} documents) ==")
            table = term_table(name, terms)
            print_table(table.columns, ([cell or "" for cell in row] for row in table.rows))
            say()


def _term_json(term: "Term") -> dict[str, Any]:
    return {key: getattr(term, key) for key in ("text", "c_value", "count", "documents", "longer")}


def _print_context(source: "Source", request: "ContextRequest", as_json: bool) -> None:
    from rich.cells import cell_len

    from yoten.words.run import in_context
    from yoten.words.tables import describe_counts

    found = run(in_context(source.workspace, source.corpus, request))
    for note in found.notes:
        warn(note)
    if as_json:
        lines = [
            x.keyword.span._asdict()
            | {"before": x.before, "text": x.keyword.text, "after": x.after}
            for x in found.lines
        ]
        print_json({"count": found.count, "lines": lines, "notes": found.notes})
        return
    say(describe_counts(found))
    width = max((cell_len(line.before) for line in found.lines), default=0)
    for line in found.lines:
        before = " " * (width - cell_len(line.before)) + line.before
        keyword = " ".join(line.keyword.text.split())
        say(f"{before} [{keyword}] {line.after}  ({line.keyword.citation})")
