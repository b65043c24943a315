"""How many documents answer an opinion question, in words."""

from yoten.analysis.answering import answering, on_theme
from yoten.analysis.opinions import Opinions
from yoten.messages import tr
from yoten.opinions.qualities import quality_name
from yoten.opinions.question import Question


def answer_notes(opinions: Opinions, question: Question) -> tuple[str, ...]:
    """Say how many documents answer, and how many of them on the themes that were asked for."""
    found = len(opinions.ids_of(answering(opinions, question)))
    themed = len(opinions.ids_of(on_theme(opinions, question)))
    notes = (_how_many_answer(opinions, question, found),)
    if not question.qualities or themed == found:
        return notes
    themes = ", ".join(map(quality_name, question.qualities))
    return (*notes, tr("Of those, on {theme}: {found}.", theme=themes, found=f"{themed:,}"))


def _how_many_answer(opinions: Opinions, question: Question, found: int) -> str:
    subject = ", ".join(question.subjects) or tr("any subject")
    could = opinions.discussing(question.subjects) if question.subjects else opinions.text.documents
    total = len(could)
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
