"""`yoten compare`: summaries side by side."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yoten.cli.commands.ask import answer_json, exchange_json, print_answer, print_exchange
from yoten.cli.options import (
    CiteOption,
    FastEventsFlag,
    JsonFlag,
    PresetOption,
    QueryOption,
    SeedOption,
    SetOption,
    path_option,
    reads_source,
    settings_by_method,
)
from yoten.cli.output import one_line, print_json, run, say, warn
from yoten.messages import InputError

if TYPE_CHECKING:
    from yoten.analysis.citing import Citing
    from yoten.summaries.comparison import Comparison, Summary, SummarySentence
    from yoten.workspace.opening import Source


def register(app: typer.Typer) -> None:
    app.command("compare")(compare_command)


def _checked_output(path: Path | None) -> Path | None:
    """Runs as the options are read, so that a file that cannot be written costs no work."""
    if path is not None:
        from yoten.export.report_files import check_destination

        check_destination(path)
    return path


@reads_source
def compare_command(
    source: "Source",
    query: QueryOption = "",
    methods: Annotated[
        list[str] | None,
        typer.Option(
            "--method",
            help="event-lda, word-lda, fstm, subtopic or blend (by default all five), or a"
            " baseline: lead, tfidf, bm25-mmr or lexrank. Repeatable.",
        ),
    ] = None,
    sentences: Annotated[int | None, typer.Option(help="The length; 5 by default.")] = None,
    words: Annotated[int | None, typer.Option(help="The length, in words.")] = None,
    characters: Annotated[int | None, typer.Option(help="The length, without spaces.")] = None,
    known: Annotated[
        list[str] | None,
        typer.Option(
            help="Quote only what the other documents add to those that meet this condition:"
            " 'date<2024-05'. Repeatable."
        ),
    ] = None,
    preset: PresetOption = "tuned",
    seed: SeedOption = 0,
    assignments: SetOption = None,
    fast_events: FastEventsFlag = False,
    output: Annotated[
        Path | None,
        path_option(
            "Also write the comparison to a .docx, .xlsx or .html file.",
            callback=_checked_output,
        ),
    ] = None,
    source_text: Annotated[
        bool,
        typer.Option(
            "--source-text",
            help="Put each quoted document's title, and the text around the quotation, in the"
            " .html file.",
        ),
    ] = False,
    cite: CiteOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Summarise with several methods. With no query, give an overview."""
    from yoten.analysis.citing import Citing
    from yoten.corpus.scope import Scope
    from yoten.export.report_files import holds_source_text, write_report
    from yoten.summaries.compare import compare
    from yoten.summaries.comparison import CompareRequest, length_from
    from yoten.summaries.registry import DEFAULT_METHODS
    from yoten.workspace.exporting import destination

    if source_text and not (output and holds_source_text(output)):
        raise InputError("--source-text needs --output with an .html file.")
    file = destination(source.workspace, output) if output else None
    request = CompareRequest(
        query=query,
        scope=source.scope,
        methods=tuple(methods or DEFAULT_METHODS),
        length=length_from(sentences, words, characters),
        preset=preset,
        seed=seed,
        settings=settings_by_method(assignments),
        fast_events=fast_events,
        known=Scope(tuple(known)) if known else None,
    )
    citing = Citing(source.corpus, cite or ())
    comparison = citing.applied(run(compare(source.workspace, source.corpus, request)))
    if all(summary.failed and not summary.parser_missing for summary in comparison.summaries):
        raise InputError("No method could run. {cause}", cause=comparison.summaries[0].notes[0])
    for note in comparison.notes:
        warn(note)
    if as_json:
        print_json(_comparison_json(comparison, citing))
    else:
        for answer in comparison.answers:
            print_answer(replace(answer, sentences=answer.sentences[:1]), citing)
        for summary in comparison.summaries:
            _print_summary(summary, comparison, citing)
    if file is not None:
        from yoten.brief.clippings import comparison_provenance
        from yoten.brief.reports import comparison_report

        provenance = comparison_provenance(source.corpus.name, request, comparison)
        corpus = source.corpus if source_text else None
        write_report(comparison_report(comparison, provenance, corpus), file)


def _comparison_json(comparison: "Comparison", citing: "Citing") -> dict[str, Any]:
    return {
        "language": comparison.language,
        "verdict": comparison.verdict,
        "restated": comparison.restated,
        "answers": [answer_json(answer, citing) for answer in comparison.answers],
        "summaries": [
            _summary_json(summary, comparison, citing) for summary in comparison.summaries
        ],
    }


def _summary_json(summary: "Summary", comparison: "Comparison", citing: "Citing") -> dict[str, Any]:
    from yoten.brief.comparing import notes_of

    notes = [*comparison.notes, *notes_of(summary)]
    if comparison.is_unanswered:
        notes.insert(0, "No answer was found. These are only the nearest sentences.")
    return {
        "method": summary.method,
        "language": summary.language,
        "notes": notes,
        "convergence": summary.convergence,
        "converged": summary.converged,
        "topics": [{"words": each.words, "share": each.share} for each in summary.topics],
        "sentences": [
            _sentence_json(sentence) | exchange_json(sentence.quotation, citing)
            for sentence in summary.sentences
        ],
    }


def _sentence_json(sentence: "SummarySentence") -> dict[str, Any]:
    fields = ("document", "start", "end", "text", "score", "citation", "topic")
    context = sentence.context.text if sentence.context else None
    return {name: getattr(sentence, name) for name in fields} | {"context": context}


def _print_summary(summary: "Summary", comparison: "Comparison", citing: "Citing") -> None:
    from yoten.brief.comparing import conditions_of, notes_of, summary_title, topic_label

    title = summary_title(comparison, summary.method)
    say(f"== {' · '.join([title, *conditions_of(comparison, summary)])} ==")
    for note in notes_of(summary):
        say(f"Note: {note}")
    for number, sentence in enumerate(summary.sentences, 1):
        context = f"({one_line(sentence.context.text)}) " if sentence.context else ""
        say(f"{number}. {context}{one_line(sentence.text)}")
        echo = sentence.echo
        counts = (
            f"; same: {echo.agreeing_shown}, opposite: {echo.opposing_shown or 0}" if echo else ""
        )
        say(f"   [{sentence.citation}{counts}]")
        if echo and echo.point:
            say(f"   The point counted: {one_line(echo.point)}")
        print_exchange(sentence.quotation, citing)
        if topic := topic_label(summary, sentence):
            say(f"   Stands for: {topic}")
    say()
