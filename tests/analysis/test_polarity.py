"""Adapting, with the real encoder. The texts are model-written."""

from itertools import product

import pytest

from tests.builders import corpus_of
from yoten.analysis import polarity
from yoten.analysis.analyser import KEPT_CORRECTIONS, WHOLE_CORPUS
from yoten.corpus.scope import Scope
from yoten.opinions.corrections import Corrections, StatementCorrection, WordCorrection
from yoten.project.project import Project
from yoten.work import finish
from yoten.workspace.workspace import Workspace

THINGS = ("kettle", "lamp", "printer", "jacket", "camera", "blender", "router", "chair")
PRAISE = ("is excellent", "works perfectly", "is great value", "is lovely", "is very reliable")
BLAME = ("is terrible", "broke after a week", "is useless", "stopped working", "was faulty")
TOLD = ("was ordered on Monday", "comes in blue", "is for my sister", "is in the kitchen")
IMPLIED = "It caught fire within a week."
FACT = "We live in Leeds."
REVIEWS = (
    *(f"The {thing} {said}." for thing, said in product(THINGS, PRAISE + BLAME + TOLD)),
    IMPLIED,
    FACT,
    "The box was made of cardboard.",
    "The box is made of brown cardboard.",
)


def polarities(workspace, texts=REVIEWS, scope=WHOLE_CORPUS):
    opinions = finish(finish(workspace.analyse(corpus_of(*texts), scope)).opinions())
    text = opinions.text
    return {text.sentence(each.sentence): each.polarity for each in opinions.statements}


def test_what_the_words_miss_is_learnt_and_a_fact_stays_neutral(workspace, models):
    found = polarities(workspace)
    assert (found[IMPLIED], found[FACT]) == ("negative", "neutral")
    assert {found[f"The {thing} comes in blue."] for thing in THINGS} == {"neutral"}


def test_without_the_models_the_words_decide(workspace, no_models):
    found = polarities(workspace)
    assert (found[IMPLIED], found["The lamp is terrible."]) == ("neutral", "negative")


def test_an_encyclopedia_has_fewer_opinions_than_its_words_give(workspace, models):
    places = ("Varn", "Olmet", "Tessa", "Kiro", "Brun", "Aldra", "Seph", "Morn", "Ulm", "Pryce")
    facts = (
        "{} was founded in 1204 by the Duke of Saxony.",
        "The army of {} failed to take the fortress in 1631.",
        "{} is the largest city of the province.",
        "The river {} flows north into the Baltic Sea.",
        "The soil of {} is rich in iron oxide.",
        "A plague damaged the economy of {} in the 14th century.",
        "The treaty of {} was signed in 1748.",
        "The population of {} was 48,000 at the last census.",
        "The cathedral of {} dates from the Gothic period.",
        "{} was annexed by Prussia after the war.",
        "The dialect of {} belongs to the Low German group.",
    )
    texts = [" ".join(fact.format(place) for fact in facts) for place in places]
    by_words, adapted = polarities(workspace, texts[:1]), polarities(workspace, texts)
    judged = [fact for fact, found in by_words.items() if found != "neutral"]
    assert sum(adapted[fact] != "neutral" for fact in judged) < len(judged)


def test_a_happy_corpus_keeps_its_one_complaint_and_its_facts(workspace, models):
    texts = [f"My {a} {b}. The {a} {c}." for a, b, c in product(THINGS, PRAISE, PRAISE[:2])]
    found = polarities(workspace, [*texts, f"The lamp is lovely. The cord is short. {FACT}"])
    assert (found["The cord is short."], found[FACT]) == ("negative", "neutral")


@pytest.mark.parametrize("most_encoded", [polarity.MOST_ENCODED, 0])
def test_order_copies_scope_and_store_change_nothing(tmp_path, monkeypatch, models, most_encoded):
    monkeypatch.setattr(polarity, "MOST_ENCODED", most_encoded)
    with Workspace() as fresh:
        expected = polarities(fresh)
        assert polarities(fresh, (*REVIEWS[::-1], *REVIEWS[:9])) == expected
    one = Scope(documents=(f"d{REVIEWS.index(IMPLIED)}",))
    with Workspace(Project.create(tmp_path / "a.yoten")) as first:
        polarities(first, REVIEWS[3:])
        assert polarities(first, scope=one) == {IMPLIED: expected[IMPLIED]}
    monkeypatch.setattr(polarity, "adapted_signs", None)  # so it can only be recalled
    with Workspace(Project.open(tmp_path / "a.yoten")) as later:
        assert polarities(later) == expected


def test_a_correction_carries_to_its_like_and_no_further(workspace, models):
    before, (*_, corrected, alike) = polarities(workspace), REVIEWS
    quotation = corpus_of(*REVIEWS).documents[-2].quote(0, len(corrected))
    correction = StatementCorrection(quotation, "negative")
    workspace.project.keep(KEPT_CORRECTIONS, Corrections(statements=(correction,)))
    assert polarities(workspace) == before | {corrected: "negative", alike: "negative"} != before


def test_the_model_never_overrules_a_corrected_word(workspace, models):
    words = (WordCorrection("terrible", "neutral"), WordCorrection("fire", "positive"))
    workspace.project.keep(KEPT_CORRECTIONS, Corrections(words))
    found = polarities(workspace)
    assert (found["The lamp is terrible."], found[IMPLIED]) == ("neutral", "positive")
