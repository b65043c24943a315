from dataclasses import replace

import pytest

from tests.builders import corpus_of
from yoten.brief.clippings import comparison_provenance
from yoten.brief.comparing import agreement_lines, method_notes
from yoten.brief.reports import comparison_report
from yoten.corpus.documents import REMOVED
from yoten.export.report_html import plain_text
from yoten.project.project import Project
from yoten.summaries.agreement import agreement_of
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest, Summary, SummarySentence
from yoten.summaries.key_words import Phrase
from yoten.summaries.preparing import prepare
from yoten.summaries.verdicts import answers_to, evidence_for
from yoten.work import finish
from yoten.workspace.face import Workspace

NEWS = corpus_of(
    "The flood broke the wall at Marrow. It was built in 1902 by local masons.",
    "Farmers lost 300 sheep in the flood. The school stayed open all week.",
)


@pytest.fixture
def workspace():
    opened = Workspace(Project.in_memory())
    yield opened
    opened.close()


def phrases(text):
    return tuple(Phrase(word, (word,)) for word in text.split())


def summary(method, *texts):
    sentences = [
        SummarySentence(f"{method} {n}", 0, len(text), text, "", 1, words=phrases(text))
        for n, text in enumerate(texts)
    ]
    return Summary(method, tuple(sentences))


def test_the_same_words_are_one_row_and_the_most_chosen_come_first():
    found = agreement_of(
        [
            summary("blend", "sheep drowned", "flood wall"),
            summary("fstm", "flood wall", "school Flood"),
            Summary("event-lda", failed=True),
            summary("lead", "flood wall", "sheep drowned"),
        ]
    )
    assert [(row.sentence.text, row.methods) for row in found.rows] == [
        ("flood wall", ("blend", "fstm", "lead")),
        ("sheep drowned", ("blend", "lead")),
        ("school Flood", ("fstm",)),
    ]
    assert agreement_lines(found) == [
        "All 3 methods chose the first sentence. All mention flood, wall.",
        "Found by one method only: FSTM (school).",
    ]


def test_what_another_method_says_in_other_words_is_no_lone_find():
    found = agreement_of([summary("blend", "wall broke"), summary("fstm", "broke wall")])
    assert (found.unanimous, found.lone_words) == (0, {})


def test_removed_sentences_are_not_taken_for_one():
    found = agreement_of([summary("blend", REMOVED), summary("fstm", REMOVED)])
    assert (len(found.rows), found.shared_words) == (2, ())


def test_a_row_brings_the_sentence_that_it_leans_on(workspace):
    [lead] = finish(compare(workspace, NEWS, CompareRequest(methods=("lead",)))).summaries
    [leaning] = [each for each in lead.sentences if each.text.startswith("It was")]
    assert leaning.context is None
    [row] = [row for row in agreement_of([lead]).rows if row.spans == (leaning.span,)]
    assert row.sentence.context.text == "The flood broke the wall at Marrow."
    assert Phrase("local masons", ("local", "mason")) in leaning.words


def test_a_note_is_given_once_after_its_methods():
    summaries = [Summary("blend", notes=("Short.",)), Summary("fstm", notes=("Short.",))]
    shared, own = method_notes([summaries[0], replace(summaries[1], converged=False)])
    assert shared == "Blend, FSTM: Short."
    assert own.startswith("FSTM: The fit had not levelled off")


@pytest.mark.parametrize(
    ("query", "verdict", "title"),
    [
        ("How many sheep did farmers lose?", "Answered", "Blend\n"),
        ("Who won the chess olympiad?", "No answer found", "Blend: nearest sentences\n"),
    ],
)
def test_an_export_begins_with_the_verdict(models, workspace, query, verdict, title):
    request = CompareRequest(query, methods=("blend",))
    result = finish(compare(workspace, NEWS, request))
    report = comparison_report(result, comparison_provenance("News", request, result))
    assert report.parts[0].title.startswith(verdict)
    assert title in plain_text(report)
    assert verdict in report.methods[0]


@pytest.mark.parametrize("query", ["breakfast", "What do guests complain about?"])
def test_the_verdicts_count_is_that_of_its_sentences(workspace, query):
    reviews = corpus_of(
        "The breakfast was terrible. The room was lovely.",
        "The bed was awful and the breakfast was cold.",
        "The staff were very friendly.",
        rating=[2, 1, 5],
    )
    prepared = finish(prepare(workspace, reviews, CompareRequest(query)))
    [answer] = finish(answers_to(prepared))
    listed = finish(evidence_for(prepared, answer))
    assert answer.verdict != "none"
    assert answer.evidence_sentences == len(listed) >= 2
    assert answer.evidence_documents == len({each.document for each in listed})
