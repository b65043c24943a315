"""`yoten segment`: where each document changes its subject."""

from typing import TYPE_CHECKING, Annotated

import typer

from yoten.cli.options import JsonFlag, reads_source
from yoten.cli.output import one_line, print_json, run, say

if TYPE_CHECKING:
    from yoten.workspace.opening import Source

_PREVIEW_CHARACTERS = 60


def register(app: typer.Typer) -> None:
    app.command("segment")(segment_command)


@reads_source
def segment_command(
    source: "Source",
    line_per_sentence: Annotated[
        bool, typer.Option("--line-per-sentence", help="Take each line as one sentence.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Split each document into segments on one subject, by C99."""
    from yoten.topics.segments import segment_documents

    corpus = source.scope.in_language(source.corpus)
    segments = run(
        segment_documents(source.workspace, source.corpus, source.scope, line_per_sentence)
    )
    if as_json:
        print_json({"documents": [{"id": d.id, "segments": segments[d.id]} for d in corpus]})
        return
    for document in corpus:
        say(f"== {one_line(document.id)} ==")
        for start, end in segments[document.id]:
            text = one_line(document.text[start:end])
            cut = "…" if len(text) > _PREVIEW_CHARACTERS else ""
            say(f"{start:>7}-{end:<7} {text[:_PREVIEW_CHARACTERS]}{cut}")
