"""From the evidence to what `blend` may quote, what it listens to, and what it must say first."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from yoten.analysis.columns import Mask, Numbers
from yoten.evidence.passages import Scores
from yoten.evidence.verdict import judge
from yoten.language.asking import seeks_a_fact
from yoten.language.forms import Mark
from yoten.messages import tr
from yoten.summaries.blend.model import BlendModel
from yoten.summaries.blend.reach import BROAD, reach_of
from yoten.summaries.blend.settings import BlendSettings
from yoten.summaries.material import Material
from yoten.work import Work

# The attention that any sentence gets, and what is added in a text that is all on the subject.
_BACKGROUND, _ON_ONE_SUBJECT = 0.03, 0.3
_RUNNERS_UP, _NEXT_BEST = 3, 0.4


@dataclass(frozen=True, eq=False)
class Answers:
    """What `ask` gives for one line of the query."""

    line: str
    sentences: Numbers  # the best first

    def gains(self, chosen: Sequence[int]) -> Scores:
        """For each of `sentences`: 1 for the best, and nothing once the summary holds that."""
        likeness = _NEXT_BEST ** np.arange(len(self.sentences))
        gains: Scores = likeness * np.prod(1 - likeness[np.isin(self.sentences, chosen)])
        return gains


@dataclass(eq=False)
class Focus:
    """All the lines of a query together. Arrays have a value for each sentence that is read."""

    candidates: Mask
    closeness: Scores  # from 0 to 1, by which its gains are multiplied
    attention: Scores  # how much its wording counts toward what recurs
    wanted: Mask  # an answer, or a part of a short reply, however little it says
    answers: list[Answers] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @classmethod
    def evenly(cls, sentences: int, value: bool, *, wanted: bool = False) -> Self:
        shares = np.full(sentences, float(value))
        return cls(shares > 0, shares, shares.copy(), np.full(sentences, wanted))


def focus_on(model: BlendModel, material: Material, settings: BlendSettings) -> Work[Focus]:
    """Each line counts alike, so that a long question cannot drown a short one."""
    text, found, places = model.text, material.found, material.places
    is_said = ~text.marked(Mark.AGENDA | Mark.NAVIGATION)
    if not found:  # an overview, or just the statements that an opinion question asks for
        focus = Focus.evenly(len(text), True, wanted=material.query.question is not None)
        is_said &= ~text.is_prompt
        focus.candidates &= is_said | ~is_said.any()
        return focus
    focus, judged = Focus.evenly(len(text), False), {}
    for evidence in found:
        judged[evidence] = yield from judge(evidence)
    # If no line has an answer, the nearest sentences are offered as just that.
    kept = [each for each in found if judged[each].verdict != "none"] or found
    for evidence, judgement in judged.items():
        if evidence not in kept:
            note = tr("Nothing in the text answers “{question}”.", question=evidence.question)
            focus.notes.append(note)
            continue
        reach = reach_of(evidence, judgement, places)
        is_quotable = reach.near[places] & is_said & (settings.context > 0)
        is_quotable |= reach.near[places] & np.isin(places, evidence.sentences)
        nearness, breadth = reach.nearness[places], reach.breadth[places]
        focus.candidates |= is_quotable
        focus.wanted |= reach.in_reply[places]
        focus.closeness = np.maximum(focus.closeness, nearness ** (1 - breadth))
        background = settings.context * (_BACKGROUND + _ON_ONE_SUBJECT * breadth)
        focus.attention += nearness**2 + background
        best = material.sentences_at(judgement.sentences[: 1 + _RUNNERS_UP])
        if not len(best) or places[best[0]] != judgement.sentences[0]:
            continue  # the answer is known already
        # Keywords that many voices or all of the text speak of point at no one sentence.
        is_pointed = breadth[best[0]] < BROAD and not model.in_reviews[best[0]]
        if is_pointed or len(found) > 1 or seeks_a_fact(evidence.question):
            focus.answers.append(Answers(evidence.question, best))
            focus.candidates[best[0]] = focus.wanted[best[0]] = True
    return focus
