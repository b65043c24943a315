"""Counting opinions: subjects and their themes, codes, and groups, in one report."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from yoten.analysis.analyser import Analyser
from yoten.analysis.columns import Numbers
from yoten.analysis.query_subjects import with_suggestions
from yoten.corpus.documents import Corpus
from yoten.messages import tr
from yoten.opinions.question import Question
from yoten.opinions.statement import SIGNS
from yoten.points.asking import asked_point
from yoten.points.census import Census, checked
from yoten.points.codes import check_codes
from yoten.points.edits import codes_in
from yoten.points.groups import compare_groups, groups_of
from yoten.points.holdings import Holding
from yoten.points.notes import answer_note, point_note, tally_notes
from yoten.points.quotes import Quoter, said
from yoten.points.remarks import Remarks, remarks_of
from yoten.points.report import CodeCount, OpinionReport, OpinionRequest, Said, Subject, Theme
from yoten.points.subjects import (
    Words,
    about,
    answers_to,
    asked_subjects,
    listed_subjects,
    mentioning,
    question_in,
)
from yoten.points.tally import tally_of
from yoten.work import Progress, Work

MAIN_SUBJECTS = 20
_MOSTLY = 0.5  # of a point's documents, for it to be a theme of the subject that they speak of


def count_opinions(
    analyser: Analyser, corpus: Corpus, request: OpinionRequest
) -> Work[OpinionReport]:
    """With no question, count the main subjects. Here any query names a subject."""
    saved, given = codes_in(analyser.project), {code.name for code in request.codes}
    check_codes([*request.codes, *(code for code in saved if code.name in given)])
    remarks, question, asked = yield from _read(analyser, corpus, request)
    text = remarks.text
    members = groups_of(text, request.grouping)
    tally = yield from tally_of(text, [*saved, *request.codes])
    for name in given.intersection(tally.failures):
        raise tally.failures[name]
    quoter = Quoter(tally, (yield from Census.of(text)))
    notes = [*text.notes, *tally_notes(tally)]
    # A code that is only for this request is no point.
    themes = [h for h in tally.holdings if h.code.name not in given and not h.code.hidden]
    point = None
    if question.qualities and request.question is None:
        point = yield from asked_point(tally, request.query)
        themes = [point, *(each for each in themes if each is not point)]
    listed = asked or (yield from _main_subjects(remarks, question, notes))
    subjects = yield from _subjects(quoter, listed, themes, question)
    if question != Question() or not subjects:
        notes.append(answer_note(remarks, quoter.census, question, asked))
    if point and len(point.statements):
        notes.append(point_note(point, quoter.census))
    groups, group_notes = yield from compare_groups(
        quoter, question, asked, members, request.fast_events
    )
    codes = tuple(_code(quoter, each) for each in tally.own if not each.code.hidden)
    return OpinionReport(
        text.language,
        text.ids_as_given(np.arange(len(text.documents))),
        question,
        quoter.quoted(),
        subjects,
        groups,
        codes,
        (*notes, *group_notes),
        quoter.census.shared_writers,
    )


def list_statements(
    analyser: Analyser, corpus: Corpus, request: OpinionRequest
) -> Work[list[Said]]:
    """Return the question's answers; or every opinion, and the sentences that hold none."""
    remarks, question, asked = yield from _read(analyser, corpus, request)
    numbers = answers_to(remarks, question, asked)
    if question == Question():
        sentences = remarks.statement_sentences
        numbers = np.append(numbers, np.flatnonzero(~np.isin(sentences, sentences[numbers])))
    in_order = numbers[np.lexsort((numbers, remarks.statement_sentences[numbers]))]
    listed = said(remarks, in_order.tolist())
    # Asked about 朝食, a complaint of its bread is given under 朝食.
    return [replace(each, subject=asked[0][0]) for each in listed] if len(asked) == 1 else listed


def statement_at(
    analyser: Analyser, corpus: Corpus, request: OpinionRequest, document: str, offset: int
) -> Work[Said | None]:
    """Return the statement nearest to a place in a sentence, so that it can be corrected."""
    remarks = yield from remarks_of((yield from analyser.in_scope(corpus, request.scope)))
    if (sentence := remarks.text.sentence_at(document, offset)) is None:
        return None
    numbers = np.flatnonzero(remarks.statement_sentences == remarks.text.numbers[sentence])
    begun = numbers[remarks.statement_spans[numbers, 0] <= offset]
    return said(remarks, [int(begun[-1] if len(begun) else numbers[0])])[0]


def _read(
    analyser: Analyser, corpus: Corpus, request: OpinionRequest
) -> Work[tuple[Remarks, Question, list[Words]]]:
    remarks = yield from remarks_of((yield from analyser.in_scope(corpus, request.scope)))
    if request.question is None:
        question = yield from question_in(remarks, request.query)
    else:
        question = with_suggestions(request.question, remarks.parts[0])
    return remarks, question, (yield from asked_subjects(remarks, question))


def _main_subjects(remarks: Remarks, question: Question, notes: list[str]) -> Work[list[Words]]:
    """The last has no words, and stands for the whole."""
    listed = yield from listed_subjects(remarks, question)
    if len(listed) > MAIN_SUBJECTS:
        note = tr(
            "These are the {shown} main subjects of {total}.",
            shown=MAIN_SUBJECTS,
            total=f"{len(listed):,}",
        )
        notes.append(note)
    return [*listed[:MAIN_SUBJECTS], ()]


def _subjects(
    quoter: Quoter, listed: Sequence[Words], points: Sequence[Holding], question: Question
) -> Work[tuple[Subject, ...]]:
    remarks = quoter.remarks
    statements = [about(remarks, words) for words in listed]
    sides = (SIGNS[question.polarity],) if question.polarity else (1, -1)
    themes: list[list[Holding]] = [[] for _ in listed]
    for point in (checked(each) for each in points if each.side in sides):
        shares = [_share(point, each) for each in statements]
        if len(point.statements) and (max(shares) >= _MOSTLY or not question.subjects):
            themes[int(np.argmax(shares)) if max(shares) >= _MOSTLY else -1].append(point)
    subjects = []
    for done, each in enumerate(zip(listed, statements, themes, strict=True)):
        yield Progress(tr("Counting themes"), done, len(listed))
        subjects.append(_subject(quoter, *each, first=points[0] if question.qualities else None))
    if not question.subjects:
        subjects = [each for each in subjects if each.themes or _answer_count(each, question)]
        subjects.sort(key=lambda each: (not each.words, -_answer_count(each, question)))
    return tuple(subjects)


def _code(quoter: Quoter, holding: Holding) -> CodeCount:
    own = quoter.census.count(holding)
    count = quoter.count(quoter.remarks.as_given(checked(holding).statements))
    return CodeCount(own.label, own.code.rule, count, own.shown, own.is_rough)


def _share(point: Holding, statements: Numbers) -> float:
    on_subject = point.statements[np.isin(point.statements, statements, kind="table")]
    documents = np.unique(point.space.remarks.statement_documents[on_subject])
    return len(documents) / max(len(point.documents), 1)


def _answer_count(subject: Subject, question: Question) -> int:
    praising = subject.praise.statements if question.polarity != "negative" else {}
    complaining = subject.complaints.statements if question.polarity != "positive" else {}
    return len(praising.keys() | complaining.keys())


def _subject(
    quoter: Quoter, words: Words, said: Numbers, points: Sequence[Holding], first: Holding | None
) -> Subject:
    remarks, census = quoter.remarks, quoter.census
    # The plainest statements are listed first: they name their subject, and are strong.
    naming, sentences = mentioning(remarks, words), remarks.statement_sentences
    said = remarks.as_given(said)
    is_unnamed = ~np.isin(sentences[said], sentences[naming])
    said = said[np.lexsort((is_unnamed, np.abs(remarks.statement_scores[said]) < 1))]
    themes = []
    for point in points:
        count = quoter.count(point.statements)
        rating = census.mean_rating(count.statements)
        own = census.count(point)
        themes.append(Theme(own.polarity, own.label, count, rating, own.shown, own.is_rough))
    asked = first.code.name if first else None
    themes.sort(key=lambda theme: (theme.polarity, theme.quality != asked, -len(theme.count)))
    everything = np.concatenate([naming, said, *(point.statements for point in points)])
    return Subject(
        words,
        quoter.count(everything, most=1),
        quoter.count(said[remarks.statement_scores[said] > 0]),
        quoter.count(said[remarks.statement_scores[said] < 0]),
        tuple(themes),
    )
