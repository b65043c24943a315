"""Summaries that take turns among subtopics (Ye and Cai's SEG_SUM)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.text import Text
from yoten.messages import later, tr
from yoten.models.rows import unit_rows
from yoten.summaries.material import Material
from yoten.summaries.method import Gains, Method, Ranking
from yoten.summaries.topical.asking import Asked, Reply, questions_of
from yoten.summaries.topical.replies import NO_WORDS, listed, ranking_of
from yoten.summaries.topical.subtopic_model import Subtopics, SubtopicSettings, fit_subtopics
from yoten.work import Progress, Work

_NEAR_QUERY = later("Nearness to the query")
_NEAR_CENTRE = later("Nearness to its subtopic's centre")
_TURN = later("Its subtopic's turn")


@dataclass(frozen=True, eq=False)
class Plan:
    """What the method makes of one question, before it takes any sentence."""

    asked: list[str]  # the words that it went by; none for an overview
    expansion: dict[str, str]  # the word that was added for each
    relevance: NDArray[np.float64]  # of each subtopic
    nearness: NDArray[np.float64]  # of each sentence
    kept: list[int]  # the subtopics that may give sentences, the largest first
    notes: list[str]


def plan(model: Subtopics, asked: Asked, settings: SubtopicSettings) -> Plan:
    """Expand the query, then filter the subtopics and rank them by size."""
    words, subtopics = model.text.words, model.sentence_subtopics
    wanted, notes = asked.known_words(words)
    sizes = np.bincount(subtopics, asked.evidence, len(model.sizes))
    if not wanted:
        kept = _largest(sizes, settings.subtopics)
        return Plan([], {}, sizes / sizes.max(), _centrality(model), kept, notes)
    distinct = list(dict.fromkeys(wanted))
    related = model.related_words(distinct) if settings.expansion else {}
    vector = np.zeros(len(words.names))
    vector[list(related.values())] = settings.expansion
    vector[wanted] = np.bincount(wanted)[wanted]
    nearness = unit_rows(words.counts) @ (vector / np.linalg.norm(vector))
    relevance = np.zeros(len(model.sizes))
    np.maximum.at(relevance, subtopics, nearness * asked.evidence)
    return Plan(
        [words.names[word] for word in distinct],
        {words.names[word]: words.names[added] for word, added in related.items()},
        relevance,
        nearness,
        _largest(sizes * (relevance > 0), settings.subtopics),
        notes,
    )


def _centrality(model: Subtopics) -> NDArray[np.float64]:
    """Each sentence's cosine with its own subtopic."""
    entries, subtopics = unit_rows(model.text.words.counts).tocoo(), model.sentence_subtopics
    products = entries.data * unit_rows(model.counts)[subtopics[entries.row], entries.col]
    return np.bincount(entries.row, products, len(subtopics)).astype(np.float64)


def _largest(sizes: NDArray[np.number], count: int) -> list[int]:
    return [at for at in np.argsort(-sizes, kind="stable")[:count].tolist() if sizes[at] > 0]


def fit(text: Text, settings: SubtopicSettings, _seed: int) -> Work[Subtopics]:
    return fit_subtopics(text, settings)


def score(model: Subtopics, material: Material, settings: SubtopicSettings) -> Work[Ranking]:
    questions, plans = questions_of(material), []
    for asked in questions:
        yield Progress(tr("Scoring sentences"))
        plans.append(plan(model, asked, settings))
    replies = [_rounds(model, each) for each in plans]
    ranking = ranking_of(model, questions, replies, only_weighty=True)
    expansion = {word: added for each in plans for word, added in each.expansion.items()}

    def describe(sentence: int) -> list[tuple[str, str]]:
        words, rows = model.text.words.names_in(sentence), ranking.describe(sentence)
        if added := [f"{old} → {new}" for old, new in expansion.items() if new in words]:
            rows.append((tr("Added to the query"), ", ".join(added)))
        return rows

    return replace(ranking, describe=describe)


def _rounds(model: Subtopics, planned: Plan) -> Reply:
    """Each kept subtopic in turn gives its nearest sentence."""
    words, subtopics = model.text.words, model.sentence_subtopics
    kept = np.array(planned.kept, np.int64)
    near = _NEAR_QUERY if planned.asked else _NEAR_CENTRE

    def gains(chosen: Sequence[int]) -> Gains:
        given = np.bincount(subtopics[list(chosen)], minlength=len(model.sizes))
        queue = kept[np.argsort(given[kept], kind="stable")]
        turns = np.zeros(len(model.sizes))
        turns[queue] = 2 * np.arange(len(queue), 0, -1)  # a place outweighs any cosine
        return {near: planned.nearness, _TURN: turns[subtopics]}

    def in_words(sentence: int, _before: Sequence[int]) -> list[str]:
        turn = tr(
            "Subtopics give a sentence in turn, the largest first. Its own is number {rank} of "
            "{all}.",
            rank=planned.kept.index(subtopics[sentence]) + 1,
            all=len(kept),
        )
        if not planned.asked:
            return [turn, tr("Each gives its most typical sentence that is left.")]
        held = set(words.names_in(sentence))
        wanted = dict.fromkeys([*planned.asked, *planned.expansion.values()])
        if shared := listed([word for word in wanted if word in held]):
            return [turn, tr("It is near the query by the words “{words}”.", words=shared)]
        return [turn, tr("It has no word of the query, but others in its subtopic do.")]

    is_kept = np.isin(np.arange(len(model.sizes)), kept)
    weights = model.sizes * is_kept
    return Reply(
        gains,
        weights / max((weights if planned.asked else model.sizes).sum(), 1),
        not planned.asked,
        in_words,
        planned.notes,
        {
            NO_WORDS: words.lengths == 0,
            later("Its subtopic is not one of those kept."): ~is_kept[subtopics],
        },
    )


METHOD = Method(
    id="subtopic",
    name=later("Subtopics"),
    about=later("Groups passages into subtopics, and takes a sentence from each in turn."),
    presets={
        "tuned": SubtopicSettings(),
        "published": SubtopicSettings(
            threshold=0.15, rare_words=False, shortest_segment=0, subtopics=8, expansion=1.0
        ),
    },
    fit=fit,
    score=score,
    curve=(later("Merges"), later("Similarity")),
    reads={"tuned": "one language"},
)
