"""Time the summary methods: a second question, and three methods beside sumy's LexRank.

Each figure is taken through the path that the window uses, with the kernels already compiled.
"""

import argparse
import statistics
from collections.abc import Sequence
from types import SimpleNamespace

from benchmarks.common import arguments, print_table, read_corpus
from benchmarks.topic_corpora import timed
from yoten.corpus.documents import Corpus
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.registry import DEFAULT_METHODS
from yoten.work import finish
from yoten.workspace.warming import warm_up
from yoten.workspace.workspace import Workspace

_HOTEL_QUESTIONS = (
    "朝食",
    "駅からのアクセス",
    "スタッフの対応はどうですか",
    "お風呂の不満は？",
    "駐車場の料金",
    "",
)
_PEER_QUESTIONS = {"reviews/en-opspam.jsonl": "breakfast", "reviews/ja-hotels.jsonl": "朝食"}
_WITHOUT_PARSER = ("word-lda", "fstm", "subtopic")
_PEER_SENTENCES = 1_000


def seconds(
    workspace: Workspace,
    corpus: Corpus,
    query: str,
    methods: Sequence[str] = DEFAULT_METHODS,
) -> float:
    request = CompareRequest(query=query, methods=tuple(methods))
    comparison, taken = timed(finish, compare(workspace, corpus, request))
    for summary in comparison.summaries:
        if not summary.sentences:
            raise SystemExit(f"{summary.method} gave no summary: {summary.notes}")
    return taken


def second_question(options: argparse.Namespace) -> None:
    corpus = read_corpus(options.data / "reviews/ja-hotels.jsonl")
    with Workspace(processes=True) as workspace:
        times = [seconds(workspace, corpus, question) for question in _HOTEL_QUESTIONS]
    first, *later = (round(1000 * each) for each in times)
    print_table(
        ("First question, ms", "Second", "Median of the later ones", "Slowest of them"),
        [(first, later[0], statistics.median(later), max(later))],
    )


def beside_lexrank(options: argparse.Namespace) -> None:
    """Our time includes finding sentences and words. sumy is handed ours, at no charge."""
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.summarizers.lex_rank import LexRankSummarizer

    def row(name: str, question: str) -> tuple[object, ...]:
        documents = read_corpus(options.data / name).documents[:400]
        whole = finish(Workspace().analyse(Corpus(documents)))
        counts = whole.first_sentences[1:].tolist()
        corpus = Corpus(documents[: 1 + sum(count < _PEER_SENTENCES for count in counts)])
        seconds(Workspace(), Corpus(documents[-20:]), question, _WITHOUT_PARSER)  # loads word lists
        workspace = Workspace()
        ours = seconds(workspace, corpus, question, _WITHOUT_PARSER)

        text = finish(workspace.analyse(corpus))
        words = {each.strip(): text.words.names_in(n) for n, each in enumerate(text.sentences)}
        splitter = SimpleNamespace(to_words=words.__getitem__)
        paragraph = Paragraph([Sentence(each, splitter) for each in text.sentences])
        _, theirs = timed(LexRankSummarizer(), ObjectDocumentModel([paragraph]), 5)
        return name, len(text), ours, theirs, theirs / ours

    print_table(
        ("Set", "Sentences", "Three methods, s", "sumy's LexRank, s", "Ratio"),
        (row(*each) for each in _PEER_QUESTIONS.items()),
    )


def main() -> None:
    tables = {"second": second_question, "lexrank": beside_lexrank}
    parser = arguments(__doc__)
    parser.add_argument("--tables", nargs="+", choices=list(tables), default=list(tables))
    options = parser.parse_args()
    finish(warm_up())
    for name in options.tables:
        print(f"\n{name}\n")
        tables[name](options)


if __name__ == "__main__":
    main()
