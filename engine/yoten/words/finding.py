"""From what the user typed to something counted, even a phrase or a stop word."""

from collections.abc import Sequence

import numpy as np

from yoten.analysis.entries import EntryFinder
from yoten.corpus.vocabulary import Vocabulary
from yoten.language.normalise import fold
from yoten.messages import InputError
from yoten.words.occurrences import Occurrences
from yoten.work import Work

LONGEST_KEYWORD = 500


def with_typed(found: Occurrences, typed: Sequence[str]) -> Work[tuple[Occurrences, list[str]]]:
    """Return each one's name. Those that were not counted are looked for, and added as items."""
    names = []
    for each in typed:
        if not 0 < len(each := " ".join(each.split())) <= LONGEST_KEYWORD:
            raise InputError("Give a keyword of 1 to {most} characters.", most=LONGEST_KEYWORD)
        name = each if each in found.items.index else _counted_as(found, each)
        if name is None and any(found.classes):
            found = yield from _adding(found, each)
        names.append(name or each)
    return found, names


def _counted_as(found: Occurrences, typed: str) -> str | None:
    """Rooms is counted as room, a synonym under its group's name, and a topic by its number."""
    text = found.text
    for language in text.by_language:
        lemmas = text.analysis.read(typed, language).lemmas.every_name
        forms = [typed.replace("->", "→"), *(lemmas if len(lemmas) == 1 else ())]
        known = {fold(name, language).replace(" ", ""): name for name in found.names}
        for form in (fold(each, language).replace(" ", "") for each in forms):
            if form in known:
                return known[form]
    is_numbered = typed.isdigit() and not any(found.classes)
    return next((n for n in found.names if is_numbered and n.startswith(f"{typed}. ")), None)


def _adding(found: Occurrences, typed: str) -> Work[Occurrences]:
    text = found.text
    tokens, wanted = text.analysis.sentences.tokens, Vocabulary(terms=(typed,))
    own = np.full(len(text.analysis.sentences), -1)
    own[text.numbers] = np.arange(len(text))
    runs = []
    for language in text.by_language:
        among = text.analysis.sentences.in_language[language] & (own >= 0)
        firsts, lasts, _ = yield from EntryFinder(wanted, language).find(tokens, among)
        runs.append(np.stack([firsts, lasts]))
    firsts, lasts = np.concatenate(runs, 1)
    sentences = own[np.searchsorted(tokens.starts, firsts, side="right") - 1]
    spans = np.stack([tokens.spans[firsts, 0], tokens.spans[lasts, 1]], 1)
    return Occurrences.of(
        text,
        [*found.names, typed],
        np.append(found.items.ids, np.full(len(spans), len(found.names))),
        np.append(found.sentences, sentences),
        np.concatenate([found.spans, spans]),
        classes=[*found.classes, "other"],
        is_negated=np.append(found.is_negated, np.zeros(len(spans), np.bool_)),
        notes=found.notes,
    )
