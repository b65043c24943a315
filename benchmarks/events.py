"""Precision and recall of events, against pairs derived from gold dependency trees.

A gold pair is any link of the tree between a noun and a predicate, or between two predicates,
where a Japanese word stands for its whole bunsetsu. An event is right when both members fall
on a gold pair's, in the same order unless both are predicates. Sentences are given as raw text,
so errors of word splitting count.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from benchmarks.common import arguments, language_of, print_table
from yoten.corpus.documents import Language
from yoten.language.events import find_events
from yoten.language.tokens import Event

_NOUNS = ("NOUN", "PROPN")
_PREDICATES = ("VERB", "ADJ")
_MODIFIERS = ("acl", "amod")
_NOT_LINKS = ("compound", "fixed", "flat", "goeswith", "case", "mark", "cop", "aux", "root")
_NEGATORS = {"not", "never", "ない", "無い", "ず", "ぬ", "不", "未", "没", "沒", "没有", "沒有"}


@dataclass
class Word:
    start: int
    end: int
    lemma: str
    pos: str
    head: int
    relation: str
    phrase: int  # its bunsetsu, or in other languages its own number


class Pair(NamedTuple):
    first: range
    second: range
    ordered: bool
    negated: bool

    def holds(self, event: Event) -> bool:
        first, second = (event.dependent_at, event.dependent), (event.head_at, event.head)
        return (_falls_on(*first, self.first) and _falls_on(*second, self.second)) or (
            not self.ordered and _falls_on(*second, self.first) and _falls_on(*first, self.second)
        )


def _falls_on(start: int, lemma: str, gold: range) -> bool:
    """A Chinese word may hold several of the treebank's, as 地理位置 holds 位置."""
    is_chinese_word = all("一" <= character <= "鿿" for character in lemma)
    return start in gold or (is_chinese_word and start <= gold.start < start + len(lemma))


def read_trees(path: Path) -> Iterator[tuple[str, list[Word]]]:
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        lines = block.splitlines()
        text = next(line for line in lines if line.startswith("# text =")).partition("= ")[2]
        words: list[Word] = []
        for number, form, lemma, pos, _, _, head, relation, _, notes in (
            line.split("\t") for line in lines if not line.startswith("#")
        ):
            if number.isdigit():
                start = text.index(form, words[-1].end if words else 0)
                phrase = words[-1].phrase if "BunsetuBILabel=I" in notes else len(words)
                end, relation = start + len(form), relation.partition(":")[0]
                words.append(Word(start, end, lemma, pos, int(head) - 1, relation, phrase))
        yield text, words


def gold_pairs(words: list[Word]) -> Iterator[Pair]:
    def span(word: Word) -> range:
        phrase = [other for other in words if other.phrase == word.phrase]
        return range(phrase[0].start, phrase[-1].end)

    def pair(first: Word, second: Word) -> Pair:
        negators = sum(
            other.lemma.lower() in _NEGATORS
            and other is not second
            and (other.phrase == second.phrase or words[other.head] is second)
            and other.pos not in ("VERB", "ADJ")
            for other in words
            if other.head >= 0
        )
        return Pair(span(first), span(second), first.pos in _NOUNS, negators % 2 == 1)

    for word in words:
        head = words[word.head]
        if word.relation in _NOT_LINKS or word.phrase == head.phrase:
            continue
        if head.pos in _PREDICATES and word.pos in (*_NOUNS, *_PREDICATES):
            yield pair(word, head)
        elif head.pos in _NOUNS and word.pos in _PREDICATES and word.relation in _MODIFIERS:
            yield pair(head, word)


def measure(path: Path, language: Language, fast: bool) -> list[object]:
    texts, trees = zip(*read_trees(path), strict=True)
    found = gold = 0
    matches: list[tuple[Pair, Event]] = []
    for events, words in zip(find_events(texts, language, fast), trees, strict=True):
        pairs = list(gold_pairs(words))
        found, gold = found + len(events), gold + len(pairs)
        for event in events:
            if match := next((pair for pair in pairs if pair.holds(event)), None):
                pairs.remove(match)
                matches.append((match, event))
    precision, recall = len(matches) / found, len(matches) / gold
    negations = [(pair.negated, event.negated) for pair, event in matches if pair.ordered]
    agreed = negations.count((True, True))
    negation = 2 * agreed / sum(in_gold + in_event for in_gold, in_event in negations)
    return [gold, precision, recall, 2 * len(matches) / (found + gold), negation]


def rows(folder: Path) -> Iterator[list[object]]:
    for path in sorted(folder.glob("*.conllu")):
        language = language_of(path)
        for fast in (False, True) if language == "ja" else (False,):
            mode = "particles" if fast else "parser"
            yield [path.name.partition("-")[0], mode, *measure(path, language, fast)]


def main() -> None:
    columns = ["Treebank", "Links from", "Gold pairs", "Precision", "Recall", "F", "Negation F"]
    print_table(columns, rows(arguments(__doc__).parse_args().data / "ud"))


if __name__ == "__main__":
    main()
