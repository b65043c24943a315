"""How far the verdict `answered` can be trusted, on freely worded questions over loose text.

Settings were chosen on the corpora of the `tuning` part, and the `held` part has others.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path

from benchmarks.common import (
    cache_project,
    caching_arguments,
    print_table,
    read_rows,
    read_table,
)
from benchmarks.questions import PARTS, Row, text_of
from yoten.analysis.text import Text
from yoten.answers.run import Answer, reply
from yoten.work import finish
from yoten.workspace.workspace import Workspace

_MEASURES = (
    "`answered` is right",
    "Answerable: rightly `answered`",
    "Answerable: first is right",
    "Unanswerable: `answered`",
    "Absent: `none`",
)


def main() -> None:
    parser = caching_arguments(__doc__)
    parser.add_argument("--part", choices=PARTS, default="held")
    options = parser.parse_args()
    with Workspace(cache_project(options.cache)) as workspace:
        print_table(("Corpus", *_MEASURES), _rows(workspace, options.data, options.part))


def _rows(workspace: Workspace, data: Path, part: str) -> Iterator[Sequence[object]]:
    everything = []
    for name, text, questions in corpora(workspace, data, part):
        asked = [(each, finish(reply(text, each["question"], 1))) for each in questions]
        everything += asked
        yield name, *_measures(asked)
    yield "All", *_measures(everything)


def corpora(workspace: Workspace, data: Path, part: str) -> Iterator[tuple[str, Text, list[Row]]]:
    by_corpus = defaultdict(list)
    for row in read_table("verdict_questions.tsv"):
        if row["part"] == part:
            by_corpus[row["corpus"]].append(row)
    for name, questions in by_corpus.items():
        yield name, text_of(workspace, _documents(data, name)), questions


def _documents(data: Path, name: str) -> list[Row]:
    """A corpus is one of the shipped samples, a file of the data, or a summary task's meeting."""
    if (sample := files("yoten_resources") / "samples" / name).is_dir():
        texts = sorted((each.name, each.read_text(encoding="utf-8")) for each in sample.iterdir())
        return [{"id": file, "text": text} for file, text in texts]
    if path := next(data.glob(f"*/{name}.jsonl"), None):
        return read_rows(path)
    tasks = (task for path in data.glob("summaries/*sum.jsonl") for task in read_rows(path))
    return next(list(task["documents"]) for task in tasks if task["id"] == name)


def _measures(asked: Sequence[tuple[Row, Answer]]) -> list[str]:
    answered = [_is_right(row, got) for row, got in asked if got.verdict == "answered"]
    answerable = [(_is_right(row, got), got.verdict) for row, got in asked if row["answer"]]
    counts = (
        answered,
        [is_right and verdict == "answered" for is_right, verdict in answerable],
        [is_right and verdict != "none" for is_right, verdict in answerable],
        [got.verdict == "answered" for row, got in asked if not row["answer"]],
        [got.verdict == "none" for row, got in asked if row["kind"] == "absent"],
    )
    return [f"{sum(each)} of {len(each)}" for each in counts]


def _is_right(row: Row, got: Answer) -> bool:
    first = " ".join(got.sentences[0].text.split()) if got.sentences else ""
    return bool(row["answer"] and re.search(row["answer"], first, re.IGNORECASE))


if __name__ == "__main__":
    main()
