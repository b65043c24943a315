"""Counting opinions: subjects and their themes, codes, and groups, in one report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from yoten.analysis.analysis import Analysis
from yoten.analysis.answering import answering
from yoten.analysis.query_subjects import question_of, with_suggestions
from yoten.analysis.statements import Opinions
from yoten.corpus.documents import Corpus
from yoten.messages import InputError, tr
from yoten.opinions.qualities import GENERAL
from yoten.opinions.question import Question
from yoten.opinions.question_wording import read_wording
from yoten.points.codes import Code, Coder
from yoten.points.edits import check_codes, codes_in
from yoten.points.focusing import answer_notes, opinions_of, ratings_of
from yoten.points.groups import compare_groups, groups_of
from yoten.points.quotes import Quoter, said
from yoten.points.report import (
    CodeCount,
    OpinionReport,
    OpinionRequest,
    Said,
    Subject,
    Theme,
)
from yoten.points.themes import grouped_subjects, main_subjects, mean_rating, themes_among
from yoten.work import Progress, Work
from yoten.workspace.workspace import Workspace

MAIN_SUBJECTS = 20


def count_opinions(
    workspace: Workspace, corpus: Corpus, request: OpinionRequest
) -> Work[OpinionReport]:
    """With no question, count the main subjects. Here any query names a subject."""
    saved_codes = codes_in(workspace.project)
    check_codes([*saved_codes, *request.codes])
    analysis = yield from _analysed(workspace, corpus, request)
    members = groups_of(analysis, request.grouping)
    opinions = yield from opinions_of(analysis)
    question = _question(analysis, opinions, request)
    quoter = Quoter(opinions)
    subjects, subject_notes = yield from _subjects(
        quoter, question, (yield from ratings_of(analysis))
    )
    groups, group_notes = yield from compare_groups(analysis, quoter, question, members)
    codes, code_notes = yield from _codes(quoter, saved_codes, request.codes)
    is_overview = question == Question() and subjects
    answered = () if is_overview else answer_notes(opinions, question)
    return OpinionReport(
        analysis.text.language,
        tuple(document.id for document in analysis.text.documents),
        question,
        quoter.quoted(),
        subjects,
        groups,
        codes,
        (*analysis.notes, *answered, *subject_notes, *group_notes, *code_notes),
    )


def list_statements(
    workspace: Workspace, corpus: Corpus, request: OpinionRequest
) -> Work[list[Said]]:
    """Return the question's answers; or every opinion, and the sentences that hold none."""
    analysis = yield from _analysed(workspace, corpus, request)
    opinions = yield from opinions_of(analysis)
    question = _question(analysis, opinions, request)
    numbers = answering(opinions, question)
    if question == Question():
        judging = {opinions.statements[number].sentence for number in numbers}
        numbers += (n for n, each in enumerate(opinions.statements) if each.sentence not in judging)
    listed = [said(opinions, number) for number in sorted(numbers)]
    # Asked about 朝食, a complaint of its bread is given under 朝食.
    if len(asked := grouped_subjects(opinions, question.subjects)) == 1:
        return [replace(each, subject=asked[0][0]) for each in listed]
    return listed


def statement_at(
    workspace: Workspace, corpus: Corpus, request: OpinionRequest, document: str, offset: int
) -> Work[Said | None]:
    """Return the statement nearest to a place in a sentence, so that it can be corrected."""
    opinions = yield from opinions_of((yield from _analysed(workspace, corpus, request)))
    if (sentence := opinions.text.sentence_at(document, offset)) is None:
        return None
    numbers = opinions.in_sentence(sentence)
    begun = [number for number in numbers if opinions.statements[number].start <= offset]
    return said(opinions, max(begun, default=numbers[0]))


def _analysed(workspace: Workspace, corpus: Corpus, request: OpinionRequest) -> Work[Analysis]:
    return workspace.analyse(corpus, request.scope, request.query, request.fast_events)


def _question(analysis: Analysis, opinions: Opinions, request: OpinionRequest) -> Question:
    if request.question is not None:
        return with_suggestions(request.question, opinions)
    query, text = analysis.query(request.query), analysis.text
    return question_of(read_wording(query.text, text.language, text.vocabulary), opinions)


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
        about, key=lambda n: (statements[n].strength < 1, statements[n].sentence not in naming)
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
        quoter.count(n for n in about if statements[n].polarity == "positive"),
        quoter.count(n for n in about if statements[n].polarity == "negative"),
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
        counted.append(CodeCount(code.name, code.rule, quoter.count(evidence)))
    return tuple(counted), notes
