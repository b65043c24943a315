"""From the opinion words of a clause to its verdict, in the ways that the languages share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from yoten.language.tokens import Tag
from yoten.opinions.lexicon import WEAK, Judgement
from yoten.opinions.qualities import EXCESS, GENERAL
from yoten.opinions.words import Word

HINT = 0.3  # "a little", or a negated verb: two hints make a complaint, and one does not
_FAINT_PRAISE = 0.6  # "not bad" is less than "good"
_VAGUE = frozenset({GENERAL, "amount"})
# One can be too fast or too light, but "too kind" and 美味しすぎる are still praise.
_MEASURED = frozenset({"speed", "size", "weight", "temperature", "ease", "location", "noise"})


class Degree(Enum):
    PLAIN = auto()
    HEDGED = auto()  # a bit
    EXCESSIVE = auto()  # too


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
    is_settled: bool = False  # by the question that it answers
    hints: float = 0.0
    last_word_weight: float = 1.0
    subjects: list[Word] = field(default_factory=list)

    def verdict(self) -> tuple[float, tuple[str, ...]]:
        """Return the score, and the qualities that agree with it."""
        if not self.judgements:
            hinted = self.hints >= WEAK and not self.conceded
            return (-self.hints, (self.aspect_quality(),)) if hinted else (0.0, ())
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
        return score, tuple(qualities) or (self.aspect_quality(),)

    def withdraw(self) -> None:
        """Make it neutral, since its context shows that it only describes."""
        self.judgements, self.hints = [], 0.0

    def aspect_quality(self) -> str:
        # In "a great location for the price", the price is only a second subject.
        rivals = [thing for thing in self.things if thing.sense.family][1:]
        nouns = (word.sense.aspect for word in self.words if word not in rivals)
        aspects = (aspect.quality for aspect in nouns if aspect)
        # "People" in a clause do not make it about crowding, unless they are counted.
        return next((quality for quality in aspects if quality != "crowding"), GENERAL)


def withdraw_doubts(clauses: Sequence[Clause]) -> None:
    """A doubtful complaint is none if plain praise follows with no "but": no cars, so quiet."""
    if len(clauses) < 2 or any(clause.turns or clause.conceded for clause in clauses):
        return
    scores = [clause.verdict()[0] for clause in clauses]
    if all(score > -1 for score in scores):
        for at, clause in enumerate(clauses):
            if scores[at] < 0 and any(later >= 1 for later in scores[at + 1 : at + 3]):
                clause.withdraw()


def judge(
    word: Word, aspect: Word | None, *, negated: bool, degree: Degree = Degree.PLAIN
) -> Judgement | None:
    """Return what one opinion word says, given the noun that it describes, if that is an aspect."""
    if aspect and aspect.has("circumstance"):  # bad weather is nobody's fault
        return None
    meaning = aspect and (aspect.sense.aspect or aspect.sense.cue)
    if meaning and meaning.quality == "crowding" and word.has("existence"):
        meaning = None  # that there are people is no crowd
    said = _said_of(word, meaning) if meaning else word.sense.cue
    if not negated:
        return _overdone(word, said, degree) or said
    if said is None:
        lacking = meaning.quality if meaning else "availability"
        return Judgement(lacking, -WEAK) if word.has("existence") else None
    if said.score < 0:
        return Judgement(said.quality, -said.score * _FAINT_PRAISE)
    return Judgement(said.quality, -said.score if said.quality == GENERAL else -1.0)


def _said_of(word: Word, aspect: Judgement) -> Judgement | None:
    cue, direction = word.sense.cue, word.sense.direction
    if aspect.score and direction:
        return Judgement(aspect.quality, direction * aspect.score)
    if cue and (direction or _yields_to(word, cue.quality, aspect.quality)):
        return Judgement(aspect.quality, cue.score)
    return cue


def _yields_to(word: Word, quality: str, aspect_quality: str) -> bool:
    """Whether the aspect names the theme better: slow refills are about running out."""
    if quality == "speed":
        return aspect_quality in ("hours", "availability")
    return (quality in _VAGUE or word.has("loose")) and aspect_quality != "crowding"


def _overdone(word: Word, said: Judgement | None, degree: Degree) -> Judgement | None:
    """Return the complaint that "a bit" or "too" makes of a word that is none by itself."""
    if degree is Degree.PLAIN or word.has("existence"):
        return None
    direction = word.sense.direction
    if said is None:
        return Judgement(EXCESS if direction > 0 else GENERAL, -1.0)
    if said.score > 0:
        # Too much and too little are not the same complaint.
        if direction > 0 or (degree is Degree.EXCESSIVE and said.quality in _MEASURED):
            return Judgement(said.quality if direction < 0 else EXCESS, -1.0)
        if said.quality == GENERAL and not direction:  # a bit better
            return None
    return Judgement(said.quality, -1.0) if direction or abs(said.score) <= WEAK else None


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
        if word.sense.aspect or (word.has("circumstance") and at - before <= 3):
            return word
        if word.sense.cue and words[at].sense.direction and measured_next(words, before):
            return word
        is_owner = before > 1 and any(each.text == "of" for each in words[before - 2 : before])
        is_verb = word.tag is Tag.VERB and not word.sense.roles
        if (word.sense.family and not is_owner) or is_verb or word.has("concession"):
            break
    return None
