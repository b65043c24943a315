"""What the four methods share between their models and `select`.

Nothing here looks at which words a sentence shares with the query: every match comes from a
method's own model.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from yoten.analysis.query import Query, QueryLine
from yoten.analysis.text import Text
from yoten.language.forms import asks
from yoten.language.normalise import fold
from yoten.messages import later, tr
from yoten.models.checks import MAX_TOPICS
from yoten.settings import Settings, setting
from yoten.summaries.answer_kinds import is_question
from yoten.summaries.method import Gains
from yoten.summaries.passages import BESIDE_ANSWER, beside_answers
from yoten.summaries.redundancy import REDUNDANCY, novelty

NO_WORDS = later("It has no word that the model uses.")
_ANSWERED = later("Its question is already answered")

_MOST_QUESTIONS = 32  # further lines of a query are asked together
_ANSWER_SHARE = 0.9  # of a question, that its best sentence settles
_RELATED = 0.1  # of the best match
_STANDING_OUT = 8  # the power that turns matches into the odds of being the answer
_BESIDE = 0.65  # of the way from its own match to the best, for a sentence next to the answer
_BREVITY = 0.3


@dataclass(frozen=True)
class ModelSettings(Settings):
    scoring: str = setting(
        "tuned",
        "Scoring",
        "Tuned scoring answers each line of the query, favours its rarer words and allows for "
        "length. Published scoring follows the source.",
        choices=("tuned", "published"),
    )
    most_sentences: int = setting(
        10_000,
        "Largest text",
        "With tuned scoring, a text of more sentences is narrowed to the 2,000 that suit the "
        "query best.",
        bounds=(2_000, 10_000_000),
    )

    @property
    def tuned(self) -> bool:
        return self.scoring == "tuned"

    @property
    def brevity(self) -> float:
        return _BREVITY if self.tuned else 0.0


def relevance_setting(default: float) -> float:
    return setting(
        default,
        "Relevance (λ)",
        "At 1 only the match with the query counts; lower values avoid repeats more.",
        bounds=(0.0, 1.0),
    )


def topics_setting() -> int:
    return setting(
        0,
        "Topics (K)",
        "How many topics the model looks for. At 0 the size of the text decides.",
        bounds=(0, MAX_TOPICS),
    )


def questions_of(query: Query) -> list[QueryLine]:
    """Return the query's distinct lines, joined where there are too many to answer singly."""
    lines = list(dict.fromkeys(query.lines))
    groups = [lines[first::_MOST_QUESTIONS] for first in range(min(len(lines), _MOST_QUESTIONS))]
    return [
        QueryLine(joined.text, tuple(joined.words), tuple(joined.all_words))
        for joined in (Query(tuple(group)) for group in groups)
    ]


def asked_words(text: Text, query: Query) -> list[list[int]]:
    """Return the distinct known words of each question that has any."""
    known = (text.words.known(dict.fromkeys(line.words)) for line in questions_of(query))
    return [words for words in known if words]


def query_notes(text: Text, query: Query) -> list[str]:
    """Say which of the query the model could not be asked."""
    unknown = [line.text for line in query.lines if not text.words.known(line.words)]
    if not unknown:
        return []
    if len(unknown) == len(query.lines):
        return [tr("No word of the query is in the text, so this is an overview.")]
    return [tr("No word of “{question}” is in the text.", question=line) for line in unknown[:5]]


def length_scale(lengths: NDArray[np.number], weight: float) -> NDArray[np.float64]:
    """Return divisors that are 1 at the mean length; a `weight` of 1 makes them proportional."""
    relative = lengths / (lengths.mean() or 1)
    return np.where(lengths > 0, 1 - weight + weight * relative, 1.0)


def as_parts(
    first: Mapping[str, NDArray[np.float64]], factors: Mapping[str, NDArray[np.float64]]
) -> dict[str, NDArray[np.float64]]:
    """Multiply the sum of the `first` parts by `factors`, each becoming the part that it adds."""
    parts, product = dict(first), np.sum(list(first.values()), axis=0)
    for name, factor in factors.items():
        parts[name] = product * (factor - 1)
        product = product * factor
    return parts


def answer_each(
    text: Text,
    query: Query,
    factors: Mapping[str, NDArray[np.float64]],
    relevance: float,
    discounts: Callable[[Sequence[int]], Gains] = lambda _chosen: {},
    *,
    in_context: bool = True,
) -> Callable[[Sequence[int]], Gains]:
    """Let a sentence count for the open question that it suits best, less what it repeats.

    The product of `factors` is the model's match, as (questions, sentences). The first has that
    shape, and others may be (sentences,). `discounts` are factors that depend on the summary.
    `in_context` lets a sentence gain from the match of its neighbour.
    """
    matches = np.prod(np.broadcast_arrays(*factors.values()), axis=0)
    among = True if query.among is None else query.among
    best = matches.max(axis=1, keepdims=True, where=among, initial=0)
    scales = 1 / np.where(best > 0, best, 1)
    matches *= scales
    beside = {}
    if in_context and _wants_context(text, query):
        beside[BESIDE_ANSWER] = _beside_answer(text, matches[0])
    everyone = np.arange(len(text))
    new = novelty(text.words, text.words.known(query.words), relevance)

    def gains(chosen: Sequence[int]) -> Gains:
        settled = _ANSWER_SHARE * np.minimum(matches[:, list(chosen)], 1)
        logs = np.log1p(-settled).sum(axis=1) - np.where(best[:, 0] > 0, 0, 1e9)
        still_open = np.exp(logs - logs.max())
        question = np.argmax(still_open[:, None] * matches, axis=0)
        (name, match), *others = (
            (name, np.broadcast_to(factor, matches.shape)[question, everyone])
            for name, factor in factors.items()
        )
        parts = as_parts({name: match * scales[question, 0]}, dict(others))
        answered = {_ANSWERED: still_open[question]} if len(matches) > 1 else {}
        return as_parts(parts | beside, {**answered, **discounts(chosen), REDUNDANCY: new(chosen)})

    return gains


def _wants_context(text: Text, query: Query) -> bool:
    """One question does. A keyword asks for mentions, and a review soon changes the subject."""
    is_one_question = len(query.lines) == 1 and _has_question(text, query)
    return is_one_question and query.among is None and not text.kind.has_many_voices


def _has_question(text: Text, query: Query) -> bool:
    return any(is_question(fold(line.text, text.language)) for line in query.lines)


def _beside_answer(text: Text, matches: NDArray[np.float64]) -> NDArray[np.float64]:
    """What each sentence gains by lying beside a match that stands out."""
    odds = matches**_STANDING_OUT
    return _BESIDE * beside_answers(text, odds / max(odds.sum(), 1)) * (1 - matches)


def non_answers(
    text: Text, query: Query, gains: Callable[[Sequence[int]], Gains], floor: float = _RELATED
) -> dict[str, NDArray[np.bool_]]:
    """Pass over what `answer_each` scores below `floor`, and questions in reply to a question.

    Questions stay in a transcript, where they set the subject, and where they are most of what
    was found, as in a file of enquiries.
    """
    related = np.sum(list(gains([]).values()), axis=0) >= floor
    questions = np.zeros(len(text), np.bool_)
    if _has_question(text, query):
        questions[related] = [asks(text.sentences[each]) for each in np.flatnonzero(related)]
        questions[text.speakers.lengths > 0] = False
    questions &= 2 * questions.sum() < related.sum()
    return {
        later("The model hardly links it to the query."): ~related,
        later("It asks a question, and answers none."): questions,
    }


def strongest(names: Sequence[str], weights: sparse.csr_array, count: int = 5) -> list[str]:
    """Name the heaviest entries of a one-row matrix, heaviest first."""
    order = np.lexsort((weights.indices, -weights.data))[:count]
    return [names[number] for number in weights.indices[order].tolist()]
