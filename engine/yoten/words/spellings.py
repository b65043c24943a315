"""Spellings that may be one word, for the user to merge."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from yoten.corpus.documents import Language
from yoten.language.variants import is_misspelt, variant_keys
from yoten.messages import tr
from yoten.words.occurrences import Occurrences, best
from yoten.work import Progress, Work

_WORDS_COMPARED = 6_000  # the commonest; merging rarer ones changes no picture
_SLIP_RATIO = 10  # a slip of the finger is at least this much rarer than the word
_SHORTEST_SLIP = 6  # letters; most shorter words are one letter from another


@dataclass(frozen=True)
class Variants:
    """The commonest first."""

    spellings: tuple[str, ...]
    counts: tuple[int, ...]


def find_variants(found: Occurrences) -> Work[tuple[Variants, ...]]:
    """Return those first whose merging would move the most occurrences."""
    if not any(found.classes):  # they are not words
        return ()
    return (yield from found.text.shared((Variants, found), lambda: _variants(found)))


def _variants(found: Occurrences) -> Work[tuple[Variants, ...]]:
    counts, names = found.counts, found.names
    is_plain = np.bincount(found.items.ids[~found.is_negated], minlength=len(names)) > 0
    spoken = found.text.corpus.outline.languages
    codes = np.zeros(len(names), np.int64)
    codes[found.items.ids] = spoken.codes[found.text.sentence_documents[found.sentences]]
    leaders: dict[tuple[Language, str], int] = {}  # the commonest word with each key
    followers: defaultdict[int, list[int]] = defaultdict(list)
    for done, word in enumerate(best(counts, is_plain, _WORDS_COMPARED).tolist()):
        name, language = names[word], spoken.values[codes[word]]
        # 多い and the noun 多く are filed together, but are two words.
        kind = found.classes[word] if language == "ja" and found.classes[word] != "name" else "noun"
        keys = [(language, f"{kind} {key}") for key in variant_keys(name, language)]
        slips = [(language, f"~{key}") for key in _less_one_letter(name.lower(), language)]
        near = [leaders[key] for key in slips if key in leaders]
        near = [other for other in near if counts[other] >= _SLIP_RATIO * counts[word]]
        same = [leaders[key] for key in keys if key in leaders]
        same += near if near and found.classes[word] != "name" and is_misspelt(name) else []
        if same:
            followers[same[0]].append(word)
        for key in keys if same else keys + slips:
            leaders.setdefault(key, same[0] if same else word)
        if done % 1_000 == 0:
            yield Progress(tr("Comparing spellings"), done, min(len(names), _WORDS_COMPARED))
    variants = (
        Variants(tuple(names[each] for each in words), tuple(counts[words].tolist()))
        for words in ([leader, *others] for leader, others in followers.items())
    )
    return tuple(sorted(variants, key=lambda each: (-sum(each.counts[1:]), each.spellings)))


def _less_one_letter(word: str, language: Language) -> Iterator[str]:
    """Two words share one of these if a letter was added, lost, changed or swapped."""
    if language == "en" and len(word) >= _SHORTEST_SLIP and word.isalpha():
        yield word
        yield from (word[:at] + word[at + 1 :] for at in range(1, len(word)))
