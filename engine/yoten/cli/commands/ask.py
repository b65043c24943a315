"""`yoten ask`: the sentences that answer a question, and whether they do."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from yoten.cli.options import JsonFlag, QueryOption, reads_source
from yoten.cli.output import one_line, print_json, run, say, warn

if TYPE_CHECKING:
    from yoten.answers.run import Answer
    from yoten.workspace.opening import Source


def register(app: typer.Typer) -> None:
    app.command("ask")(ask_command)


@reads_source
def ask_command(
    source: "Source",
    query: QueryOption,
    sentences: Annotated[int, typer.Option(help="At most this many for each question.")] = 3,
    as_json: JsonFlag = False,
) -> None:
    """Answer questions in any of the three languages, or say that there is no answer."""
    from yoten.answers.run import AskRequest, ask

    result = run(ask(source.workspace, source.corpus, AskRequest(query, source.scope, sentences)))
    for note in result.notes:
        warn(note)
    if as_json:
        print_json({"answers": list(map(answer_json, result.answers)), "notes": result.notes})
    else:
        for answer in result.answers:
            print_answer(answer)


def answer_json(answer: "Answer") -> dict[str, Any]:
    fields = ("document", "start", "end", "text", "score", "citation")
    return {
        "question": answer.question,
        "verdict": answer.verdict,
        "sentences": [
            {name: getattr(each, name) for name in fields}
            | {"context": each.context.text if each.context else None}
            for each in answer.sentences
        ],
        "evidence": {
            "sentences": answer.evidence_sentences,
            "documents": answer.evidence_documents,
        },
    }


def print_answer(answer: "Answer") -> None:
    from yoten.answers.wording import headline

    say(f"== {answer.question} ==")
    say(headline(answer))
    for number, sentence in enumerate(answer.sentences, 1):
        context = f"({one_line(sentence.context.text)}) " if sentence.context else ""
        say(f"{number}. {context}{one_line(sentence.text)}")
        say(f"   [{sentence.citation}]")
