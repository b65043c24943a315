"""Reading a text into statements, in time proportional to its length."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from yoten.analysis.material import Material
from yoten.analysis.statements import Opinions
from yoten.analysis.text import Text
from yoten.corpus.documents import Language
from yoten.language.tokens import CONTENT_TAGS, Tag, Token
from yoten.messages import tr
from yoten.opinions.corrections import WordCorrection, personalised
from yoten.opinions.grammar.chinese import chinese_clauses
from yoten.opinions.grammar.english import english_clauses
from yoten.opinions.grammar.japanese import japanese_clauses
from yoten.opinions.judging import Clause, withdraw_doubts
from yoten.opinions.lexicon import Lexicon, lexicon_of
from yoten.opinions.qualities import GENERAL
from yoten.opinions.statement import Statement
from yoten.opinions.subjects import SubjectTracker, main_subject, names_of
from yoten.opinions.words import Word, WordReader
from yoten.work import Progress, Work, at_once

_GRAMMARS: dict[Language, Callable[[list[Word], WordReader], list[Clause]]] = {
    "ja": japanese_clauses,
    "zh": chinese_clauses,
    "en": english_clauses,
}
_CONCEDED = 0.5  # what comes before a "but" counts for less
_STRONGEST = 2.0
_ASKABLE = CONTENT_TAGS | {Tag.ADVERB}
_WRITTEN = frozenset(Tag) - {Tag.PUNCTUATION}
_SENTENCES_PER_STEP = 250
_LONGEST_RUN = 200  # tokens read at once, so that text without full stops stays linear
_SAMPLED_SENTENCES = 300
# Reviews and survey answers lie well above this share, and news, fiction and meetings below it.
OPINIONATED_SHARE = 0.38


def read_opinions(material: Material, words: tuple[WordCorrection, ...] = ()) -> Work[Opinions]:
    """Return every statement of the text, read once for each set of corrected words."""
    text = material.text

    def make() -> Work[Opinions]:
        lexicon = personalised(lexicon_of(text.language), text.vocabulary, words)
        return Opinions(text, lexicon, (yield from read_statements(text, lexicon)))

    return material.shared((Opinions, words), make)


def sentence_polarities(material: Material) -> Work[NDArray[np.int8]]:
    """Return 1, -1 or 0 for each sentence: all 0, and at little cost, unless it is opinionated."""
    if (yield from opinion_share(material)) < OPINIONATED_SHARE:
        return np.zeros(len(material.text), np.int8)
    return np.sign((yield from read_opinions(material)).sentence_scores).astype(np.int8)


def opinion_share(material: Material) -> Work[float]:
    """Estimate, from a sample, the share of sentences that plainly pass judgement."""
    return material.shared(opinion_share, lambda: at_once(lambda: _sampled_share(material.text)))


def _sampled_share(text: Text) -> float:
    reader = WordReader(lexicon_of(text.language))
    sample = np.linspace(0, len(text) - 1, min(len(text), _SAMPLED_SENTENCES), dtype=int).tolist()
    judging = 0
    for sentence in sample:
        clauses = _clauses(text.document_of(sentence).text, text.tokens(sentence), reader)
        # Long sentences hold an opinion word by chance, so it is the share of their clauses.
        plain = sum(abs(clause.verdict()[0]) >= 1 for clause in clauses)
        judging += plain > 0 and plain * 20 >= sum(len(clause.words) for clause in clauses)
    return judging / max(len(sample), 1)


def read_statements(text: Text, lexicon: Lexicon) -> Work[list[Statement]]:
    reader = WordReader(lexicon)
    statements: list[Statement] = []
    sentence = 0
    for document, tokenised in zip(text.documents, text.tokenised, strict=True):
        tracker = SubjectTracker(lexicon)
        for within in range(len(tokenised.sentences)):
            clauses = _clauses(document.text, tokenised.tokens(within), reader)
            tracker.follow(clauses)
            statements += (_statement(sentence, clause, lexicon) for clause in clauses)
            if not clauses:  # such as ★★★, which the user may still correct or code
                start, end = tokenised.sentences[within].tolist()
                statements.append(Statement(sentence, start, end, "", (), (), "neutral", (), 0.0))
            sentence += 1
            if sentence % _SENTENCES_PER_STEP == 0:
                yield Progress(tr("Reading opinions"), sentence, len(text))
    return statements


def _clauses(text: str, tokens: Sequence[Token], reader: WordReader) -> list[Clause]:
    grammar = _GRAMMARS[reader.lexicon.language]
    clauses: list[Clause] = []
    for first in range(0, len(tokens), _LONGEST_RUN):
        words = reader.read(text, tokens[first : first + _LONGEST_RUN])
        clauses += _with_verdicts_joined(grammar(words, reader))
    withdraw_doubts(clauses)
    return [c for c in clauses if any(word.tag in _WRITTEN for word in c.words)]


def _with_verdicts_joined(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """A bare "which was a pity" belongs to the clause before it, unless that one praises."""
    last = None
    for clause in clauses:
        if last and _is_bare_verdict(clause) and last.verdict()[0] * clause.verdict()[0] >= 0:
            last.words += clause.words
            last.judgements += clause.judgements
            last.conceded = clause.conceded
            continue
        if last:
            yield last
        last = clause
    if last:
        yield last


def _is_bare_verdict(clause: Clause) -> bool:
    return (
        not (clause.things or clause.turns)
        and {judgement.quality for judgement in clause.judgements} == {GENERAL}
        and not any(word.has("overall") for word in clause.words)
    )


def _statement(sentence: int, clause: Clause, lexicon: Lexicon) -> Statement:
    score, qualities = clause.verdict()
    written = [word for word in clause.words if word.tag in _WRITTEN]
    # Any other word can be asked about too: 種類, "bug", or a noun that passed for a verb.
    others = [word.name for word in written if word.tag in _ASKABLE and not word.sense.family]
    return Statement(
        sentence,
        written[0].start,
        written[-1].end,
        main_subject(clause.subjects, lexicon.space),
        tuple(dict.fromkeys([*names_of(clause.subjects, lexicon.space), *others])),
        tuple(dict.fromkeys([*names_of(clause.things, lexicon.space), *others])),
        "positive" if score > 0 else "negative" if score < 0 else "neutral",
        qualities,
        min(abs(score), _STRONGEST) * (_CONCEDED if clause.conceded else 1.0),
    )
