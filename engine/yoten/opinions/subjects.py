"""What each clause is about: its own nouns, their owners, or a subject carried on from before."""

from collections.abc import Iterator, Sequence

from yoten.opinions.judging import Clause
from yoten.opinions.lexicon import Lexicon
from yoten.opinions.qualities import LOYALTY
from yoten.opinions.words import Word

_CARRIED_SENTENCES = 2  # how long a subject lasts without being named again
_MOST_SUBJECTS = 8


class SubjectTracker:
    """Follows one document, a sentence at a time."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._subjects: list[Word] = []
        self._unnamed_for = 0

    def follow(self, clauses: Sequence[Clause]) -> None:
        """Fill in the `subjects` of one sentence's clauses, owners first."""
        if self._unnamed_for >= _CARRIED_SENTENCES:
            self._subjects = []
        named = False
        for at, clause in enumerate(clauses):
            if _sums_up(clause):
                self._subjects = []
            if named:
                clause.subjects = self._within_sentence(clause)
            else:
                clause.subjects = self._opening(clause, clauses[at + 1 : at + 3])
            named = named or bool(clause.heads) or bool(clause.things and not clause.stands_alone)
            self._subjects = clause.subjects = clause.subjects[:_MOST_SUBJECTS]
        start = clauses[0].words[0].start if clauses else 0
        carried = all(word.start < start for word in self._subjects[:1])
        self._unnamed_for = self._unnamed_for + 1 if carried else 0

    def _opening(self, clause: Clause, later: Sequence[Clause]) -> list[Word]:
        """The subjects of a clause, when its sentence has named none yet."""
        if own := clause.heads or clause.things:
            owners = [] if clause.stands_alone else self._owners_of(own)
            return [*owners, *own, *self._bystanders(clause, own)]
        for other in later:  # 広くて清潔な部屋でした
            if other.heads and not other.new_topic and not other.turns:
                return list(other.heads)
        return [] if clause.stands_alone else self._subjects

    def _within_sentence(self, clause: Clause) -> list[Word]:
        own = clause.heads
        displaces = own and (clause.new_topic or any(word.sense.family for word in own))
        subjects = [*(self._owners_of(own) if displaces else self._subjects), *own]
        return [*subjects, *self._bystanders(clause, subjects)]

    def _owners_of(self, things: Sequence[Word]) -> list[Word]:
        """The earlier subjects that `things` belong to: breakfast, if they are bread and eggs."""
        known = [thing for thing in things if thing.sense.family][:1] or things
        return [word for word in self._subjects if any(self._owns(word, each) for each in known)]

    def _bystanders(self, clause: Clause, subjects: Sequence[Word]) -> Iterator[Word]:
        """The other nouns of a clause, except those that are rival subjects."""
        known = [word for word in subjects if word.sense.family]
        for thing in clause.things:
            related = any(self._owns(thing, word) or self._owns(word, thing) for word in known)
            if thing not in subjects and (related or not known or not thing.sense.family):
                yield thing

    def _owns(self, owner: Word, thing: Word) -> bool:
        parts = self._lexicon.parts.get(owner.sense.family, frozenset())
        return thing.name in parts or thing.sense.family in parts


def _sums_up(clause: Clause) -> bool:
    """Both "overall, fine" and "I will be back" are about the whole, whatever came before."""
    return any(word.has("overall") for word in clause.words) or any(
        judgement.quality == LOYALTY for judgement in clause.judgements
    )


def names_of(words: Sequence[Word], space: str) -> list[str]:
    """Each word's name, and then the compounds that neighbours make: "door handle"."""
    names = [word.name for word in words]
    if len(names) < 2:
        return names
    runs: list[list[Word]] = []
    for word in words:
        if runs and 0 <= word.start - runs[-1][-1].end <= len(space):
            runs[-1].append(word)
        else:
            runs.append([word])
    names += [space.join(word.name for word in run) for run in runs if len(run) > 1]
    return list(dict.fromkeys(names))


def main_subject(subjects: Sequence[Word], space: str) -> str:
    """The first known subject; or else the first noun phrase, the hotel itself coming last."""
    particular = [word for word in subjects if not word.has("whole")] or list(subjects)
    if known := [word for word in particular if word.sense.family]:
        return known[0].name
    if not particular:
        return ""
    first = particular[0].name
    return max(
        (name for name in names_of(particular[:3], space) if name.startswith(first)), key=len
    )
