"""Reading a document into statements, in time proportional to its length."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from yoten.corpus.documents import Language
from yoten.language.analyser import tokenise
from yoten.language.non_answers import is_non_answer
from yoten.language.tokens import CONTENT_TAGS, Tag, Token
from yoten.opinions.colouring import colour
from yoten.opinions.grammar.chinese import chinese_clauses
from yoten.opinions.grammar.english import english_clauses
from yoten.opinions.grammar.japanese import japanese_clauses
from yoten.opinions.judging import Clause, withdraw_doubts
from yoten.opinions.lexicon import Lexicon
from yoten.opinions.qualities import GENERAL
from yoten.opinions.statement import Basis, Statement
from yoten.opinions.subjects import SubjectTracker, main_subject, names_of
from yoten.opinions.words import Word, WordReader

_GRAMMARS: dict[Language, Callable[[list[Word], WordReader], list[Clause]]] = {
    "ja": japanese_clauses,
    "zh": chinese_clauses,
    "en": english_clauses,
}
_CONCEDED = 0.5  # what comes before a "but" counts for less
_STRONGEST = 2.0
_ASKABLE = CONTENT_TAGS | {Tag.ADVERB}
_WRITTEN = frozenset(Tag) - {Tag.PUNCTUATION}
_LONGEST_RUN = 200  # tokens read at once, so that text without full stops stays linear
RULES_VERSION = "3"  # raise it whenever the code would read a sentence differently


class Sentence(NamedTuple):
    span: Sequence[int]
    tokens: Sequence[Token]  # less a speaker's label
    is_view: bool = True  # and no interviewer's turn or non-answer


def read_statements(
    text: str, sentences: Iterable[Sentence], reader: WordReader, asked: int = 0
) -> Iterator[list[Statement]]:
    """Yield the statements of each sentence of one document.

    `asked` is 1 if it answers a request for praise, and -1 if one for complaints.
    """
    lexicon, tracker = reader.lexicon, SubjectTracker(reader.lexicon)
    read: Iterable[tuple[Sentence, list[Clause]]]
    read = ((each, _clauses(text, each.tokens, reader)) for each in sentences)
    if asked:
        read = list(read)
        said = [clause for _, clauses in read for clause in clauses]
        colour([c for c in said if not _declines(text, c)], asked, spaced=bool(lexicon.space))
    for number, (sentence, clauses) in enumerate(read):
        tracker.follow(clauses)  # a reply is about what the interviewer named
        if sentence.is_view and clauses:
            yield [_statement(number, clause, lexicon) for clause in clauses]
        else:
            yield [unjudged(number, sentence.span, Basis.NO_VIEW)]


def unjudged(sentence: int, span: Sequence[int], basis: Basis) -> Statement:
    """A sentence such as ★★★ has no clause, but the user may still correct or code it."""
    return Statement(sentence, span[0], span[1], "", (), (), "neutral", (), 0.0, basis=basis)


def title_statements(
    title: str, body: Sequence[Sequence[Statement]], reader: WordReader
) -> list[Statement]:
    """Return the verdicts of a review's title that its `body` does not repeat.

    Only text can be quoted, so they take the place of the body's first statement.
    """
    tokenised, family_of = tokenise(title, reader.lexicon.language), reader.lexicon.family_of
    spans = tokenised.sentences.tolist()
    sentences = (Sentence(span, tokenised.tokens(at)) for at, span in enumerate(spans))
    said = {(s.polarity, family_of(name)) for row in body for s in row for name in ("", *s.about)}
    first = body[0][0]
    return [
        replace(each, sentence=0, start=first.start, end=first.end, basis=Basis.TITLE)
        for row in read_statements(title, sentences, reader)
        for each in row
        if each.strength >= 1 and (each.polarity, family_of(each.subject)) not in said
    ]


def _declines(text: str, clause: Clause) -> bool:
    return is_non_answer(text[clause.words[0].start : clause.words[-1].end])


def passes_judgement(text: str, tokens: Sequence[Token], reader: WordReader) -> bool:
    """Long sentences hold an opinion word by chance, so it goes by the share of their clauses."""
    clauses = _clauses(text, tokens, reader)
    plain = sum(abs(clause.verdict()[0]) >= 1 for clause in clauses)
    return plain > 0 and plain * 20 >= sum(len(clause.words) for clause in clauses)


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
    is_settled = clause.is_settled or any(word.has("corrected") for word in written)
    return Statement(
        sentence,
        written[0].start,
        written[-1].end,
        main_subject(clause.subjects, lexicon.space),
        tuple(dict.fromkeys([*names_of(clause.subjects, lexicon.space), *others])),
        tuple(dict.fromkeys([*names_of(clause.things, lexicon.space), *others])),
        "positive" if score > 0 else "negative" if score < 0 else "neutral",
        qualities or (clause.aspect_quality(),),
        min(abs(score), _STRONGEST) * (_CONCEDED if clause.conceded else 1.0),
        basis=Basis.SETTLED if is_settled else Basis.WORDS,
    )
