"""A brief or a comparison as a report, and the documents that its quotations come from."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import cache

from yoten.analysis.citing import Citing, cited_in
from yoten.answers.run import Answer
from yoten.answers.wording import headline
from yoten.brief.clippings import echo_remark
from yoten.brief.comparing import conditions_of, notes_of, summary_title, topic_label
from yoten.brief.methods import comparison_paragraphs, methods_paragraphs, without_folders
from yoten.corpus.documents import Corpus, Document, Language, Quotation
from yoten.export.brief import Brief, Item, question_of
from yoten.export.clippings import Clipping, Passage, Provenance
from yoten.export.report import Columns, Finding, Heading, Note, Part, Report
from yoten.messages import tr, trn
from yoten.project.project import Project
from yoten.summaries.comparison import Comparison, Summary


def brief_report(brief: Brief) -> Report:
    """Return a part for each item. This is quick, and looks at no document."""
    found = [(item.text, item.clipping) for item in brief.items if item.clipping is not None]
    clippings = [clipping for _, clipping in found]
    return Report(
        title=brief.title.strip() or default_title(brief),
        subtitle=_subtitle(each.provenance for each in clippings if each.provenance),
        parts=list(map(_part, brief.items, (Item("note"), *brief.items))),
        methods=methods_paragraphs(found),
        language=_main_language(clippings),
    )


def default_title(brief: Brief) -> str:
    """The question, if everything in the brief answers the same one."""
    origins = (item.clipping.provenance for item in brief.items if item.clipping)
    queries = {_one_line(origin.query) for origin in origins if origin} - {""}
    return queries.pop() if len(queries) == 1 else tr("Brief")


def cited_report(project: Project, brief: Brief) -> Report:
    """Like `brief_report`, with the fields that are now chosen for citations."""
    report = brief_report(brief)
    if not (names := cited_in(project)):
        return report
    citing = cache(lambda corpus: Citing(corpus, names, strict=False))

    def cited(item: Item, passage: Passage) -> Passage:
        corpus = corpus_holding(project, item, passage.quotation)
        return passage if corpus is None else citing(corpus).applied(passage)

    parts = [
        replace(part, passages=[cited(item, each) for each in part.passages])
        if isinstance(part, Finding)
        else part
        for item, part in zip(brief.items, report.parts, strict=True)
    ]
    return replace(report, parts=parts)


def sourced_report(project: Project, brief: Brief) -> Report:
    """Like `cited_report`, with each quotation's document. It may have to read whole corpora."""
    report = cited_report(project, brief)
    documents: dict[Quotation, Document] = {}
    for item, part in zip(brief.items, report.parts, strict=True):
        for passage in part.passages if isinstance(part, Finding) else ():
            if (corpus := corpus_holding(project, item, passage.quotation)) is not None:
                documents |= _documents(corpus, [passage.quotation])
    return replace(report, documents=documents)


def corpus_holding(project: Project, item: Item, quotation: Quotation) -> Corpus | None:
    """Look first in the corpus that `item` came from, which may since have been renamed."""
    origin = item.clipping and item.clipping.provenance
    names = [info.name for info in project.corpora()]
    names.sort(key=lambda name: not origin or name != origin.corpus)
    corpora = map(project.corpus, names)
    return next((corpus for corpus in corpora if _documents(corpus, [quotation])), None)


def comparison_report(
    result: Comparison, provenance: Provenance, sources: Corpus | None = None
) -> Report:
    """Give `sources` only if the user has asked for the text around each quotation."""
    choosers = Counter(each.quotation for summary in result.summaries for each in summary.sentences)
    columns = [_column(result, summary, choosers) for summary in result.summaries]
    answers = [_answer(each, is_alone=len(result.answers) == 1) for each in result.answers]
    quoted = [*choosers, *(each.quotation for found in answers for each in found.passages)]
    return Report(
        title=_one_line(provenance.query) or tr("Overview"),
        subtitle=_subtitle([provenance]),
        parts=[*answers, Columns(columns)],
        methods=comparison_paragraphs(provenance, (each.method for each in result.summaries)),
        language=result.language,
        documents=None if sources is None else _documents(sources, quoted),
    )


def _answer(answer: Answer, *, is_alone: bool) -> Finding:
    """The report's title has the question already, unless there are several."""
    passages = [Passage(each.quotation, each.context) for each in answer.sentences[:1]]
    if is_alone:
        return Finding(headline(answer), passages=passages)
    return Finding(answer.question, headline(answer), passages=passages)


def _column(result: Comparison, summary: Summary, choosers: Counter[Quotation]) -> Finding:
    language = result.language if len(result.languages) < 2 else summary.language
    passages = []
    for sentence in summary.sentences:
        count = choosers[sentence.quotation]
        shared = tr("Chosen by {n} methods", n=count) if count > 1 else ""
        label = topic_label(summary, sentence)
        topic = tr("Topic: {words}", words=label) if label else ""
        remark = " · ".join(filter(None, (echo_remark(sentence), shared, topic)))
        passages.append(Passage(sentence.quotation, sentence.context, language, remark))
    notes = (*conditions_of(result, summary), *map(without_folders, notes_of(summary)))
    title = summary_title(result, summary.method)
    return Finding(title, passages=passages, footnote="\n".join(notes))


def _part(item: Item, previous: Item) -> Part:
    if (clipping := item.clipping) is None:
        return Heading(item.text) if item.kind == "heading" else Note(item.text)
    found = Finding(item.text, clipping.caption, clipping.count, clipping.out_of)
    if question_of(clipping) and item.text != clipping.title:
        title = "" if item.text == previous.text else item.text  # one heading serves for several
        found = replace(found, title=title, caption=clipping.title or clipping.caption)
    if clipping.png:
        return replace(found, png=clipping.png, is_title_drawn=item.text == clipping.title)
    shown, total = len(item.shown), f"{item.offered:,}"
    if (table := clipping.table) is not None:
        found = replace(found, table=replace(table, rows=[table.rows[row] for row in item.shown]))
        rest = trn(
            shown, "{n} row of {total} is shown.", "{n} rows of {total} are shown.", total=total
        )
    else:
        found = replace(found, passages=[clipping.passages[row] for row in item.quoted])
        shown = len(found.passages)
        rest = trn(
            shown,
            "{n} quotation of {total} is shown.",
            "{n} quotations of {total} are shown.",
            total=total,
        )
    return replace(found, footnote=rest) if 0 < shown < item.offered else found


def _documents(corpus: Corpus, quotations: Iterable[Quotation]) -> dict[Quotation, Document]:
    """Leave out a quotation whose document is gone, or no longer says the same in that place."""
    found = ((each, corpus.find(each.document)) for each in quotations)
    return {
        quotation: document
        for quotation, document in found
        if document and document.text[quotation.start : quotation.end] == quotation.text
    }


def _main_language(clippings: Iterable[Clipping]) -> Language:
    used = Counter(p.language for each in clippings for p in each.passages if p.language)
    return max(used, key=used.__getitem__, default="en")


def _subtitle(origins: Iterable[Provenance]) -> str:
    corpora = dict.fromkeys(origin.corpus for origin in origins if origin.corpus)
    return " · ".join([*corpora, date.today().isoformat()])


def _one_line(query: str) -> str:
    return " / ".join(query.strip().splitlines())
