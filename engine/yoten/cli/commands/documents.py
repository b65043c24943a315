"""`yoten documents`: what was read, and what was not."""

from typing import TYPE_CHECKING

import typer

from yoten.cli.options import JsonFlag, reads_source
from yoten.cli.output import one_line, print_json, print_table, run, say

if TYPE_CHECKING:
    from yoten.workspace.opening import Source

_PREVIEW_CHARACTERS = 40


def register(app: typer.Typer) -> None:
    app.command("documents")(documents_command)


@reads_source
def documents_command(source: "Source", as_json: JsonFlag = False) -> None:
    """List the documents, their fields, and every file or row that gave none."""
    from yoten.corpus.fields import fields_of
    from yoten.workspace.sentences import sentence_spans

    corpus = source.scope.in_language(source.corpus)
    listed = corpus.documents
    if as_json:
        documents = [
            {
                "id": document.id,
                "title": document.title,
                "language": document.language,
                "text": document.text,
                "metadata": document.metadata,
                "sentences": sentences,
                "source": document.origin.cite(),
                "respondent": document.respondent,
                "question": document.question,
            }
            for document, sentences in zip(listed, run(sentence_spans(listed)), strict=True)
        ]
        skipped = [{"source": item.source, "reason": item.reason} for item in source.skipped]
        print_json({"documents": documents, "skipped": skipped})
        return
    print_table(
        ("Id", "Language", "Characters", "Text"),
        ((d.id, d.language, len(d.text), _opening(d.text)) for d in listed),
    )
    if fields := fields_of(corpus):
        say()
        print_table(
            ("Field", "Kind", "Documents", "Values"),
            ((field.name, field.kind, field.documents, len(field.values)) for field in fields),
        )
    if source.skipped:
        say()
        print_table(("Skipped", "Reason"), ((item.source, item.reason) for item in source.skipped))


def _opening(text: str) -> str:
    line = one_line(text[: 4 * _PREVIEW_CHARACTERS])
    return line if len(line) <= _PREVIEW_CHARACTERS else f"{line[:_PREVIEW_CHARACTERS]}…"
