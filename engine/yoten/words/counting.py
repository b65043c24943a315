"""What the views count: words, events, points or topics."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from yoten.analysis.analyser import Analyser
from yoten.corpus.documents import Corpus
from yoten.corpus.scope import Scope
from yoten.messages import InputError, later, tr
from yoten.settings import Setting
from yoten.words import counted_findings
from yoten.words.counted_words import CLASS_NAMES, USUAL_CLASSES, word_occurrences
from yoten.words.occurrences import Occurrences
from yoten.work import Work

Counted: TypeAlias = Literal["words", "events", "points", "topics"]

COUNTED_NAMES: dict[Counted, str] = {
    "words": later("Words"),
    "events": later("Events"),
    "points": later("Points"),
    "topics": later("Topics"),
}


@dataclass(frozen=True)
class Counting:
    of: Counted = "words"
    pos: tuple[str, ...] = ()  # the parts of speech of words; all but adverbs if empty
    negation: bool = False  # count 清潔ではない apart from 清潔
    fast_events: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "of", _checked("of", self.of, get_args(Counted)))
        chosen = {_checked("pos", each, tuple(CLASS_NAMES)) for each in self.pos}
        object.__setattr__(self, "pos", tuple(each for each in CLASS_NAMES if each in chosen))
        if self.pos and self.of != "words":
            raise InputError("Only words have a part of speech.")

    def describe(self) -> str:
        return ", ".join(tr(CLASS_NAMES[each]) for each in self.pos) or tr(COUNTED_NAMES[self.of])


def _checked(name: str, given: str, choices: tuple[str, ...]) -> str:
    return str(Setting(name, choices[0], "", "", None, choices).parse(given))


def count(analyser: Analyser, corpus: Corpus, scope: Scope, what: Counting) -> Work[Occurrences]:
    """Find every occurrence in the scope, in all its languages."""
    text = (yield from analyser.in_scope(corpus, scope)).answers
    if what.of == "words":
        chosen = (what.pos or USUAL_CLASSES, what.negation)
        found = yield from text.shared(
            (Occurrences, *chosen), lambda: word_occurrences(text, *chosen)
        )
    elif what.of == "events":
        found = yield from text.shared(
            (Occurrences, what), lambda: counted_findings.events(text, what.fast_events)
        )
    else:
        find = counted_findings.points if what.of == "points" else counted_findings.topics
        found = yield from find(analyser, corpus, scope, text)
    if not found.names:
        raise InputError("The scope has nothing to count ({what}).", what=what.describe())
    return found
