"""From a method's ranking to a summary, and back to the reasons for each sentence."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.text import Text
from yoten.messages import tr, trn
from yoten.summaries import readability
from yoten.summaries.length import Length
from yoten.summaries.method import Ranking

_RUNNERS_UP = 3
_FILLER = 0.3  # of the gain of the best sentence that does not fit


@dataclass(frozen=True, slots=True)
class Pick:
    sentence: int
    score: float  # what it gained when it was taken, or would have


@dataclass(frozen=True, eq=False)
class Rules:
    """What limits the choice, apart from the method."""

    length: Length
    readable: bool
    pinned: tuple[int, ...]
    rejected: tuple[int, ...]


@dataclass(frozen=True)
class Selection:
    picks: list[Pick]  # in reading order
    notes: list[str]  # about the length and pins; the method's own are in `Ranking.notes`
    taken: list[int]  # the same sentences, in the order in which they were taken
    rules: Rules


@dataclass(frozen=True)
class Reasons:
    """Why one sentence is in a summary, or is not. All text is translated.

    The numbers are those of the turn at which it was taken or, for any other sentence, what it
    would add to the finished summary.
    """

    rank: int | None  # among the `candidates`, before anything was taken; None if it is not one
    candidates: int
    chosen: bool
    turn: int | None  # 1 for the sentence that was taken first
    verdict: str
    score: float | None  # the sum of `parts`; None where the method rules the sentence out
    parts: list[tuple[str, float]]  # named gains; losses are negative
    runners_up: list[Pick]  # the best of the others that were open at that turn
    details: list[tuple[str, str]]  # what the model holds of the sentence


def select(
    ranking: Ranking,
    text: Text,
    length: Length,
    *,
    readable: bool,
    pinned: Iterable[int] = (),
    rejected: Iterable[int] = (),
) -> Selection:
    """Take the pinned sentences, then the best that still fits, again and again.

    Pins are the user's own choice, so they hold even past the length.
    Unless it is to be `readable`, the summary stops as the sources' do: at the first sentence
    that would pass the length.
    """
    rejected = tuple(rejected)
    pinned = tuple(each for each in dict.fromkeys(pinned) if each not in rejected)
    rules = Rules(length, readable, pinned, rejected)
    scores: dict[int, float] = {}
    for sentence in pinned:
        gain = _total(ranking, text, list(scores))[sentence]
        scores[sentence] = float(gain) if np.isfinite(gain) else 0.0
    while (room := _room(text, length, list(scores))) > 0:
        best = _best(ranking, text, rules, list(scores), count=1)
        if not best or length.costs(text)[best[0].sentence] > room:
            break
        if _is_filler(ranking, text, rules, list(scores), best[0]):
            break
        scores[best[0].sentence] = best[0].score
    taken = list(scores)
    order = taken
    if readable and taken:
        order = readability.reading_order(text, taken, ranking.opening)
    picks = [Pick(sentence, scores[sentence]) for sentence in order]
    return Selection(picks, _length_notes(ranking, text, rules, taken), taken, rules)


def explain(ranking: Ranking, text: Text, selection: Selection, sentence: int) -> Reasons:
    """Replay the choice for one sentence, chosen or not."""
    taken, rules = selection.taken, selection.rules
    chosen = sentence in taken
    before = taken[: taken.index(sentence)] if chosen else taken
    gains = ranking.gains(before)
    parts = [(tr(name), float(part[sentence])) for name, part in gains.items()]
    score = sum(value for _, value in parts)

    first = _total(ranking, text, [])
    candidates = np.isfinite(first) & ~_passed_over(ranking, text)
    ahead = int(np.count_nonzero(first[candidates] > first[sentence]))
    others = _best(ranking, text, rules, before, count=_RUNNERS_UP + 1, must_fit=chosen)
    return Reasons(
        rank=ahead + 1 if candidates[sentence] else None,
        candidates=int(np.count_nonzero(candidates)),
        chosen=chosen,
        turn=len(before) + 1 if chosen else None,
        verdict=_verdict(ranking, text, selection, sentence, score),
        score=score if np.isfinite(score) else None,
        parts=[(name, value) for name, value in parts if np.isfinite(value)],
        runners_up=[pick for pick in others if pick.sentence != sentence][:_RUNNERS_UP],
        details=ranking.describe(sentence),
    )


def _total(ranking: Ranking, text: Text, taken: Sequence[int]) -> NDArray[np.float64]:
    return sum(ranking.gains(taken).values(), np.zeros(len(text)))


def _room(text: Text, length: Length, taken: Sequence[int]) -> int:
    return length.value - int(length.costs(text)[list(taken)].sum())


def _passed_over(ranking: Ranking, text: Text) -> NDArray[np.bool_]:
    return reduce(np.logical_or, ranking.passed_over.values(), np.zeros(len(text), np.bool_))


def _best(
    ranking: Ranking,
    text: Text,
    rules: Rules,
    taken: Sequence[int],
    *,
    count: int,
    must_fit: bool = True,
) -> list[Pick]:
    """Return the `count` best sentences that could follow `taken`."""
    total = _total(ranking, text, taken)
    left = np.isfinite(total)
    left[[*taken, *rules.rejected]] = False
    if not left.any():
        return []
    if must_fit and rules.readable:
        left &= rules.length.costs(text) <= _room(text, rules.length, taken)
    left &= ~_passed_over(ranking, text)
    if rules.readable:
        left = readability.narrow(text, taken, left, ranking.answers)
    sentences = np.flatnonzero(left)
    if len(sentences) > count:
        sentences = sentences[total[sentences] >= np.partition(total[sentences], -count)[-count]]
    ties = sentences if ranking.tie_break is None else ranking.tie_break[sentences]
    best = sentences[np.lexsort((ties, -total[sentences]))[:count]]
    return [Pick(sentence, float(total[sentence])) for sentence in best.tolist()]


def _is_filler(
    ranking: Ranking, text: Text, rules: Rules, taken: Sequence[int], pick: Pick
) -> bool:
    """Whether `pick` would be taken only because it is short enough for the last of the room."""
    length = rules.length
    nearly_full = _room(text, length, taken) <= length.value / 3
    if not (rules.readable and nearly_full) or length.unit == "sentences":
        return False
    [best] = _best(ranking, text, rules, taken, count=1, must_fit=False) or [pick]
    return best.sentence != pick.sentence and pick.score < _FILLER * best.score


def _length_notes(ranking: Ranking, text: Text, rules: Rules, taken: Sequence[int]) -> list[str]:
    """Say why a summary is empty, much shorter than was asked, or longer."""
    length = rules.length
    room = _room(text, length, taken)
    if room < 0:
        return [tr("The pinned sentences are longer than {length}.", length=length.describe())]
    if room == 0:
        return []
    if _best(ranking, text, rules, taken, count=1, must_fit=False):
        if taken:
            return []
        if not rules.readable:
            return [tr("The best sentence is over {length}. Allow more.", length=length.describe())]
        return [tr("No sentence fits in {length}. Allow more.", length=length.describe())]
    if not taken:
        return [tr("The method found no sentence to choose.")] if len(text) else []
    return [
        trn(
            len(taken),
            "The summary stops at {n} sentence: no other adds to it.",
            "The summary stops at {n} sentences: no other adds to it.",
        )
    ]


def _verdict(
    ranking: Ranking, text: Text, selection: Selection, sentence: int, score: float
) -> str:
    rules, taken = selection.rules, selection.taken
    if sentence in rules.pinned:
        return tr("You pinned it.")
    if sentence in taken:
        return tr("It gained the most at turn {turn}.", turn=taken.index(sentence) + 1)
    if sentence in rules.rejected:
        return tr("You rejected it.")
    for reason, sentences in ranking.passed_over.items():
        if sentences[sentence]:
            return tr(reason)
    if not np.isfinite(score):
        return tr("The method finds nothing in it to add.")
    if rules.readable and (obstacle := readability.obstacle(text, taken, sentence)):
        return obstacle
    return _why_outdone(ranking, text, selection, sentence)


def _why_outdone(ranking: Ranking, text: Text, selection: Selection, sentence: int) -> str:
    rules, taken = selection.rules, selection.taken
    is_next = sentence in (pick.sentence for pick in _best(ranking, text, rules, taken, count=1))
    stopped_here = is_next and not rules.readable and _room(text, rules.length, taken) > 0
    if stopped_here or _was_too_long(ranking, text, selection, sentence):
        return tr("It scored well, but was too long for the room that was left.")
    if is_next and rules.readable:
        return tr("It would fit, but adds too little.")
    return tr("Other sentences gained more at every turn.")


def _was_too_long(ranking: Ranking, text: Text, selection: Selection, sentence: int) -> bool:
    """Whether `sentence` would have won some turn, had it fitted."""
    rules, taken = selection.rules, selection.taken
    cost = rules.length.costs(text)[sentence]
    for turn in range(len(rules.pinned), len(taken) + 1):
        if 0 < _room(text, rules.length, taken[:turn]) < cost:
            total = _total(ranking, text, taken[:turn])
            best = _best(ranking, text, rules, taken[:turn], count=1)
            if best and total[sentence] > best[0].score:
                return True
    return bool(cost > rules.length.value)
