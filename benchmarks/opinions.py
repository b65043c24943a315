"""Do opinion questions get real answers, and are factual questions left alone?

    python -m benchmarks.opinions --data DATA [--methods blend] [--parts polarity questions]

Errors were studied on the even rows of each labelled set only, so odd rows are the fair test.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.common import arguments, corpus_of, print_table, read_corpus, read_rows
from yoten.analysis.analyser import WHOLE_CORPUS
from yoten.analysis.opinions import Opinions
from yoten.analysis.query import read_query
from yoten.corpus.documents import Corpus, Document, Language
from yoten.corpus.scope import Scope
from yoten.opinions.corrections import StatementCorrection
from yoten.opinions.question import Question
from yoten.opinions.statement import SIGNS
from yoten.points import edits
from yoten.points.report import OpinionRequest
from yoten.points.run import count_opinions
from yoten.project.project import Project
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest, Comparison
from yoten.summaries.length import Length
from yoten.summaries.registry import DEFAULT_METHODS
from yoten.work import finish
from yoten.workspace.workspace import Workspace

SENTENCES = 6
# Each subject, with the pattern that a sentence must match to be on it.
SUBJECTS = {
    "ja-jrte": {
        "部屋": "部屋|客室",
        "朝食": "朝食|朝ご(はん|飯)",
        "風呂": "風呂|浴場|温泉",
        "スタッフ": "スタッフ|従業員|フロント",
        "食事": "食事|料理",
        "接客": "接客|対応",
    },
    "en-opspam": {
        "room": r"room|suite",
        "staff": r"staff|employee",
        "bed": r"\bbeds?\b|mattress",
        "bathroom": r"bath|shower",
        "service": r"service",
        "location": r"locat",
        "breakfast": r"breakfast",
    },
}
WORDINGS = {
    ("ja", "negative"): ("{}について何が不満か", "{}の悪かった点", "{}で改善すべきところは？"),
    ("ja", "positive"): ("{}の良かった点", "{}のどこが好評ですか", "{}で満足したことを教えて"),
    ("zh", "negative"): ("客人对{}有什么不满？", "{}有哪些缺点", "{}哪里不好"),
    ("zh", "positive"): ("大家喜欢{}的哪些方面？", "{}的优点", "对{}的好评"),
    ("en", "negative"): (
        "What do guests complain about regarding the {}?",
        "What was wrong with the {}?",
        "What didn't people like about the {}?",
    ),
    ("en", "positive"): (
        "What do guests like about the {}?",
        "Praise for the {}",
        "What was good about the {}?",
    ),
}
# Reviews in ja-hotels that complain of breakfast. Model-labelled, and not exhaustive.
BREAKFAST_THEMES = {
    "variety": ("00071", "00142", "00210", "00328", "00427"),
    "crowding": ("00008", "00275", "00480"),
    "running out": ("00010", "00265", "00404"),
    "hours": ("00409", "00427", "00501"),
    "other": ("00154", "00302", "00410"),
}
BREAKFAST_QUESTION = "朝食について何が不満か"


def summarised(
    workspace: Workspace,
    corpus: Corpus,
    query: str,
    method: str = "blend",
    scope: Scope = WHOLE_CORPUS,
) -> Comparison:
    request = CompareRequest(query, scope, (method,), Length("sentences", SENTENCES))
    return finish(compare(workspace, corpus, request))


def read(workspace: Workspace, corpus: Corpus) -> Opinions:
    return finish(finish(workspace.analyse(corpus)).opinions())


def polarity_scores(opinions: Opinions) -> list[float]:
    """The share of documents right on even and on odd rows, and the share called neutral."""
    text = opinions.text
    found = np.sign(np.bincount(text.sentence_documents, opinions.sentence_scores))
    right = found == [SIGNS[document.metadata["label"]] for document in text.documents]
    right = right[np.argsort(text.document_places)]  # as the file has them
    return [float(each.mean()) for each in (right[::2], right[1::2], right, found == 0)]


POLARITY_COLUMNS = ("Even rows", "Odd rows", "All", "Called neutral (counted wrong)")


def polarity(workspace: Workspace, data: Path, _methods: Sequence[str]) -> None:
    corpora = {name: read_corpus(data / "reviews" / f"{name}.jsonl") for name in SUBJECTS}
    rows = ((name, *polarity_scores(read(workspace, corpus))) for name, corpus in corpora.items())
    print_table(("Polarity", *POLARITY_COLUMNS), rows)


def other_subjects(workspace: Workspace, _data: Path, _methods: Sequence[str]) -> None:
    lines = Path(__file__).with_name("opinion_checks.tsv").read_text(encoding="utf-8").splitlines()
    checks = [line.split("\t") for line in lines if not line.startswith("#")]

    def row(batch: str, language: Language) -> tuple[object, ...]:
        own = [check[2:] for check in checks if check[:2] == [batch, language]]
        documents = (Document(str(n), text, language) for n, (_, _, text) in enumerate(own))
        opinions = read(workspace, Corpus(documents))
        right = reversed_ = 0
        for number, (label, subject, _) in enumerate(own):
            about = [n for n in opinions.about([subject]) if opinions.id_of(n) == str(number)]
            sign = np.sign(sum(opinions.statements[n].score for n in about))
            wanted = {"positive": 1, "negative": -1}.get(label, 0)
            right += sign == wanted
            reversed_ += sign * wanted < 0
        return batch, language, len(own), float(right / len(own)), float(reversed_ / len(own))

    languages: tuple[Language, ...] = ("ja", "en", "zh")
    columns = ("Other subjects", "Language", "Sentences", "Right on the subject", "Reversed")
    batches = ("studied", "fresh", "later")
    print_table(columns, (row(batch, language) for batch in batches for language in languages))


def questions(workspace: Workspace, data: Path, methods: Sequence[str]) -> None:
    def rows() -> Iterator[tuple[object, ...]]:
        for name, subjects in SUBJECTS.items():
            whole = read_corpus(data / "reviews" / f"{name}.jsonl")
            for part, corpus in (("all", whole), ("odd", Corpus(whole.documents[1::2]))):
                for method in methods if part == "all" else ("blend",):
                    complaints, praise = (
                        hit_rate(workspace, corpus, subjects, method, label)
                        for label in ("negative", "positive")
                    )
                    yield name, part, method, complaints, praise, (complaints + praise) / 2

    print_table(("Questions", "Rows", "Method", "Complaints", "Praise", "Both"), rows())


def hit_rate(
    workspace: Workspace, corpus: Corpus, subjects: dict[str, str], method: str, label: str
) -> float:
    """A hit is on the subject, and from a review with the asked label that is not yet quoted."""
    labelled = {document.id for document in corpus if document.metadata["label"] == label}
    hits = []
    for subject, pattern in subjects.items():
        for wording in WORDINGS[corpus.documents[0].language, label]:
            (summary,) = summarised(workspace, corpus, wording.format(subject), method).summaries
            on_subject = {
                s.document for s in summary.sentences if re.search(pattern, s.text.lower())
            }
            hits.append(len(on_subject & labelled))
    return sum(hits) / (SENTENCES * len(hits))


def hotels(workspace: Workspace, data: Path, _methods: Sequence[str]) -> None:
    corpus = read_corpus(data / "reviews" / "ja-hotels.jsonl")
    rows = (row for check in (_breakfast, _rooms, _overview) for row in check(workspace, corpus))
    print_table(("ja-hotels", "Found", "Wanted"), [*rows, *_correction(corpus)])


def _breakfast(workspace: Workspace, corpus: Corpus) -> Iterator[tuple[object, ...]]:
    listed = {review for reviews in BREAKFAST_THEMES.values() for review in reviews}
    (summary,) = summarised(workspace, corpus, BREAKFAST_QUESTION).summaries
    quoted = {sentence.document for sentence in summary.sentences}
    themes = [name for name, reviews in BREAKFAST_THEMES.items() if quoted.intersection(reviews)]
    yield "Breakfast sentences from the listed reviews", len(quoted & listed), "5 of 6"
    yield "Their themes, besides other", len({*themes} - {"other"}), 3
    (subject,) = finish(
        count_opinions(workspace, corpus, OpinionRequest(BREAKFAST_QUESTION))
    ).subjects
    yield "Listed reviews counted", len(listed & subject.complaints.statements.keys()), "13 of 16"
    yield "Other reviews counted", len(subject.complaints.statements.keys() - listed), ""


def _rooms(workspace: Workspace, corpus: Corpus) -> Iterator[tuple[object, ...]]:
    good, bad = (
        {sentence.text for sentence in summarised(workspace, corpus, query).summaries[0].sentences}
        for query in ("部屋の良かった点", "部屋の悪かった点")
    )
    yield f"Sentences shared by {len(good)} good and {len(bad)} bad points", len(good & bad), 0
    content = ("00103", "00104", "00106")  # each praises breakfast, and none complains of it
    result = summarised(workspace, corpus, BREAKFAST_QUESTION, scope=Scope(documents=content))
    yield (
        f"Sentences where none complains: {result.notes[0]}",
        len(result.summaries[0].sentences),
        0,
    )


def _overview(workspace: Workspace, corpus: Corpus) -> Iterator[tuple[object, ...]]:
    sentences = summarised(workspace, corpus, "").summaries[0].sentences
    opinions = read(workspace, corpus)
    chosen = {opinions.text.sentence_at(each.document, each.start) for each in sentences}
    statements = [each for each in opinions.statements if each.sentence in chosen]
    yield "Overview: different reviews", len({s.document for s in sentences}), 6
    baths = sum(bool(re.search("風呂|浴場|温泉", sentence.text)) for sentence in sentences)
    yield "Overview: sentences on the baths", baths, "1 or more"
    complaints = {
        statement.sentence for statement in statements if statement.polarity == "negative"
    }
    yield "Overview: sentences read as complaints", len(complaints), "1 or more"


def _correction(corpus: Corpus) -> Iterator[tuple[object, ...]]:
    """Withdraw one review's complaint, and see the count and its list both lose that review."""
    request = OpinionRequest(question=Question(("朝食",), "negative"))
    with Workspace() as workspace:
        before = finish(count_opinions(workspace, corpus, request))
        review, numbers = next(iter(before.subjects[0].complaints.statements.items()))
        for number in numbers:
            correction = StatementCorrection(before.statements[number].quotation, "neutral")
            edits.correct(workspace.project, correction)
        after = finish(count_opinions(workspace, corpus, request))
    old, new = (report.subjects[0].complaints for report in (before, after))
    listed = {after.statements[first].sentence.document for first, *_ in new.statements.values()}
    yield "Count after one correction", len(new), len(old) - 1
    yield "Reviews listed after it, less the corrected one", len(listed - {review}), len(old) - 1


def factual(workspace: Workspace, data: Path, _methods: Sequence[str]) -> None:
    """A query that is not read as asking for opinions cannot change a summary's score."""

    def rows() -> Iterator[tuple[object, ...]]:
        for path in sorted((data / "summaries").glob("*.jsonl")):
            tasks, narrowed, counted = read_rows(path), 0, 0
            for task in tasks:
                corpus = corpus_of(task["documents"], task["language"])
                analysis = finish(workspace.analyse(corpus))
                narrowed += finish(read_query(analysis, task["query"] or "")).question is not None
                counted += len(analysis.documents) > 1 and analysis.kind.is_mostly_opinions
            yield path.stem, len(tasks), narrowed, counted

    print_table(
        ("Factual set", "Tasks", "Queries narrowed", "With counts beside sentences"), rows()
    )


PARTS: dict[str, Callable[[Workspace, Path, Sequence[str]], None]] = {
    "polarity": polarity,
    "other-subjects": other_subjects,
    "questions": questions,
    "hotels": hotels,
    "factual": factual,
}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--methods", nargs="+", default=list(DEFAULT_METHODS))
    parser.add_argument("--cache", type=Path, help="a project file that keeps parsed sentences")
    options = parser.parse_args()
    project = None
    if options.cache:
        project = (Project.open if options.cache.exists() else Project.create)(options.cache)
    with Workspace(project) as workspace:
        for part in options.parts:
            PARTS[part](workspace, options.data, options.methods)
            print()


if __name__ == "__main__":
    main()
