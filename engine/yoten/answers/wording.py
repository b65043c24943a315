"""A verdict in words, the same in the command, the window and the exports."""

from yoten.answers.run import Answer
from yoten.evidence.verdict import Verdict
from yoten.messages import later, tr, trn

VERDICT_NAMES: dict[Verdict, str] = {
    "answered": later("Answered"),
    "related": later("On the subject, perhaps not the answer"),
    "none": later("No answer found"),
}


def headline(answer: Answer) -> str:
    name, detail = tr(VERDICT_NAMES[answer.verdict]), detail_of(answer)
    return tr("{verdict} · {detail}", verdict=name, detail=detail) if detail else name


def detail_of(answer: Answer) -> str:
    if not answer.sentences:
        return ""
    if answer.verdict == "none":
        return tr("These are only the nearest sentences")
    return trn(
        answer.evidence_sentences,
        "{n} sentence in {documents} bears on this",
        "{n} sentences in {documents} bear on this",
        documents=trn(answer.evidence_documents, "{n} document", "{n} documents"),
    )
