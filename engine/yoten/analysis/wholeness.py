"""Which sentences can be quoted alone, being neither headings nor fragments."""

import numpy as np

from yoten.analysis.columns import Mask
from yoten.analysis.features import Features
from yoten.analysis.sentences import Sentences
from yoten.language.forms import Mark
from yoten.language.tokens import Tag

_LONGEST_HEADING = {"en": 10, "ja": 16, "zh": 10}  # content words
_PUNCTUATED = 0.5  # where fewer sentences end in a stop, having none does not mark a heading
_SHORTEST_CLAUSE = 4  # tokens, for a sentence with one content word: "We had two rooms."
_MOST_SYMBOLS = 0.7  # of the tokens; past this it is a table row, a rule or code


def whole_sentences(sentences: Sentences, words: Features, said: Features, spoken: Mask) -> Mask:
    """`said` are the `words` that are no speaker's name, and `spoken` marks transcripts."""
    stopped, tokens = sentences.marked(Mark.STOPPED), sentences.tokens
    is_last = np.diff(sentences.owners, append=-1) != 0
    heading = sentences.marked(Mark.HEADING | Mark.NAVIGATION)
    # A last line of its own is a link or a signature, and any other has only lost its stop.
    unstopped = ~stopped & (~is_last | sentences.marked(Mark.OPENS_LINE))
    for language, own in sentences.in_language.items():
        if own.any() and stopped[own].mean() >= _PUNCTUATED:
            heading |= own & unstopped & (words.lengths <= _LONGEST_HEADING[language])
    sizes, signs = tokens.lemmas.lengths, tokens.count(Tag.PUNCTUATION)
    symbols = signs + tokens.count(Tag.NUMBER) > _MOST_SYMBOLS * sizes
    cut_short = sentences.marked(Mark.CUT_SHORT) & ~is_last

    # Writing needs two content words or a clause. Talk, which is full of chatter, needs both.
    is_clause = sizes - signs - (words.lengths - said.lengths) >= _SHORTEST_CLAUSE
    says_enough = said.lengths >= np.where(is_clause & stopped, 1, 2)
    # Subtitles have no labels, and have mostly been rid of it.
    spoken = spoken & np.isin(sentences.owners, sentences.owners[sentences.labels > 0])
    distinct = np.diff(said.take(np.flatnonzero(spoken)).counts.indptr)
    says_enough[spoken] = is_clause[spoken] & (distinct >= 2)
    whole: Mask = says_enough & ~(heading | symbols | cut_short)
    return whole
