"""How often `ask` finds the answer, knows when there is none, and stays on the subject.

Settings were chosen on the `tuning` part: every other question, and half of the passages.
"""

import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import Any, TypeAlias

from benchmarks.common import (
    cache_project,
    caching_arguments,
    corpus_of,
    print_table,
    read_rows,
    read_table,
)
from yoten.analysis.text import Text
from yoten.answers.run import Answer, reply
from yoten.corpus.documents import Corpus, Document, Language
from yoten.language.detect import detect_languages
from yoten.work import finish
from yoten.workspace.workspace import Workspace

Row: TypeAlias = dict[str, Any]

LARGE_SETS = ("ja-jaquad", "zh-drcd", "en-xquad", "zh-asked-in-en", "en-asked-in-zh")
CORPORA = ("ja-livedoor", "en-20newsgroups", "zh-csl")
PARTS = ("tuning", "held")
_MEASURES = ("First is right", "Answerable: answered", "Unanswerable: answered", "Absent: none")
_MOST_DOCUMENTS = 300
_PASSAGES, _PASSAGE_SENTENCES, _JOINED_DOCUMENTS = 6, 8, 4


def main() -> None:
    parser = caching_arguments(__doc__)
    parser.add_argument("--part", choices=PARTS, default="held")
    parser.add_argument("--only", choices=("sets", "free", "passages"))
    options = parser.parse_args()
    data, part = options.data, options.part
    with Workspace(cache_project(options.cache)) as workspace:
        if options.only in (None, "sets"):
            print_table(("Set", *_MEASURES), _large_sets(workspace, data, part))
        if options.only in (None, "free"):
            print_table(("Questions", *_MEASURES), _free_questions(workspace, data, part))
        if options.only in (None, "passages"):
            columns = ("Passages of", "Share on the subject", "Sentences on it, of six")
            print_table(columns, (_staying(workspace, data, name, part) for name in CORPORA))


def _large_sets(workspace: Workspace, data: Path, part: str) -> Iterator[Sequence[object]]:
    rows = []
    for name in LARGE_SETS:
        given = json.loads((data / "questions" / f"{name}.json").read_bytes())
        questions = given["questions"][PARTS.index(part) :: 2]
        rows.append(_measures(_asked(workspace, given["documents"], questions)))
        yield name, *rows[-1]
    yield "Mean", *map(mean, zip(*rows, strict=True))


def _free_questions(workspace: Workspace, data: Path, part: str) -> Iterator[Sequence[object]]:
    news = json.loads((data / "questions" / "ja-news.json").read_bytes())
    yield "ja-news", *_measures(_asked(workspace, news["documents"], news["questions"]))
    listed = read_table("free_questions.tsv")
    asked = []
    for name in CORPORA:
        questions = [
            row
            | {"kind": "answered" if row["documents"] else "absent"}
            | {"answers": [{"document": each} for each in row["documents"].split()]}
            for row in listed
            if (row["corpus"], row["part"]) == (name, part)
        ]
        asked += _asked(workspace, _documents(data, name), questions)
    yield "Freely worded", *_measures(asked)


def _documents(data: Path, name: str) -> list[Row]:
    rows = read_rows(data / "clustering" / f"{name}.jsonl")
    return rows[::3] if len(rows) > _MOST_DOCUMENTS else rows


def text_of(workspace: Workspace, documents: Sequence[Row]) -> Text:
    language = Counter(detect_languages([each["text"] for each in documents])).most_common()[0][0]
    return finish(workspace.in_scope(corpus_of(documents, language)))


def _asked(
    workspace: Workspace, documents: Sequence[Row], questions: Sequence[Row]
) -> list[tuple[Row, Answer]]:
    text = text_of(workspace, documents)
    return [(each, finish(reply(text, each["question"], 1))) for each in questions]


def _measures(asked: Sequence[tuple[Row, Answer]]) -> list[float]:
    answerable = [(question, got) for question, got in asked if question["kind"] == "answered"]
    return [
        float(mean(_is_right(question, got) for question, got in answerable)),
        float(mean(got.verdict == "answered" for _, got in answerable)),
        float(mean(got.verdict == "answered" for q, got in asked if q["kind"] != "answered")),
        float(mean(got.verdict == "none" for q, got in asked if q["kind"] == "absent")),
    ]


def _is_right(question: Row, got: Answer) -> bool:
    return got.verdict != "none" and any(
        each["document"] == first.document
        and first.start <= each.get("start", first.start) < first.end
        for each in question["answers"]
        for first in got.sentences[:1]
    )


def joined_passages(
    workspace: Workspace, data: Path, name: str, part: str
) -> Iterator[tuple[Corpus, str, range]]:
    """Yield one long document, a keyword, and the offsets of the passage that it stands for.

    A passage opens a document of its own class, and its keyword is its commonest word that no
    other passage has. Passages are joined with no line break to show where they meet.
    """
    text = text_of(workspace, _documents(data, name)[PARTS.index(part) :: 2])
    language: Language = text.language
    by_class: dict[str, list[list[int]]] = {}
    for number, document in enumerate(text.documents):
        sentences = range(*text.first_sentences[number : number + 2].tolist())
        whole = [each for each in sentences if text.is_whole[each]][:_PASSAGE_SENTENCES]
        if len(whole) > _PASSAGE_SENTENCES // 2:
            by_class.setdefault(document.metadata["label"], []).append(whole)
    chance, gap = random.Random(0), " " if language == "en" else ""
    for _ in range(_JOINED_DOCUMENTS):
        classes = chance.sample(sorted(by_class), min(_PASSAGES, len(by_class)))
        passages = [chance.choice(by_class[each]) for each in classes]
        written = ["".join(" ".join(text.sentence(s).split()) + gap for s in p) for p in passages]
        corpus = Corpus([Document("joined", "".join(written), language)])
        words = [
            Counter(w for s in p for w in text.words.names_in(s) if len(w) > 1) for p in passages
        ]
        for place, own in enumerate(words):
            others = set[str]().union(*words[:place], *words[place + 1 :])
            keyword = next(word for word, _ in own.most_common() if word not in others)
            start = sum(map(len, written[:place]))
            yield corpus, keyword, range(start, start + len(written[place]))


def _staying(workspace: Workspace, data: Path, name: str, part: str) -> Sequence[object]:
    shares, counts = [], []
    for corpus, keyword, passage in joined_passages(workspace, data, name, part):
        sentences = finish(reply(finish(workspace.in_scope(corpus)), keyword, 6)).sentences
        counts.append(sum((each.start + each.end) // 2 in passage for each in sentences))
        shares.append(counts[-1] / max(len(sentences), 1))
    return name, mean(shares), float(mean(counts))


if __name__ == "__main__":
    main()
