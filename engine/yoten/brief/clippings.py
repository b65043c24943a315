"""Summaries and counted opinions as clippings, with what their methods paragraph needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

import yoten
from yoten.answers.run import Answer
from yoten.answers.wording import VERDICT_NAMES, headline
from yoten.corpus.documents import Corpus, Quotation
from yoten.export.clippings import Clipping, Passage, Provenance
from yoten.export.figure_files import png_bytes
from yoten.language.forms import leaning
from yoten.language.sentences import split_sentences
from yoten.messages import later, tr, trn
from yoten.opinions.qualities import quality_name
from yoten.opinions.question import Question
from yoten.opinions.statement import Tone
from yoten.points.figures import bar_figure, map_figure, ranked
from yoten.points.group_figure import group_figure
from yoten.points.point_tables import crossed, part_in_group
from yoten.points.report import Count, OpinionReport, Said, Subject, Theme
from yoten.points.results import Point, PointsReport
from yoten.points.tables import (
    Listing,
    code_table,
    event_table,
    group_table,
    subject_table,
    theme_listing,
    theme_table,
    titled,
    unchecked_note,
)
from yoten.summaries.comparison import CompareRequest, Comparison, Summary, SummarySentence
from yoten.summaries.registry import METHODS

MAIN_SUBJECTS = 5
MAIN_THEMES = 5
_NO_ANSWER = later("Only a nearest sentence, not an answer")
_LOOK_BACK = 2000  # characters, which is more than a sentence has
_LONGEST_WHOLE = 240  # characters of a sentence that is quoted in place of its clause
_STOPS = ".。!！"
_LARGE = 0.1  # of the documents counted
_PLAINEST = 8  # a count lists its plainest statements first


def method_name(method_id: str) -> str:
    """A saved run may name a method that this release lacks."""
    return tr(METHODS[method_id].name) if method_id in METHODS else method_id


def echo_remark(sentence: SummarySentence) -> str:
    return " · ".join(filter(None, echo_texts(sentence)))


def sentence_remark(comparison: Comparison, sentence: SummarySentence) -> str:
    """What must stand beside a summary's sentence in a brief."""
    nearest = tr(_NO_ANSWER) if comparison.is_unanswered else ""
    return " · ".join(filter(None, (nearest, echo_remark(sentence))))


def answer_remark(answer: Answer) -> str:
    return tr(_NO_ANSWER if answer.verdict == "none" else VERDICT_NAMES[answer.verdict])


def echo_texts(sentence: SummarySentence) -> tuple[str, str]:
    """Say how many documents agree and disagree. A side that has none is left empty.

    They agree with a point, which is named: a sentence may make several, or say more than it.
    """
    if (echo := sentence.echo) is None:
        return "", ""
    same = trn(len(echo.agreeing), "{n} says so", "{n} say so")
    opposite = trn(len(echo.opposing), "{n} disagrees", "{n} disagree")
    if echo.agreeing_shown and len(echo.agreeing) > 1:
        same = tr("{n} say so", n=echo.agreeing_shown)
    if echo.opposing_shown and len(echo.opposing) > 1:
        opposite = tr("{n} disagree", n=echo.opposing_shown)
    if echo.mean_rating is not None:
        same = f"{same} ★{echo.mean_rating:.1f}"
    if echo.point and echo.point != sentence.text.strip(_STOPS) and len(echo.agreeing) > 1:
        same = tr("{count}: “{sentence}”", count=same, sentence=echo.point)
    if echo.opposite:
        opposite = tr("{count}: “{sentence}”", count=opposite, sentence=echo.opposite)
    return same if echo.agreeing else "", opposite if echo.opposing else ""


def with_context(clipping: Clipping, corpus: Corpus) -> Clipping:
    """Make each quotation fit to be read alone. A summary has done so already.

    A counted clause gets the rest of its sentence, which may qualify it. A sentence that refers
    back gets the one before it.
    """
    passages = clipping.passages
    if clipping.count is not None:
        passages = tuple(replace(p, quotation=_whole(p.quotation, corpus)) for p in passages)
    passages = tuple(
        passage
        if passage.context or passage.method
        else replace(passage, context=_sentence_before(passage.quotation, corpus))
        for passage in passages
    )
    return replace(clipping, passages=passages)


def _whole(clause: Quotation, corpus: Corpus) -> Quotation:
    if clause.text.endswith(tuple(_STOPS)):  # a clause is cut before its stop
        return clause
    document = corpus.find(clause.document)
    if document is None or document.text[clause.start : clause.end] != clause.text:
        return clause
    first = max(clause.start - _LONGEST_WHOLE, 0)
    spans = split_sentences(document.text[first : clause.end + _LONGEST_WHOLE], document.language)
    held = [(first + a, first + b) for a, b in spans]
    held = [(a, b) for a, b in held if a < clause.end and clause.start < b] or [clause.span[1:]]
    start, end = min(held[0][0], clause.start), max(held[-1][1], clause.end)
    if end - start > _LONGEST_WHOLE:
        return clause
    return replace(clause, start=start, end=end, text=document.text[start:end])


def _sentence_before(quotation: Quotation, corpus: Corpus) -> Quotation | None:
    document = corpus.find(quotation.document)
    if document is None or document.text[quotation.start : quotation.end] != quotation.text:
        return None
    if not leaning(quotation.text[:_LOOK_BACK], document.language):
        return None
    first = max(quotation.start - _LOOK_BACK, 0)
    spans = split_sentences(document.text[first : quotation.start], document.language)
    return document.quote(first + spans[-1][0], first + spans[-1][1]) if spans else None


def comparison_provenance(corpus: str, request: CompareRequest, result: Comparison) -> Provenance:
    """Gives every setting as it was used, where the request holds only the changes."""
    settings = {"length": request.length.describe(), "preset": request.preset}
    if request.fast_events:
        settings["fast_events"] = "True"
    if request.known is not None:
        settings["known"] = request.known.describe()
    for summary in result.summaries:
        settings |= {f"{summary.method}.{name}": text for name, text in _used(summary)}
    notes = [
        tr("The verdict on “{question}”: {verdict}.", question=a.question, verdict=headline(a))
        for a in result.answers
    ]
    if request.query.strip() and not result.answers:  # it was stopped, or is from an older release
        notes.append(tr("This run has no verdict."))
    notes += result.notes
    if any(sentence.echo for summary in result.summaries for sentence in summary.sentences):
        notes.append(
            tr(
                "Beside an opinion stand the numbers of documents that make its point and the"
                " opposite one, in any words, and so not only those that bear on the question."
                " ★ is the mean rating of the former."
            )
        )
    return Provenance(
        "compare",
        corpus,
        request.scope.describe(),
        request.query,
        (*settings.items(), *_reading(result.question)),
        request.seed,
        yoten.__version__,
        documents=result.documents,
        notes=tuple(notes),
    )


def opinion_provenance(general: Provenance, report: OpinionReport) -> Provenance:
    settings = [pair for pair in general.settings if pair[0].startswith("grouping.")]
    settings += _reading(report.question)
    if corrected := sum(said.corrected for said in report.statements):
        settings.append(("corrected", str(corrected)))
    return replace(general, settings=tuple(settings), documents=len(report.documents))


def point_provenance(general: Provenance, report: PointsReport) -> Provenance:
    told = ("polarity", "points", "grouping")
    settings = tuple(pair for pair in general.settings if pair[0].split(".")[0] in told)
    return replace(general, settings=settings, documents=len(report.documents))


def main_findings(report: OpinionReport) -> list[Clipping]:
    """The table of subjects, then the largest counts that answer the question, with quotations.

    A question about one subject is answered by its themes, and any other by its subjects.
    """
    subjects = subject_table(report)
    caption = trn(len(report.documents), "in {n} document", "in {n} documents")
    tables = [Clipping(subjects.table.title, table=subjects.table, caption=caption)]
    if themes := answering_themes(report):
        return tables + [_counted(report, listing, ()) for listing in themes]
    found = []
    for polarity in _sides(report):
        column = 2 if polarity == "positive" else 3
        rows = [row for row in range(len(report.subjects)) if subjects.listing(row, column).count]
        rows.sort(key=lambda row: -len(subjects.listing(row, column).count))
        found += [
            _counted(report, subjects.listing(row, column), _themes(report.subjects[row], polarity))
            for row in [row for row in rows if report.subjects[row].words][:MAIN_SUBJECTS]
        ]
    return tables + found


def answering_themes(report: OpinionReport) -> list[Listing]:
    """The main themes, where the question names one subject."""
    if len(report.subjects) != 1 or not report.question.subjects:
        return []
    [subject] = report.subjects
    themes = (theme for side in _sides(report) for theme in _themes(subject, side)[:MAIN_THEMES])
    return [theme_listing(subject, theme) for theme in themes]


def point_clipping(report: PointsReport, point: Point) -> Clipping:
    """A point with its count, and with what that count rests on."""
    captions = {
        "rough": tr("A rough count: the model's guess, neither taught nor checked."),
        "taught": tr("Counted by a model that was taught on these documents."),
        "checked": tr(
            "Checked on a random sample: {count}, with a 95% interval.", count=point.shown
        ),
        "rule": "",
    }
    count = point.count if point.estimate is None else round(point.estimate)
    passages = tuple(map(Passage, point.statements))
    title = titled(point.label, rough=point.is_rough)
    return Clipping(title, passages, count, report.respondents, caption=captions[point.standing])


def point_findings(report: PointsReport) -> tuple[list[Clipping], Sequence[Point]]:
    """The point that was asked about, or else the chart and the largest points; and which."""
    points = [
        point for point in ranked(report)[: 1 if report.asked else MAIN_THEMES] if point.count
    ]
    clippings = [point_clipping(report, point) for point in points]
    if report.asked:
        return clippings, points
    chart = bar_figure(report)
    return [Clipping(chart.title, png=png_bytes(chart)), *clippings], points


def every_opinion_finding(report: OpinionReport) -> list[Clipping]:
    """Each table and count that a brief can take from it."""
    tables = [subject_table(report), *map(theme_table, report.subjects), code_table(report)]
    tables += [group_table(report), event_table(report)] if report.groups else []
    listings = {each.title: each for t in tables for row in t.listings for each in row.values()}
    return [
        *main_findings(report),
        *(Clipping(each.table.title, table=each.table) for each in tables),
        *(_counted(report, listing, ()) for listing in listings.values()),
    ]


def every_point_finding(report: PointsReport) -> list[Clipping]:
    """Each picture and count that a brief can take from it."""
    figures = [bar_figure(report), map_figure(report)]
    points = (*report.points, report.unplaced, report.non_answers)
    counts = [point_clipping(report, point) for point in points]
    if report.groups and report.points:
        figures.append(group_figure(report))
        for point, shares in zip(report.points, crossed(report).cells, strict=True):
            for group, share in zip(report.groups, shares, strict=True):
                part = part_in_group(point, group.label, share)
                counts.append(point_clipping(replace(report, respondents=share.out_of), part))
    return [*(Clipping(each.title, png=png_bytes(each)) for each in figures), *counts]


def summary_passages(
    comparison: Comparison, summary: Summary, corpus: Corpus
) -> tuple[Passage, ...]:
    def passage(sentence: SummarySentence) -> Passage:
        document, remark = corpus.find(sentence.document), sentence_remark(comparison, sentence)
        language = document.language if document else None
        return Passage(sentence.quotation, sentence.context, language, remark, summary.method)

    return tuple(map(passage, summary.sentences))


def _sides(report: OpinionReport) -> list[Tone]:
    return [report.question.polarity] if report.question.polarity else ["positive", "negative"]


def _themes(subject: Subject, polarity: Tone) -> list[Theme]:
    return [theme for theme in subject.themes if theme.polarity == polarity]


def _counted(report: OpinionReport, listing: Listing, themes: Sequence[Theme]) -> Clipping:
    """Quote each counted document once, starting with an example of each of the main themes."""
    # A point may reach beyond the subject. One of few documents is often a misreading.
    parts = {quality_name(each.quality): each.count.among(listing.count) for each in themes}
    large = [name for name in parts if len(parts[name]) >= max(_LARGE * len(listing.count), 1)]
    main = {name: parts[name] for name in sorted(large, key=lambda n: -len(parts[n]))[:MAIN_THEMES]}
    quoted: dict[str, Said] = {}
    # The later half of a count's documents are the doubtful ones, however well they fit a theme.
    surer = listing.count.within(listing.count.documents[: (len(listing.count) + 1) // 2])
    examples = [part.among(surer) or part for part in main.values()]
    for count in islice(cycle(examples or [listing.count]), MAIN_THEMES):
        unused = [each for each in _firsts(report, count) if each.sentence.document not in quoted]
        if example := max(unused[:_PLAINEST], key=_directness, default=None):
            quoted[example.sentence.document] = example
    for said in _firsts(report, listing.count):
        quoted.setdefault(said.sentence.document, said)
    passages = tuple(Passage(said.sentence, language=report.language) for said in quoted.values())
    caption = unchecked_note() if listing.is_unchecked else ""
    if listed := " · ".join(f"{name} {len(count):,}" for name, count in main.items()):
        caption = f"{caption} {tr('Main themes: {themes}', themes=listed)}".strip()
    return Clipping(listing.title, passages, len(listing.count), listing.out_of, caption=caption)


def _firsts(report: OpinionReport, count: Count) -> Iterator[Said]:
    return (report.statements[numbers[0]] for numbers in count.statements.values())


def _directness(said: Said) -> tuple[float, int]:
    """The best example is a short sentence that makes this statement and no other."""
    length = len(said.sentence.text)
    return round((said.end - said.start) / length, 1), -length


def _used(summary: Summary) -> Iterator[tuple[str, str]]:
    yield from ((name, str(value)) for name, value in summary.settings.items())
    if summary.pinned or summary.rejected:
        yield from (("pinned", str(len(summary.pinned))), ("rejected", str(len(summary.rejected))))


def _reading(question: Question | None) -> Iterator[tuple[str, str]]:
    if question is not None:
        yield "question.subjects", ", ".join(question.subjects)
        yield "question.polarity", question.polarity or ""
