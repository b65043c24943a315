"""One question across groups of documents, and the events that set each group apart."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from yoten.analysis.columns import Numbers
from yoten.analysis.events import event_name
from yoten.analysis.opinions import Opinions
from yoten.analysis.text import Text
from yoten.corpus.documents import Corpus
from yoten.corpus.fields import fields_of, find_field, group_by, rating_field
from yoten.corpus.filters import matching
from yoten.language.parsers import ParserMissingError
from yoten.messages import InputError, tr
from yoten.models.association import log_likelihood
from yoten.opinions.question import Question
from yoten.points.quotes import Quoter
from yoten.points.report import Group, GroupEvent, Grouping
from yoten.points.subjects import Words, about, answers_to, mentioning
from yoten.work import Progress, Work

Members: TypeAlias = Mapping[str, Sequence[str]]  # each group's label and document ids
_Uses: TypeAlias = dict[str, list[int]]  # each event's statements

MAX_GROUPS = 60
MOST_PARSED = 1_000  # sentences: about ten seconds of Japanese
_EVENTS_PER_GROUP = 8
_FEWEST_EVENTS = 4


def groupings(corpus: Corpus) -> dict[Grouping, str]:
    """Return ready ways to group `corpus`, with their names."""
    found = {}
    if (rating := rating_field(corpus)) and len(values := find_field(corpus, rating).values) > 2:
        low, high = float(values[0]), float(values[-1])
        step = (high - low) / 4  # 1-2 stars against 4-5
        ends = (f"{rating}<={low + step:g}", f"{rating}>={high - step:g}")
        found[Grouping(conditions=ends)] = tr("{field}: low against high", field=rating)
    for field in fields_of(corpus):
        labels = {str(value)[:7] if field.kind == "date" else value for value in field.values}
        if 1 < len(labels) < MAX_GROUPS:
            found[Grouping(field.name)] = field.name
    return found


def groups_of(text: Text, grouping: Grouping) -> Members:
    if grouping.field and grouping.conditions:
        raise InputError("Group either by a field or by conditions, not by both.")
    corpus = text.corpus
    if grouping.field:
        groups = group_by(corpus, grouping.field)
    else:
        groups = {condition: matching(corpus, [condition]) for condition in grouping.conditions}
    if len(groups) > MAX_GROUPS:
        raise InputError(
            "That makes {count:,} groups, and at most {most} can be compared. Give conditions"
            " instead, such as rating<=2.",
            count=len(groups),
            most=MAX_GROUPS,
        )
    return {label: [document.id for document in group] for label, group in groups.items()}


def compare_groups(
    quoter: Quoter, question: Question, subjects: Sequence[Words], members: Members, fast: bool
) -> Work[tuple[tuple[Group, ...], list[str]]]:
    """Return the groups, and notes on how their events were found."""
    if not members:
        return (), []
    remarks, ids = quoter.remarks, quoter.census.ids

    def ids_of(statements: Numbers | list[int]) -> list[str]:
        return [ids[document] for document in remarks.statement_documents[statements].tolist()]

    grouped = {document for documents in members.values() for document in documents}
    answers = answers_to(remarks, question, subjects)
    answers = answers[np.array([each in grouped for each in ids_of(answers)], np.bool_)]
    uses: _Uses = defaultdict(list)
    notes: list[str] = []
    for part, (first, end) in zip(remarks.parts, pairwise(remarks.part_firsts), strict=True):
        text = (
            replace(part.text, fast_events=True)
            if fast and part.text.language == "ja"
            else part.text
        )
        own = answers[(first <= answers) & (answers < end)] - first
        found, remarked = yield from _uses(text, part, own.tolist())
        notes += (note for note in remarked if note not in notes)
        for name, numbers in found.items():
            uses[name] += (int(first) + number for number in numbers)
    users = {name: set(ids_of(numbers)) for name, numbers in uses.items()}
    if words := tuple(word for each in subjects for word in each):
        grouped &= {*ids_of(about(remarks, words)), *ids_of(mentioning(remarks, words))}
    groups: list[Group] = []
    for label, documents in members.items():
        yield Progress(tr("Comparing groups"), len(groups), len(members))
        inside = grouped.intersection(documents)
        events = []
        for name, score in _distinctive(users, inside, len(grouped)):
            count = quoter.count(remarks.as_given(np.array(uses[name])))
            events.append(
                GroupEvent(name, count.within(inside), count.within(grouped - inside), score)
            )
        groups.append(Group(label, tuple(documents), tuple(events)))
        if not documents:
            notes.append(tr("No document is in the group {group}.", group=label))
    return tuple(groups), notes


def _distinctive(
    users: Mapping[str, set[str]], inside: set[str], total: int
) -> list[tuple[str, float]]:
    counts = {name: len(documents & inside) for name, documents in users.items()}
    # What a single document says is shown only where little else is shared.
    fewest = 2 if sum(count > 1 for count in counts.values()) >= _FEWEST_EVENTS else 1
    commoner = [
        name
        for name, count in counts.items()
        if count >= fewest and count * total > len(users[name]) * len(inside)
    ]
    overall = [len(users[name]) for name in commoner]
    scores = log_likelihood([counts[name] for name in commoner], len(inside), overall, total)
    ranked = sorted(zip(commoner, scores.tolist(), strict=True), key=lambda item: -item[1])
    return ranked[:_EVENTS_PER_GROUP]


def _uses(text: Text, opinions: Opinions, answers: Sequence[int]) -> Work[tuple[_Uses, list[str]]]:
    """Find the events in the answers, or their words where parsing cannot be had."""
    sentences = sorted(set(opinions.statements.sentences[list(answers)].tolist()))
    if not sentences:
        return {}, []
    if len(sentences) > MOST_PARSED:
        note = tr("Words stand in for events, as there is much to parse. A question narrows it.")
        return _word_uses(opinions, answers), [note]
    try:
        events = dict(zip(sentences, (yield from text.only(sentences).events()), strict=True))
    except ParserMissingError as error:
        return _word_uses(opinions, answers), [
            tr("Words stand in for events. {cause}", cause=error)
        ]
    uses: _Uses = defaultdict(list)
    judging = set()
    for number in answers:
        statement = opinions.statements[number]
        offset = text.span(statement.sentence).start
        for event in events[statement.sentence]:
            if event.head_at < 0 or statement.start <= offset + event.head_at < statement.end:
                uses[name := event_name(event, text.language)].append(number)
                if opinions.lexicon.judges(event.head.removesuffix("する")):
                    judging.add(name)
    # An event met once is worth showing only if it is the opinion itself.
    return {name: found for name, found in uses.items() if len(found) > 1 or name in judging}, []


def _word_uses(opinions: Opinions, answers: Sequence[int]) -> _Uses:
    uses: _Uses = defaultdict(list)
    for number in answers:
        statement = opinions.statements[number]
        content = opinions.text.words.names_in(statement.sentence)
        for name in filter(content.__contains__, statement.mentions):
            uses[name].append(number)
    return uses
