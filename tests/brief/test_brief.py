from dataclasses import replace

import numpy as np
import pytest

from tests.builders import corpus_of
from yoten.brief.clippings import comparison_provenance, main_findings, with_context
from yoten.brief.editing import BriefEditor
from yoten.brief.reports import brief_report, sourced_report
from yoten.export.brief import MOST_KEPT, Brief, Item, finding
from yoten.export.clippings import Clipping, Passage, Provenance
from yoten.export.tables import Table
from yoten.points.report import Count, OpinionRequest, Theme
from yoten.points.run import count_opinions
from yoten.project.database import ProjectError
from yoten.project.project import Project
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.work import finish

REVIEWS = corpus_of(
    "The room was dirty. The staff were rude.",
    "The room was noisy, but the staff were friendly.",
    "The room was dirty.",
    "The room was lovely.",
)


def editor_of(letters):
    editor = BriefEditor(Project.in_memory())
    for place, letter in enumerate(letters):
        editor.insert(place, Item("note", letter))
    return editor


def letters(editor):
    return "".join(item.text for item in editor.brief.items)


def quoting(documents, **fields):
    passages = tuple(Passage(each.quote(0, len(each.text))) for each in documents)
    return Clipping("Theme", passages, **fields)


@pytest.mark.parametrize(
    ("places", "before", "order", "after"),
    [
        ([0], 2, "bacd", [1]),
        ([1, 3], 0, "bdac", [0, 1]),
        ([0], -1, "abcd", [0]),
        ([2], 9, "abdc", [3]),
    ],
)
def test_moving(places, before, order, after):
    editor = editor_of("abcd")
    assert (list(editor.move(places, before)), letters(editor)) == (after, order)


def test_undo_takes_back_a_whole_gesture_and_a_new_change_ends_redo():
    editor = editor_of("ab")
    for text in ("bx", "bxy"):
        editor.update(1, Item("note", text), "typing")
    editor.remove([0])
    editor.move([0], 0)  # changes nothing, and so is no step
    seen = []
    for step in (editor.undo, editor.undo, editor.redo):
        step()
        seen.append(letters(editor))
    assert seen == ["abxy", "ab", "abxy"]
    editor.rename("Title")
    assert not editor.can_redo


def test_every_kind_of_item_reopens_whole(tmp_path):
    cells = (np.int64(3), np.float32(0.5), float("nan"), True, None, "\x00𠮷")
    table = Clipping(table=Table("t", list("abcdef"), [cells], (1,)))
    origin = Provenance("compare", "Reviews", "All", "why?", (("a", "1"),), 3, "0.1", 1, 4, ("n",))
    with Project.create(tmp_path / "a.yoten") as project:
        editor = BriefEditor(project)
        for clipping in (table, Clipping(png=b"\x89PNG"), quoting(REVIEWS, provenance=origin)):
            editor.insert(9, finding(clipping))
        editor.save()
    with Project.open(tmp_path / "a.yoten") as project:
        first, *rest = BriefEditor(project).brief.items
    assert tuple(rest) == editor.brief.items[1:]
    assert list(first.clipping.table.rows[0]) == [3, 0.5, "nan", "True", None, "\x00𠮷"]


def test_a_brief_that_cannot_be_read_is_not_edited():
    project = Project.in_memory()
    project.keep("brief", {"items": [{"kind": "from a later release"}]})
    with pytest.raises(ProjectError, match="newer version"):
        BriefEditor(project)


def test_a_long_list_keeps_its_count_and_says_what_is_left_out():
    many = corpus_of(*["Loud."] * 1200)
    item = finding(quoting(many, count=1200, out_of=2400))
    [part] = brief_report(Brief(items=(replace(item, shown=(0, 7)),))).parts
    assert len(item.clipping.passages) == MOST_KEPT
    assert [each.quotation.document for each in part.passages] == ["d0", "d7"]
    assert part.tally == "1,200 of 2,400 documents (50.0%)"
    assert part.footnote == "2 quotations of 1,200 are shown."


def test_a_sentence_that_refers_back_is_given_the_one_before():
    corpus = corpus_of(
        "We came late. We met the porters. They were rude. Beds were hard.", "They left."
    )
    first, second = corpus
    quoted = (first.quote(34, 49), first.quote(50, 65), second.quote(0, 10))
    passages = with_context(Clipping(passages=tuple(map(Passage, quoted))), corpus).passages
    assert [each.context for each in passages] == [first.quote(14, 33), None, None]


def test_a_source_is_found_after_renaming_but_never_in_a_document_that_only_shares_its_id():
    project = Project.in_memory()
    project.add_corpus("Old name", corpus_of("Something else."))
    project.add_corpus("New name", REVIEWS)
    clipping = quoting(REVIEWS.documents[:1], provenance=Provenance("compare", "Old name", ""))
    brief = Brief(items=(finding(clipping),))
    assert list(sourced_report(project, brief).documents.values()) == [REVIEWS.documents[0]]
    project.remove_corpus("New name")
    assert not sourced_report(project, brief).documents


def test_the_methods_paragraph_gives_what_it_takes_to_repeat_a_summary(workspace):
    changes = {"word-lda": {"topics": 3}}
    request = CompareRequest("staff", methods=("word-lda", "lead"), seed=41, settings=changes)
    result = finish(compare(workspace, REVIEWS, request))
    chosen = result.summaries[0].sentences[0]
    pinned = replace(result.summaries[0], pinned=(chosen.span,))
    origin = comparison_provenance("Reviews", request, replace(result, summaries=(pinned,)))
    clipping = Clipping("Staff", (Passage(chosen.quotation, method="word-lda"),), provenance=origin)
    [paragraph] = brief_report(Brief(items=(finding(clipping),) * 2)).methods
    for fact in ("“Reviews” (scope: All documents)", "4 documents were", "“staff”", "5 sentences"):
        assert fact in paragraph
    for fact in ("Word LDA", "Topics (K) = 3", "pinned by hand = 1", "seed was 41", origin.version):
        assert fact in paragraph
    other = replace(clipping, provenance=replace(origin, seed=42, query="again"))
    paragraphs = brief_report(Brief(items=(finding(clipping), finding(other)))).methods
    assert [each.partition(":")[0] for each in paragraphs] == ["For “staff”", "For “again”"]


@pytest.mark.parametrize(
    ("query", "counts"),
    [
        ("What do guests dislike?", [(3, 4), (1, 2)]),
        ("What do guests dislike about the room?", [(2, 4), (1, 4)]),
    ],
)
def test_the_main_findings_quote_each_counted_document_once(workspace, query, counts):
    report = finish(count_opinions(workspace, REVIEWS, OpinionRequest(query)))
    subjects, *counted = main_findings(report)
    assert subjects.table.rows[0] == ("room", 4, 1, 3)
    assert [(each.count, each.out_of) for each in counted] == counts
    for each in counted:
        assert (
            len({p.quotation.document for p in each.passages}) == len(each.passages) == each.count
        )


def test_a_counted_clause_is_quoted_with_the_rest_of_its_sentence():
    corpus = corpus_of("We came by car. Sales rose, but only on paper. So we left.", "x, " * 200)
    clauses = (corpus.documents[0].quote(16, 26), corpus.documents[1].quote(30, 31))
    counted = with_context(Clipping("Sales", tuple(map(Passage, clauses)), count=2), corpus)
    quoted = [each.quotation.text for each in counted.passages]
    assert quoted == ["Sales rose, but only on paper.", "x"]


def test_a_subjects_examples_and_themes_lie_within_its_count(workspace):
    report = finish(count_opinions(workspace, REVIEWS, OpinionRequest("What do guests dislike?")))
    room, *others = report.subjects
    everyone = Count({each.sentence.document: (n,) for n, each in enumerate(report.statements)})
    wide = Theme("negative", "Anything", Count(everyone.statements | room.complaints.statements))
    assert len(wide.count) > len(room.complaints)
    widened = replace(report, subjects=(replace(room, themes=(wide,)), *others))
    counted = main_findings(widened)[1]
    assert {each.quotation.document for each in counted.passages} == {*room.complaints.documents}
    assert counted.caption.endswith("No one has checked them. Main themes: Anything 3")
