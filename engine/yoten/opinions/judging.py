"""From the opinion words of a clause to its verdict, in the ways that the languages share."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from yoten.language.tokens import Tag
from yoten.opinions.lexicon import WEAK, Judgement
from yoten.opinions.qualities import EXCESS, GENERAL
from yoten.opinions.words import Word

HINT = 0.3  # "a little", or a negated verb: two hints make a complaint, and one does not
_FAINT_PRAISE = 0.6  # "not bad" is less than "good"
_VAGUE = frozenset({GENERAL, "amount"})


@dataclass(slots=True)
class Clause:
    """What a grammar finds. `things` are nouns that could be subjects, `heads` those that are."""

    words: list[Word]
    things: list[Word]
    heads: list[Word]
    judgements: list[Judgement]
    new_topic: bool = True  # its heads displace the sentence's earlier subject
    turns: bool = False  # it opens with "but"
    conceded: bool = False  # a "but" follows, or it opens with "although"
    stands_alone: bool = False  # it takes no subject from the sentence before
    hints: float = 0.0
    last_word_weight: float = 1.0
    subjects: list[Word] = field(default_factory=list)

    def verdict(self) -> tuple[float, tuple[str, ...]]:
        """Return the score, and the qualities that agree with it."""
        if not self.judgements:
            hinted = self.hints >= WEAK and not self.conceded
            return (-self.hints, (self._aspect_quality(),)) if hinted else (0.0, ())
        *earlier, last = self.judgements
        total = sum(each.score for each in earlier) + last.score * self.last_word_weight
        agreeing = [each for each in self.judgements if each.score * total > 0]
        score = sum(each.score for each in agreeing)
        if abs(score) < WEAK or (self.conceded and abs(score) == WEAK):
            return 0.0, ()
        if score <= -1:  # polite writers soften their complaints, and seldom their praise
            score -= self.hints
        named = [each for each in agreeing if each.quality != GENERAL]
        named = [each for each in named if abs(each.score) > WEAK] or named
        qualities = dict.fromkeys(each.quality for each in named)
        return score, tuple(qualities) or (self._aspect_quality(),)

    def withdraw(self) -> None:
        """Make it neutral, since its context shows that it only describes."""
        self.judgements, self.hints = [], 0.0

    def _aspect_quality(self) -> str:
        aspects = (word.sense.aspect.quality for word in self.words if word.sense.aspect)
        # "People" in a clause do not make it about crowding, unless they are counted.
        return next((quality for quality in aspects if quality != "crowding"), GENERAL)


def withdraw_doubts(clauses: Sequence[Clause]) -> None:
    """A doubtful complaint is none if plain praise follows with no "but": no cars, so quiet."""
    if any(clause.turns or clause.conceded for clause in clauses):
        return
    scores = [clause.verdict()[0] for clause in clauses]
    if all(score > -1 for score in scores):
        for at, clause in enumerate(clauses):
            if scores[at] < 0 and any(later >= 1 for later in scores[at + 1 : at + 3]):
                clause.withdraw()


def judge(word: Word, aspect: Word | None, *, negated: bool, excess: bool) -> Judgement | None:
    """Return what one opinion word says, given the noun that it describes, if that is an aspect."""
    sense = word.sense
    meaning = aspect and (aspect.sense.aspect or aspect.sense.cue)
    if meaning and meaning.quality == "crowding" and word.has("existence"):
        meaning = None  # that there are people is no crowd
    said = sense.cue
    if meaning and meaning.score and sense.direction:
        said = Judgement(meaning.quality, sense.direction * meaning.score)
    elif meaning and said and (sense.direction or _yields_to(said.quality, meaning.quality)):
        said = Judgement(meaning.quality, said.score)
    if (
        excess
        and not (negated or word.has("existence"))
        and (sense.direction or said is None or abs(said.score) <= WEAK)
    ):
        # Too much and too little are not the same complaint.
        overdone = sense.direction > 0 and (said is None or said.score > 0)
        return Judgement(EXCESS if overdone else said.quality if said else GENERAL, -1.0)
    if said is None:
        lacking = negated and word.has("existence")
        return Judgement(meaning.quality if meaning else "availability", -WEAK) if lacking else None
    if not negated:
        return said
    if said.score < 0:
        return Judgement(said.quality, -said.score * _FAINT_PRAISE)
    return Judgement(said.quality, -said.score if said.quality == GENERAL else -1.0)


def _yields_to(quality: str, aspect_quality: str) -> bool:
    """Whether the aspect names the theme better: slow refills are about running out."""
    if quality == "speed":
        return aspect_quality in ("hours", "availability")
    return quality in _VAGUE and aspect_quality != "crowding"


def wished(judgements: Sequence[Judgement]) -> list[Judgement]:
    """What is wished for is what was missed, however kind its words."""
    return [*(Judgement(each.quality, -WEAK) for each in judgements), Judgement(GENERAL, -1.0)]


def measured_next(words: Sequence[Word], at: int) -> bool:
    """Whether an opinion noun is only what the next word measures: 問題が少ない, 噪音不大."""
    cue = words[at].sense.cue
    is_noun = words[at].tag in (Tag.NOUN, Tag.VERB)
    if cue is None or words[at].sense.direction or not is_noun:
        return False
    for word in words[at + 1 : at + 5]:
        if word.sense.direction:
            return True
        if word.tag not in (Tag.ADVERB, Tag.PARTICLE) and not word.has("negation"):
            break
    return False


def aspect_before(words: Sequence[Word], at: int) -> Word | None:
    """Return the nearest aspect before `at`, unless a subject or a verb comes between."""
    for before in range(at - 1, max(at - 12, -1), -1):
        word = words[before]
        if word.sense.aspect:
            return word
        if word.sense.cue and words[at].sense.direction and measured_next(words, before):
            return word
        is_owner = before > 1 and any(each.text == "of" for each in words[before - 2 : before])
        if (word.sense.family and not is_owner) or (word.tag is Tag.VERB and not word.sense.roles):
            break
    return None
