"""Counting opinions: subjects and their themes, codes, and groups, in one report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from yoten.analysis.analyser import Analyser
from yoten.analysis.answering import answering
from yoten.analysis.query import plain_query
from yoten.analysis.query_subjects import main_subjects, with_suggestions
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus
from yoten.messages import InputError, tr
from yoten.opinions.qualities import GENERAL
from yoten.opinions.question import Question
from yoten.points.codes import Code, Coder
from yoten.points.edits import check_codes, codes_in
from yoten.points.groups import compare_groups, groups_of
from yoten.points.notes import answer_notes
from yoten.points.quotes import Quoter, said
from yoten.points.report import (
    CodeCount,
    OpinionReport,
    OpinionRequest,
    Said,
    Subject,
    Theme,
)
from yoten.points.themes import grouped_subjects, mean_rating, themes_among
from yoten.work import Progress, Work

MAIN_SUBJECTS = 20


def count_opinions(
    analyser: Analyser, corpus: Corpus, request: OpinionRequest
) -> Work[OpinionReport]:
    """With no question, count the main subjects. Here any query names a subject."""
    saved_codes = codes_in(analyser.project)
    check_codes([*saved_codes, *request.codes])
    text = yield from _analysed(analyser, corpus, request)
    members = groups_of(text, request.grouping)
    opinions = yield from text.opinions()
    question = yield from _question(text, request)
    quoter = Quoter(opinions)
    subjects, subject_notes = yield from _subjects(quoter, question, text.kind.ratings)
    groups, group_notes = yield from compare_groups(text, quoter, question, members)
    codes, code_notes = yield from _codes(quoter, saved_codes, request.codes)
    is_overview = question == Question() and subjects
    answered = () if is_overview else answer_notes(opinions, question)
    return OpinionReport(
        text.language,
        text.ids_as_given(np.arange(len(text.documents))),
        question,
        quoter.quoted(),
        subjects,
        groups,
        codes,
        (*text.notes, *opinions.notes, *answered, *subject_notes, *group_notes, *code_notes),
    )


def list_statements(
    analyser: Analyser, corpus: Corpus, request: OpinionRequest
) -> Work[list[Said]]:
    """Return the question's answers; or every opinion, and the sentences that hold none."""
    text = yield from _analysed(analyser, corpus, request)
    opinions = yield from text.opinions()
    question = yield from _question(text, request)
    numbers = answering(opinions, question)
    if question == Question():
        judging = opinions.statements.sentences[numbers]
        numbers += np.flatnonzero(~np.isin(opinions.statements.sentences, judging)).tolist()
    listed = [said(opinions, number) for number in opinions.as_given(sorted(numbers))]
    # Asked about 朝食, a complaint of its bread is given under 朝食.
    if len(asked := grouped_subjects(opinions, question.subjects)) == 1:
        return [replace(each, subject=asked[0][0]) for each in listed]
    return listed


def statement_at(
    analyser: Analyser, corpus: Corpus, request: OpinionRequest, document: str, offset: int
) -> Work[Said | None]:
    """Return the statement nearest to a place in a sentence, so that it can be corrected."""
    opinions = yield from (yield from _analysed(analyser, corpus, request)).opinions()
    if (sentence := opinions.text.sentence_at(document, offset)) is None:
        return None
    numbers = opinions.statements.in_sentence(sentence)
    begun = [number for number in numbers if opinions.statements[number].start <= offset]
    return said(opinions, max(begun, default=numbers[0]))


def _analysed(analyser: Analyser, corpus: Corpus, request: OpinionRequest) -> Work[Text]:
    return analyser.analyse(corpus, request.scope, request.query, request.fast_events)


def _question(text: Text, request: OpinionRequest) -> Work[Question]:
    if request.question is not None:
        return with_suggestions(request.question, (yield from text.opinions()))
    return (yield from plain_query(text, request.query).as_question(text))


def _subjects(
    quoter: Quoter, question: Question, ratings: Mapping[str, float]
) -> Work[tuple[tuple[Subject, ...], list[str]]]:
    opinions, notes = quoter.opinions, []
    listed = grouped_subjects(opinions, question.subjects)
    if not listed:
        listed = main_subjects(opinions, answering(opinions, question))
        if len(listed) > MAIN_SUBJECTS:
            notes.append(
                tr(
                    "These are the {shown} main subjects of {total}.",
                    shown=MAIN_SUBJECTS,
                    total=f"{len(listed):,}",
                )
            )
        listed = [*listed[:MAIN_SUBJECTS], ()]
    subjects = []
    for done, words in enumerate(listed):
        yield Progress(tr("Counting themes"), done, len(listed))
        subjects.append(_subject(quoter, words, question, ratings))
    if not question.subjects:
        subjects = [subject for subject in subjects if subject.themes]
        subjects.sort(key=lambda each: (not each.words, -_answer_count(each, question)))
    return tuple(subjects), notes


def _answer_count(subject: Subject, question: Question) -> int:
    praising = subject.praise.statements if question.polarity != "negative" else {}
    complaining = subject.complaints.statements if question.polarity != "positive" else {}
    return len(praising.keys() | complaining.keys())


def _subject(
    quoter: Quoter, words: tuple[str, ...], question: Question, ratings: Mapping[str, float]
) -> Subject:
    opinions = quoter.opinions
    about = opinions.about(words) if words else opinions.about_the_whole
    # The plainest statements are listed first: they name their subject, and are strong.
    naming, statements = opinions.sentences_naming(words), opinions.statements
    about = sorted(
        opinions.as_given(about),
        key=lambda n: (statements.strengths[n] < 1, statements.sentences[n] not in naming),
    )
    themes = []
    for (polarity, quality), numbers in themes_among(opinions, about).items():
        if question.polarity in (None, polarity):
            count = quoter.count(numbers)
            themes.append(Theme(polarity, quality, count, mean_rating(count.statements, ratings)))
    themes.sort(key=lambda theme: (theme.quality == GENERAL, -len(theme.count)))
    themes.sort(key=lambda theme: (theme.polarity, theme.quality not in question.qualities))
    return Subject(
        words,
        quoter.count([*opinions.mentioning(words), *about], most=1),
        quoter.count(n for n in about if statements.signs[n] > 0),
        quoter.count(n for n in about if statements.signs[n] < 0),
        tuple(themes),
    )


def _codes(
    quoter: Quoter, saved: Sequence[Code], given: Sequence[Code]
) -> Work[tuple[tuple[CodeCount, ...], list[str]]]:
    coder, codes = Coder(quoter.opinions), (*saved, *given)
    counted, notes = [], []
    for done, code in enumerate(codes):
        yield Progress(tr("Applying codes"), done, len(codes))
        try:
            evidence = coder.evidence(code)
        except InputError as error:
            if code in given:
                raise
            # A saved code may name a theme that only another corpus has. It must stay editable.
            notes.append(
                tr("The code “{name}” was not applied. {cause}", name=code.name, cause=error)
            )
            evidence = []
        counted.append(
            CodeCount(code.name, code.rule, quoter.count(quoter.opinions.as_given(evidence)))
        )
    return tuple(counted), notes
