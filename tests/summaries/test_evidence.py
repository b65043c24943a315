"""What the methods of a comparison are given."""

from dataclasses import replace

import numpy as np
import pytest

from tests.builders import corpus_of, text_of
from yoten.analysis.events import is_parsed
from yoten.corpus.documents import Corpus, Span
from yoten.messages import InputError
from yoten.summaries import gathering
from yoten.summaries.compare import compare, summarise
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.explanation import explain
from yoten.summaries.preparing import prepare
from yoten.work import finish

TOWN = corpus_of(
    "The harbour crane toppled on Monday. The crane had a rusted base. A new crane is on order.",
    "One cafe sells smoked eel. Its terrace faces the lighthouse.",
    "Term began today. Teachers hang up the pictures.",
)
EEL = Span("d1", 0, 26)


def mixed(english, japanese):
    others = corpus_of(*japanese, language="ja")
    return Corpus([*corpus_of(*english), *(replace(d, id=f"j{d.id}") for d in others)])


def test_methods_quote_the_evidence_and_baselines_the_scope(workspace):
    request = CompareRequest("crane", methods=("word-lda", "fstm", "subtopic", "lead"))
    *tuned, lead = finish(compare(workspace, TOWN, request)).summaries
    for summary in tuned:
        assert {sentence.document for sentence in summary.sentences} == {"d0"}
        assert "stops at" in summary.notes[-1]
    assert len({sentence.document for sentence in lead.sentences}) == 3


def test_only_the_evidence_is_parsed(workspace):
    corpus = corpus_of("朝食が美味しい。", "駅が遠い。", "窓から山が見える。", language="ja")
    prepared = finish(prepare(workspace, corpus, CompareRequest("朝食", fast_events=True)))
    assert finish(summarise(prepared, "event-lda")).sentences
    text = prepared.parsed_as_asked(prepared.scope)
    assert [text.sentence(n) for n in range(3) if is_parsed(text, n)] == ["朝食が美味しい。"]


def test_a_sentence_outside_the_evidence_is_explained_and_can_be_pinned(workspace):
    prepared = finish(prepare(workspace, TOWN, CompareRequest("crane")))
    summary = finish(summarise(prepared, "fstm"))
    assert "bear on" in finish(explain(prepared, summary, "d1", 0)).reasons.verdict
    assert finish(explain(prepared, summary, "d0", 0)).in_words
    pinned = finish(summarise(prepared, "fstm", pinned=[EEL]))
    assert {each.span for each in pinned.sentences} == {EEL, *(s.span for s in summary.sentences)}
    assert pinned.topics == summary.topics
    assert finish(explain(prepared, pinned, "d1", 0)).reasons.verdict == "You pinned it."


def test_a_method_works_in_the_language_with_most_evidence(models, workspace):
    japanese = ["橋が崩れた。橋の鋼線が錆びていた。橋は来年に架け替える。"]
    corpus = mixed([each.text for each in TOWN], japanese)
    request = CompareRequest("bridge", methods=("fstm", "lead"))
    fstm, lead = finish(compare(workspace, corpus, request)).summaries
    assert (fstm.language, {each.document for each in fstm.sentences}) == ("ja", {"jd0"})
    assert (lead.language, "left out" in lead.notes[0]) == ("en", True)


@pytest.mark.parametrize("english", [(), ("The breakfast was awful.", "The breakfast was lovely.")])
def test_complaints_are_found_in_any_language_and_praise_is_not(models, workspace, english):
    complaints = ["朝食がまずい。", "朝食が冷たくて残念でした。"]
    others = ["朝食が美味しい。", "部屋が汚い。", "部屋が広くて快適でした。", "朝食は最高でした。"]
    request = CompareRequest("complaints about breakfast")
    prepared = finish(prepare(workspace, mixed(english, [*complaints, *others]), request))
    assert set(prepared.evidence.text.sentences) == {*complaints, *english[:1]}


def test_a_large_overview_reads_an_even_sample_and_says_so(monkeypatch):
    monkeypatch.setattr(gathering, "MOST_SENTENCES", 160)
    material = gathering.overview(text_of(*(f"Hill {n} is steep. " * 10 for n in range(200))))
    assert len(material.text) == 160
    assert np.diff(material.places).max() < 300
    assert "160 of the 2,000" in material.notes[0]


def test_without_the_models_an_absent_word_gives_no_summary(no_models, workspace):
    comparison = finish(compare(workspace, TOWN, CompareRequest("zeppelin")))
    assert comparison.verdict == "none"
    assert not any(each.sentences for each in comparison.summaries)
    assert comparison.summaries[0].notes == ("No sentence bears on the query.",)


def test_a_saved_request_loses_only_the_settings_that_are_gone():
    saved = {"scoring": "tuned", "similarity": "likelihood", "topics": 7}
    request = CompareRequest(settings={"word-lda": saved})
    with pytest.raises(InputError, match="no setting “scoring”"):
        request.check()
    assert request.for_this_release().settings == {"word-lda": {"topics": 7}}
