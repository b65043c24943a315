"""The commonest words, and those that set each group apart."""

from dataclasses import dataclass, field

import numpy as np

from yoten.analysis.analyser import Analyser
from yoten.corpus.documents import Corpus, Language
from yoten.corpus.scope import Scope
from yoten.messages import tr
from yoten.models.association import log_likelihood
from yoten.settings import Settings, setting
from yoten.words.counting import Counting, count
from yoten.words.groups import Groups, beyond_chance, groups_in
from yoten.words.occurrences import Occurrences
from yoten.words.periods import Period
from yoten.words.spellings import Variants, find_variants
from yoten.work import Work


@dataclass(frozen=True)
class WordSettings(Settings):
    top: int = setting(300, "Words to list", "The length of the list.", bounds=(1, 1_000_000))
    per_group: int = setting(
        10, "Words for each group", "How many of the words that set it apart.", bounds=(1, 1_000)
    )


@dataclass(frozen=True)
class WordsRequest:
    scope: Scope = field(default_factory=Scope)
    counting: Counting = field(default_factory=Counting)
    by: str = ""  # a field
    period: Period | None = None
    settings: WordSettings = field(default_factory=WordSettings)


@dataclass(frozen=True)
class Word:
    text: str
    pos: str
    count: int
    documents: int
    respondents: int
    negated: int  # of `count`


@dataclass(frozen=True)
class GroupWord:
    text: str
    pos: str
    documents: int  # of the group's
    share: float
    share_elsewhere: float
    log_likelihood: float
    beyond_chance: bool


@dataclass(frozen=True)
class WordGroup:
    label: str
    documents: int
    words: tuple[GroupWord, ...]  # the most distinctive first


@dataclass(frozen=True)
class WordsReport:
    words: tuple[Word, ...]  # the most frequent first
    documents: int
    respondents: int
    distinct: int  # how many words there are, listed or not
    language: Language  # of most documents
    field: str = ""
    groups: tuple[WordGroup, ...] = ()
    in_time: bool = False  # the groups are periods, in order
    variants: tuple[Variants, ...] = ()  # spellings that may be one word
    notes: tuple[str, ...] = ()


def count_words(analyser: Analyser, corpus: Corpus, request: WordsRequest) -> Work[WordsReport]:
    found = yield from count(analyser, corpus, request.scope, request.counting)
    text, notes = found.text, list(found.notes)
    name, compared, in_time = "", tuple[WordGroup, ...](), False
    if request.by:
        groups = yield from groups_in(text, corpus, request.by, request.period)
        groups.require_two()
        name, compared = groups.field, _distinctive(found, groups, request.settings.per_group)
        notes, in_time = [*notes, *groups.notes], groups.period is not None
        if not any(word.beyond_chance for group in compared for word in group.words):
            notes.append(tr("None of these differences is larger than chance could make it."))
    variants = yield from find_variants(found)
    return WordsReport(
        _commonest(found, request.settings.top),
        found.size("document"),
        found.size("respondent"),
        len(found.names),
        text.language,
        name,
        compared,
        in_time,
        variants,
        tuple(notes),
    )


def _commonest(found: Occurrences, top: int) -> tuple[Word, ...]:
    documents = found.frequencies("document")
    respondents = found.frequencies("respondent") if found.is_survey else documents
    negated = np.bincount(found.items.ids[found.is_negated], minlength=len(found.names))
    chosen = np.lexsort((-documents, -found.counts))[:top]
    figures = np.stack([found.counts, documents, respondents, negated], 1)[chosen].tolist()
    return tuple(
        Word(found.names[word], found.classes[word], *own)
        for word, own in zip(chosen.tolist(), figures, strict=True)
    )


def _distinctive(found: Occurrences, groups: Groups, most: int) -> tuple[WordGroup, ...]:
    """Compare each group's documents with all the others that have a value."""
    members, holders = groups.members(found, "document"), found.holders("document")
    is_grouped = np.diff(members.indptr) > 0
    overall, total = holders @ is_grouped.astype(np.int64), int(is_grouped.sum())
    table = (holders @ members).T.tocsr()
    tests = len(groups.labels) * int(np.count_nonzero(overall > 1))
    compared = []
    for number, (label, size) in enumerate(zip(groups.labels, groups.sizes.tolist(), strict=True)):
        row = slice(*table.indptr[number : number + 2])
        words, inside = table.indices[row], table.data[row].astype(np.int64)
        # What one document says is no mark of a group, unless it is the whole group.
        kept = (inside * total > overall[words] * size) & (inside >= min(2, size))
        words, inside = words[kept], inside[kept]
        scores = log_likelihood(inside, size, overall[words], total)
        is_sure = beyond_chance(scores, tests)
        listed = tuple(
            GroupWord(
                found.names[words[at]],
                found.classes[words[at]],
                int(inside[at]),
                float(inside[at] / size),
                float((overall[words[at]] - inside[at]) / (total - size)),
                float(scores[at]),
                bool(is_sure[at]),
            )
            for at in np.lexsort((words, -scores))[:most]
        )
        compared.append(WordGroup(label, size, listed))
    return tuple(compared)
