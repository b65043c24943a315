"""A comparison in words, the same in the window and in its exports."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from yoten.brief.clippings import method_name
from yoten.corpus.documents import LANGUAGE_NAMES
from yoten.export.tables import Table
from yoten.messages import tr, trn
from yoten.summaries.agreement import Agreement
from yoten.summaries.comparison import Comparison, Summary, SummarySentence

_LABEL_WORDS = 4


def summary_title(comparison: Comparison, method_id: str) -> str:
    """What does not answer the question must never pass for a summary of the answer."""
    name = method_name(method_id)
    return tr("{method}: nearest sentences", method=name) if comparison.is_unanswered else name


def agreement_lines(agreement: Agreement) -> list[str]:
    """Say what all the methods agree on, and then what only one found."""
    if len(agreement.methods) < 2:
        return []
    lone = [
        tr("{method} ({words})", method=method_name(method), words=_listed(words))
        for method, words in agreement.lone_words.items()
    ]
    only = [tr("Found by one method only: {found}.", found=_listed(lone))] if lone else []
    return [_shared_line(agreement), *only]


def _shared_line(agreement: Agreement) -> str:
    methods, shared = len(agreement.methods), agreement.unanimous
    if shared == len(agreement.rows):
        return tr("All {methods} methods chose the same sentences.", methods=methods)
    chosen = tr("No sentence was chosen by all {methods} methods.", methods=methods)
    if shared:
        chosen = trn(
            shared,
            "All {methods} methods chose the first sentence.",
            "All {methods} methods chose the first {n} sentences.",
            methods=methods,
        )
    if not agreement.shared_words:
        return chosen
    return tr("{chosen} All mention {words}.", chosen=chosen, words=_listed(agreement.shared_words))


def conditions_of(comparison: Comparison, summary: Summary) -> Iterator[str]:
    """In a word or two each, what limits a summary."""
    if summary.language is not None and len(comparison.languages) > 1:
        yield tr("{language} only", language=tr(LANGUAGE_NAMES[summary.language]))
    if not summary.converged:
        yield tr("Did not converge")


def notes_of(summary: Summary) -> Iterator[str]:
    yield from summary.notes
    if not summary.converged:
        yield tr("The fit had not levelled off when it stopped, so more iterations may change it.")


def method_notes(summaries: Iterable[Summary]) -> list[str]:
    """Each note once, after the methods that it concerns."""
    methods: dict[str, list[str]] = {}
    for summary in summaries:
        for note in notes_of(summary):
            methods.setdefault(note, []).append(method_name(summary.method))
    notes: dict[str, list[str]] = {}
    for note, names in methods.items():
        notes.setdefault(_listed(names), []).append(note)
    return [tr("{methods}: {note}", methods=who, note=" ".join(own)) for who, own in notes.items()]


def topic_label(summary: Summary, sentence: SummarySentence) -> str:
    """The first words of the topic that `sentence` stands for."""
    if sentence.topic is None:
        return ""
    return " · ".join(summary.topics[sentence.topic].words[:_LABEL_WORDS])


def topic_table(summary: Summary) -> Table:
    rows = [
        (
            place + 1,
            " · ".join(topic.words),
            topic.share,
            sum(sentence.topic == place for sentence in summary.sentences),
        )
        for place, topic in enumerate(summary.topics)
    ]
    title = tr("What {method} found", method=method_name(summary.method))
    return Table(title, (tr("Topic"), tr("Words"), tr("Share"), tr("Sentences")), rows, (2,))


def _listed(items: Sequence[str]) -> str:
    return reduce(lambda first, last: tr("{first}, {last}", first=first, last=last), items)
