"""What the documents imported since some moment add to each question."""

from dataclasses import dataclass, field, replace

from yoten.answers.run import Answer
from yoten.answers.wording import VERDICT_NAMES
from yoten.brief.clippings import method_name
from yoten.corpus.documents import Corpus
from yoten.corpus.scope import Scope
from yoten.evidence.finding import words_only_notes
from yoten.evidence.verdict import Verdict
from yoten.export.clippings import Clipping, Passage
from yoten.export.tables import Table
from yoten.messages import InputError, tr, trn
from yoten.project.imports import imported_before, later_imports
from yoten.summaries.compare import summarise
from yoten.summaries.comparison import CompareRequest, SummarySentence
from yoten.summaries.preparing import prepare
from yoten.summaries.verdicts import answers_to, evidence_for
from yoten.work import Progress, Work
from yoten.workspace.workspace import Workspace

_METHOD = "blend"


@dataclass(frozen=True)
class NewsRequest:
    """Projects store this and `News`, so fields are only added."""

    query: str = ""  # a question on each line
    scope: Scope = field(default_factory=Scope)
    since: str = ""  # the moment of the first import that is new. Empty for the latest


@dataclass(frozen=True)
class Update:
    before: Verdict  # on the known documents alone
    after: Answer  # of them all
    # How many of `after`'s documents are known. A run on the known alone is no measure of that:
    # evidence is cut by its best sentence, so a better answer would make the count fall.
    known: int
    sentences: tuple[SummarySentence, ...]  # what the new ones add
    restated: int = 0

    @property
    def question(self) -> str:
        return self.after.question

    @property
    def verdicts(self) -> str:
        return _moved(*(tr(VERDICT_NAMES[each]) for each in (self.before, self.after.verdict)))

    def describe(self) -> str:
        counts = (f"{each:,}" for each in (self.known, self.after.evidence_documents))
        parts = [tr("Documents that bear on this: {moved}", moved=_moved(*counts))]
        if not self.sentences:
            parts.insert(0, tr("Nothing new was found"))
        if self.restated:
            again = trn(self.restated, "{n} sentence only restates", "{n} sentences only restate")
            parts.append(again)
        return " · ".join(parts)

    def clipping(self) -> Clipping:
        passages = tuple(Passage(each.quotation, each.context) for each in self.sentences)
        title = tr("What is new: {question}", question=self.question)
        return Clipping(title, passages, caption=f"{self.verdicts} · {self.describe()}")


@dataclass(frozen=True)
class News:
    updates: tuple[Update, ...]
    known: int  # documents in the scope
    new: int
    notes: tuple[str, ...] = ()

    def describe(self) -> str:
        counts = {"new": f"{self.new:,}", "known": f"{self.known:,}"}
        return tr("Documents: {new} new, {known} known", **counts)

    def method_notes(self) -> tuple[str, ...]:
        counts = {"new": f"{self.new:,}", "known": f"{self.known:,}"}
        return tr("The documents were {new} new and {known} known.", **counts), *self.notes

    def table(self) -> Table:
        columns = (tr("Question"), tr("New sentences"), tr("Known documents"), tr("With the new"))
        rows = [
            (
                each.question,
                len(each.sentences),
                each.known,
                each.after.evidence_documents,
                each.verdicts,
            )
            for each in self.updates
        ]
        return Table(tr("What is new"), (*columns, tr("Verdict")), rows)


def find_news(workspace: Workspace, corpus: Corpus, request: NewsRequest) -> Work[News]:
    scope = request.scope
    if not (since := request.since or next(iter(later_imports(workspace.project, corpus)), "")):
        raise InputError("All these documents came in one import. Add more to the corpus first.")
    earlier = imported_before(workspace.project, corpus, since)
    ids = list(scope.apply(corpus).places)
    if not (known := tuple(each for each in ids if each in earlier)):
        raise InputError("No document in the scope is older than this import, so all of it is new.")
    if len(known) == len(ids):
        raise InputError("No document in the scope has been imported since then.")
    old, questions = replace(scope, documents=known), request.query.splitlines()
    updates = []
    for number, question in enumerate(questions):
        yield Progress(question, number, len(questions))
        asked = CompareRequest(question, scope, (_METHOD,))
        before, _ = yield from _answered(workspace, corpus, replace(asked, scope=old))
        after, bearing = yield from _answered(workspace, corpus, asked)
        prepared = yield from prepare(workspace, corpus, replace(asked, known=old))
        summary = yield from summarise(prepared, _METHOD)
        if summary.failed:
            raise InputError(
                "{method} could not run. {cause}",
                method=method_name(_METHOD),
                cause=" ".join(summary.notes),
            )
        added = replace(prepared.comparison([summary]), answers=(yield from answers_to(prepared)))
        # Without an answer a summary holds only the nearest sentences, which are no news.
        sentences = () if added.is_unanswered else summary.sentences
        updates.append(
            Update(before.verdict, after, len(bearing & earlier), sentences, added.restated)
        )
    return News(tuple(updates), len(known), len(ids) - len(known), words_only_notes())


def _answered(
    workspace: Workspace, corpus: Corpus, request: CompareRequest
) -> Work[tuple[Answer, set[str]]]:
    """Return the verdict that Compare gives, and the documents that it counts."""
    prepared = yield from prepare(workspace, corpus, request)
    [answer] = yield from answers_to(prepared)
    counted = (yield from evidence_for(prepared, answer)) if answer.evidence_documents else []
    return replace(answer, sentences=()), {each.document for each in counted}


def _moved(before: str, after: str) -> str:
    return before if before == after else f"{before} → {after}"
