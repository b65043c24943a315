"""One class for each word of a corpus: the one that most of its uses have."""

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.columns import Mask
from yoten.analysis.tokens import Tokens
from yoten.language.english import classes
from yoten.language.tokens import CONTENT_TAGS, Tag

_OPEN_TAGS = (*CONTENT_TAGS, Tag.ADVERB)
_ADVERBS_SKIPPED = 2  # "was not very clean"


def word_classes(tokens: Tokens, is_english: Mask) -> NDArray[np.uint8]:
    """Return a `Tag` for each of the lemmas' names. `is_english` marks tokens."""
    ids, size = tokens.lemmas.ids, len(tokens.lemmas.names)
    tags = tokens.tags.astype(np.int64)
    votes = np.bincount(tags * size + ids, minlength=len(Tag) * size).reshape(len(Tag), size)
    votes = votes * np.isin(np.arange(len(Tag)), _OPEN_TAGS)[:, None].astype(np.float64)
    unclassed = np.flatnonzero(is_english & (tokens.tags == Tag.WORD))
    if len(unclassed):
        chances = _english_chances(tokens, unclassed)
        guessed = np.stack([np.bincount(ids[unclassed], each, size) for each in chances.T])
        # A sentence's first word has a capital whatever it is, so it says nothing against a name.
        capitals = tokens.spellings.among(s for s in tokens.spellings.names if s[:1].isupper())
        is_name = votes[Tag.NAME] > np.bincount(ids[unclassed[~capitals[unclassed]]], None, size)
        is_guessed = guessed.any(0)
        votes[Tag.WORD, is_guessed] = 0
        votes[Tag.NAME, is_guessed & ~is_name] = 0
        votes[list(classes.CLASSES)] += guessed * ~is_name
    most: NDArray[np.uint8] = votes.argmax(0).astype(np.uint8)
    return most


def _english_chances(tokens: Tokens, places: NDArray[np.int64]) -> NDArray[np.float64]:
    """For each of `places`, its chance of being in each of `classes.CLASSES`."""
    lemmas, spellings = tokens.lemmas, tokens.spellings
    forms = spellings.ids[places].astype(np.int64) * len(lemmas.names) + lemmas.ids[places]
    forms, form_numbers = np.unique(forms, return_inverse=True)
    pairs = zip(*np.divmod(forms, len(lemmas.names)), strict=True)
    by_form = np.array([classes.odds(spellings.names[s], lemmas.names[n]) for s, n in pairs])

    cues = np.array([classes.cue_of(name) for name in lemmas.names], np.uint8)[lemmas.ids]
    cues[(cues == classes.Cue.NONE) & tokens.tagged(CONTENT_TAGS)] = classes.Cue.CONTENT
    is_skipped = (cues == classes.Cue.NONE) & (tokens.tags == Tag.ADVERB)
    sentences = np.searchsorted(tokens.starts, places, side="right") - 1
    firsts, ends = tokens.starts[sentences], tokens.starts[sentences + 1]
    previous = places - 1
    for _ in range(_ADVERBS_SKIPPED):
        previous -= (previous >= firsts) & is_skipped[previous]
    before = np.where(previous >= firsts, cues[previous], classes.Cue.NONE)
    after = np.where(places + 1 < ends, cues[(places + 1) % len(cues)], classes.Cue.NONE)

    chances: NDArray[np.float64] = np.exp(
        by_form[form_numbers] + classes.ODDS_AFTER[before] + classes.ODDS_BEFORE[after]
    )
    chances /= chances.sum(1, keepdims=True)
    return chances
