"""`yoten ask`: the sentences that answer a question, and whether they do."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yoten.cli.options import CiteOption, JsonFlag, QueryOption, path_option, reads_source
from yoten.cli.output import one_line, print_json, run, say, warn

if TYPE_CHECKING:
    from yoten.analysis.citing import Citing
    from yoten.answers.run import Answer
    from yoten.corpus.documents import Quotation
    from yoten.workspace.opening import Source

_LONGEST_TURN = 160  # characters


def register(app: typer.Typer) -> None:
    app.command("ask")(ask_command)


@reads_source
def ask_command(
    source: "Source",
    query: QueryOption,
    sentences: Annotated[int, typer.Option(help="At most this many for each question.")] = 3,
    by: Annotated[
        str, typer.Option(metavar="FIELD", help="Ask each value of a field, or each 'speaker'.")
    ] = "",
    cite: CiteOption = None,
    output: Annotated[Path | None, path_option("Also write a .xlsx or .csv table.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Answer questions in any of the three languages, or say that there is no answer."""
    from yoten.analysis.citing import Citing
    from yoten.answers.grid import Grid
    from yoten.answers.run import AskRequest, ask
    from yoten.export.tables import write_table
    from yoten.workspace.exporting import destination

    citing = Citing(source.corpus, cite or ())
    file = destination(source.workspace, output) if output else None
    request = AskRequest(query, source.scope, sentences, by)
    result = citing.applied(run(ask(source.workspace, source.corpus, request)))
    if file is not None:
        write_table(Grid(by, result.answers).table(), file)
    for note in result.notes:
        warn(note)
    if as_json:
        answers = [answer_json(answer, citing) for answer in result.answers]
        print_json({"answers": answers, "notes": result.notes})
    else:
        for answer in result.answers:
            print_answer(answer, citing)


def answer_json(answer: "Answer", citing: "Citing") -> dict[str, Any]:
    fields = ("document", "start", "end", "text", "score", "citation")
    return {
        "question": answer.question,
        **({} if answer.group is None else {"group": answer.group}),
        "verdict": answer.verdict,
        "sentences": [
            {name: getattr(each, name) for name in fields}
            | {"context": each.context.text if each.context else None}
            | exchange_json(each.quotation, citing)
            for each in answer.sentences
        ],
        "evidence": {
            "sentences": answer.evidence_sentences,
            "documents": answer.evidence_documents,
        },
    }


def exchange_json(quotation: "Quotation", citing: "Citing") -> dict[str, Any]:
    exchange = citing.applied(citing.dialogue.exchange(quotation))
    turns = {"replies_to": exchange.question, "reply": exchange.reply}
    return {key: asdict(turn) for key, turn in turns.items() if turn is not None}


def print_answer(answer: "Answer", citing: "Citing") -> None:
    from yoten.answers.wording import headline

    is_silent = answer.group is not None and answer.verdict == "none"
    say(f"== {' · '.join(filter(None, (answer.question, answer.group)))} ==")
    shown = replace(answer, sentences=()) if is_silent else answer
    say(headline(shown))
    for number, sentence in enumerate(shown.sentences, 1):
        context = f"({one_line(sentence.context.text)}) " if sentence.context else ""
        say(f"{number}. {context}{one_line(sentence.text)}")
        say(f"   [{sentence.citation}]")
        print_exchange(sentence.quotation, citing)


def print_exchange(quotation: "Quotation", citing: "Citing") -> None:
    """A question is shown by its end, and a reply by its start."""
    exchange = citing.applied(citing.dialogue.exchange(quotation))
    if (turn := exchange.question) is not None:
        cut = "…" * (len(turn.text) > _LONGEST_TURN)
        say(f"   In reply to: {cut}{one_line(turn.text[-_LONGEST_TURN:])} [{turn.citation}]")
    if (turn := exchange.reply) is not None:
        cut = "…" * (len(turn.text) > _LONGEST_TURN)
        say(f"   Reply: {one_line(turn.text[:_LONGEST_TURN])}{cut} [{turn.citation}]")
