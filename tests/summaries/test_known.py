import pytest

from tests.builders import corpus_of
from yoten.corpus.scope import Scope
from yoten.messages import InputError
from yoten.summaries.compare import compare, summarise
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.explanation import explain
from yoten.summaries.length import Length
from yoten.summaries.preparing import prepare
from yoten.work import finish

OLD = Scope(("batch=old",))
# For each language: what is known, what only says it again, and what is new. Model-written.
NEWS = {
    "en": (
        (
            "The county will shut the recycling centre in September.",
            "Profits at the mill rose sharply last year.",
            "Twelve workers will lose their jobs.",
            "The crash was caused by engine failure.",
        ),
        (
            "In September the recycling centre is to be closed by the county.",
            "Last year the mill saw a steep increase in its profits.",
            "Twelve employees will lose their jobs.",
        ),
        (
            "The county will not shut the recycling centre in September.",
            "The county denied that it will shut the recycling centre in September.",
            "The county will shut the recycling centre in November.",
            "Last year the mill saw a steep fall in its profits.",
            "Thirty workers will lose their jobs.",
            "The crash was caused by pilot error.",
            "The county will shut the recycling centre in September, blaming vandals.",
            "Residents have started a petition about the recycling centre.",
        ),
    ),
    "ja": (
        ("市は来年3月に中央図書館を閉鎖する。", "工場の利益は昨年、大きく増えた。"),
        ("中央図書館は来年3月に市によって閉じられる予定だ。", "昨年、工場は利益を大幅に増やした。"),
        (
            "市は来年3月に中央図書館を閉鎖しない。",
            "市は来年9月に中央図書館を閉鎖する。",
            "昨年、工場は利益を大幅に減らした。",
            "住民は図書館の存続を求めて署名を始めた。",
        ),
    ),
    "zh": (
        ("市政府将于明年3月关闭中央图书馆。", "工厂去年的利润大幅增长。"),
        ("明年3月，中央图书馆将被市政府关停。", "去年，这家工厂的利润增加了很多。"),
        (
            "市政府否认将于明年3月关闭中央图书馆。",
            "工厂去年的利润大幅下降。",
            "居民发起了保留图书馆的联名请愿。",
        ),
    ),
}


def in_batches(old, new, language="en"):
    return corpus_of(*old, *new, language=language, batch=["old"] * len(old) + ["new"] * len(new))


def quoted(comparison):
    return [{each.text for each in summary.sentences} for summary in comparison.summaries]


@pytest.mark.usefixtures("models")
@pytest.mark.parametrize("language", NEWS)
def test_a_paraphrase_is_left_out_and_a_contradiction_is_new(workspace, language):
    known, again, new = NEWS[language]
    request = CompareRequest(
        methods=("lead",), length=Length("sentences", 20), preset="published", known=OLD
    )
    comparison = finish(compare(workspace, in_batches(known, again + new, language), request))
    assert quoted(comparison) == [set(new)]
    assert comparison.restated == len(again)


def test_no_method_and_no_answer_quotes_what_is_known(workspace):
    old = "The ferry terminal will close in September."
    new = "Islanders plan a march to save the ferry terminal."
    corpus = in_batches([old], [f"UPDATE: {old} {new}"])
    methods = ("blend", "word-lda", "fstm", "bm25-mmr", "lead")
    request = CompareRequest("ferry terminal", methods=methods, known=Scope(documents=("d0",)))
    comparison = finish(compare(workspace, corpus, request))
    assert quoted(comparison) == [{new}] * len(methods)
    assert [each.text for each in comparison.answers[0].sentences] == [new]
    prepared = finish(prepare(workspace, corpus, request))
    why = finish(explain(prepared, finish(summarise(prepared, "blend")), "d1", 0))
    assert old in why.reasons.verdict


@pytest.mark.parametrize("new", [[], ["The ferry terminal will close in September."]])
def test_says_so_when_nothing_is_new(workspace, new):
    corpus = in_batches(["The ferry terminal will close in September."], new)
    request = CompareRequest("ferry", methods=("blend",), known=OLD)
    [summary] = finish(compare(workspace, corpus, request)).summaries
    assert (summary.sentences, summary.notes) == ((), ("Nothing is new.",))


def test_the_known_may_lie_outside_the_scope_but_must_exist(workspace):
    old, new = "The ferry terminal will close.", "Islanders plan a protest march."
    corpus = in_batches([old], [old, new])
    request = CompareRequest(scope=Scope(("batch=new",)), methods=("blend",), known=OLD)
    assert quoted(finish(compare(workspace, corpus, request))) == [{new}]
    with pytest.raises(InputError, match="No document is known"):
        finish(compare(workspace, corpus, CompareRequest(known=Scope(("batch=older",)))))
