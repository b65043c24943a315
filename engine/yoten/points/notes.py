"""What a count rests on, and how many documents answer a question, in words."""

from collections.abc import Iterator, Sequence

import numpy as np

from yoten.analysis.text import Text
from yoten.messages import tr, trn
from yoten.opinions.question import Question
from yoten.points.census import Census
from yoten.points.holdings import Holding
from yoten.points.results import PointsReport, PointsRequest
from yoten.points.space import MOST_ENCODED
from yoten.points.subjects import Words, about, answers_to, asked_subjects, mentioning
from yoten.points.tally import Tally
from yoten.points.views import Views, views_of
from yoten.work import Work

_LONG = 10  # sentences, in the average document


def tally_notes(tally: Tally) -> Iterator[str]:
    yield from (note for part in tally.space.remarks.parts for note in part.notes)
    if tally.space.models is None:
        yield tr(
            "The models are not installed, so points go by shared words alone, in each language"
            " apart. Install them with “yoten models install”."
        )
    elif tally.space.remark_mean is None:
        yield tr(
            "With more than {most:,} statements, each is placed by the meanings of its words."
            " That is quicker, and somewhat less accurate.",
            most=MOST_ENCODED,
        )
    for name, cause in tally.failures.items():
        yield tr("The code “{name}” was not applied. {cause}", name=name, cause=cause)


def point_notes(report: PointsReport, request: PointsRequest, census: Census) -> Iterator[str]:
    if report.asked and not report.points[0].count:
        yield tr("No one in this scope was found to say “{point}”.", point=report.points[0].label)
    if request.points and report.suggested and len(report.points) < request.points:
        yield trn(len(report.points), "There is only {n} point.", "There are only {n} points.")
    if any(point.is_rough and point.count for point in report.points):
        yield tr("A rough count is the model's guess. Teach or check it before you report it.")
    if not report.asked and _are_few_and_long(census.text):
        yield tr(
            "Points counts documents, and suits many short answers. For a few long ones, Compare"
            " and Topics tell more."
        )
    if report.respondents < len(report.documents):
        yield tr("Counts are of respondents: one who gave several answers counts once.")
    if request.checked:
        drawn = census.order[: len(request.checked)].tolist()
        if request.checked.keys() != {census.ids[number] for number in drawn}:
            yield tr(
                "The checked documents are not Yoten's sample. The intervals hold only if they"
                " were chosen at random."
            )
        named = {name for made in request.checked.values() for name in made}
        if unknown := sorted(named - {point.id for point in report.points}):
            yield tr("These checked points are not listed: {names}.", names=", ".join(unknown))


def _are_few_and_long(text: Text) -> bool:
    return not text.kind.has_many_voices and len(text) > _LONG * len(text.document_places)


def side_note(request: PointsRequest) -> str:
    if request.polarity == "positive":
        return tr("The question names no subject, so all praise is listed.")
    return tr("The question names no subject, so all complaints are listed.")


def point_note(point: Holding, census: Census) -> str:
    return tr(
        "Those who say “{point}”: {count}.", point=point.code.name, count=census.count(point).shown
    )


def note_on(text: Text, question: Question) -> Work[str]:
    views, census = (yield from views_of(text)), (yield from Census.of(text))
    return answer_note(views, census, question, (yield from asked_subjects(views, question)))


def answer_note(views: Views, census: Census, question: Question, subjects: Sequence[Words]) -> str:
    """Say how many answer, out of those who say anything of the subjects."""
    owners, words = views.statement_documents, tuple(w for each in subjects for w in each)
    found = census.respondents(owners[answers_to(views, question, subjects)])
    could = np.append(about(views, words), mentioning(views, words))
    total = census.respondents(owners[could] if words else np.arange(len(census.ids)))
    subject = ", ".join(each[0] for each in subjects) or tr("any subject")
    if not total:
        return tr("No document in this scope mentions {subject}.", subject=subject)
    fields = {"subject": subject, "found": f"{found:,}", "total": f"{total:,}"}
    if question.polarity == "negative":
        if not found:
            return tr("No complaint about {subject} was found in this scope.", **fields)
        return tr("Complaints about {subject}: {found} of {total} documents.", **fields)
    if question.polarity == "positive":
        if not found:
            return tr("No praise for {subject} was found in this scope.", **fields)
        return tr("Praise for {subject}: {found} of {total} documents.", **fields)
    if not found:
        return tr("No opinion on {subject} was found in this scope.", **fields)
    return tr("Opinions on {subject}: {found} of {total} documents.", **fields)
