"""ROUGE (Lin, 2004). rouge-metric does the counting; it is given tokens, never text."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, Literal, TypeAlias

from yoten.corpus.documents import Language
from yoten.language.analyser import tokenise
from yoten.language.sentences import split_sentences
from yoten.language.tokens import Tag
from yoten.messages import tr
from yoten.work import Progress, Work

RougeUnit: TypeAlias = Literal["characters", "words"]  # of Japanese and Chinese
Tokens: TypeAlias = list[list[str]]  # by sentence

VARIANTS = ("1", "2", "3", "4", "l", "w-1.2", "s4", "su4", "s*", "su*")
LINEAR_VARIANTS = ("1", "2", "3", "4", "s4", "su4")
SIDES = ("precision", "recall", "f")
MOST_TOKENS = 1_500  # of a summary or a reference, for the variants that take quadratic time

_LINEAR: tuple[dict[str, Any], ...] = (
    {"rouge_n": 4, "rouge_s": True, "rouge_su": True, "skip_gap": 4},
)
_QUADRATIC: tuple[dict[str, Any], ...] = (
    {"rouge_l": True},
    {"rouge_w": True},
    {"rouge_s": True},
    {"rouge_su": True},
)
_ENGLISH_WORD = re.compile("[a-z0-9]+")
_CHARACTER = re.compile(r"[a-z0-9]+|[^\W_]")  # a run of Latin letters or digits stays whole


def tokens_of(sentences: Iterable[str], language: Language, unit: RougeUnit) -> Tokens:
    """Nothing is stemmed and no stop word is removed. Punctuation is left out."""
    folded = (unicodedata.normalize("NFKC", sentence).lower() for sentence in sentences)
    if language == "en" or unit == "characters":
        rows = map((_ENGLISH_WORD if language == "en" else _CHARACTER).findall, folded)
        return [row for row in rows if row]
    return [row for sentence in folded if (row := _words(sentence, language))]


def reference_tokens(reference: str, language: Language, unit: RougeUnit) -> Tokens:
    spans = split_sentences(reference, language)
    return tokens_of((reference[start:end] for start, end in spans), language, unit)


def _words(sentence: str, language: Language) -> list[str]:
    found = tokenise(sentence, language)
    tokens = zip(found.spans.tolist(), found.tags, strict=True)
    return [sentence[start:end] for (start, end), tag in tokens if tag != Tag.PUNCTUATION]


def too_long(*texts: Tokens) -> bool:
    return any(sum(map(len, text)) > MOST_TOKENS for text in texts)


def rouge(
    summary: Tokens, references: Sequence[Tokens], *, quadratic: bool = True
) -> Work[dict[str, float]]:
    """Return `rouge-2.f` and its like, each the mean over the references."""
    from rouge_metric import PyRouge

    scores: defaultdict[str, list[float]] = defaultdict(list)
    for options in _LINEAR + (_QUADRATIC if quadratic else ()):
        scorer = PyRouge(**{"rouge_n": (), "rouge_l": False, "mode": "individual", **options})
        for reference in references:
            yield Progress(tr("Scoring"))
            [variants] = scorer.evaluate_tokenized([summary], [[reference]])
            for variant, sides in variants.items():
                for side in SIDES:
                    scores[f"{variant}.{side}"].append(sides[side[0]])
    return {measure: fmean(values) for measure, values in scores.items()}
