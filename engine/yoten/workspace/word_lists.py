"""The vocabulary as people type it into three lists, and as a file."""

from pathlib import Path
from typing import NamedTuple, Self

from yoten.corpus.vocabulary import Vocabulary
from yoten.export.atomic import Destination, write_whole
from yoten.messages import InputError
from yoten.reading.decoding import decode
from yoten.reading.refusals import naming

MAX_FILE_BYTES = 2_000_000
_SYNONYMS = "[synonyms]"


class WordLists(NamedTuple):
    """An entry, or a group of synonyms, to a line."""

    stop_words: str
    terms: str
    synonyms: str

    @classmethod
    def of(cls, vocabulary: Vocabulary) -> Self:
        groups = Vocabulary(synonyms=vocabulary.synonyms).to_text().partition(_SYNONYMS)[2]
        return cls("\n".join(vocabulary.stop_words), "\n".join(vocabulary.terms), groups.strip())

    def vocabulary(self) -> Vocabulary:
        """Every line is an entry: unlike a file, the lists have no headings or comments."""
        lines = [line.strip() for line in self.synonyms.splitlines()]
        escaped = ["\\" + line if line.startswith(("#", "[", "［")) else line for line in lines]
        try:
            groups = Vocabulary.from_text("\n".join([_SYNONYMS, *escaped]))
        except InputError as error:
            raise InputError(
                "“{line}” needs two or more synonyms, with commas between.",
                line=error.fields["line"],
            ) from error
        return groups.adding(stop_words=self.stop_words.splitlines(), terms=self.terms.splitlines())


def read_vocabulary(path: Path, adding_to: Vocabulary) -> Vocabulary:
    with naming(path):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError("A vocabulary file can be up to {n} MB.", n=MAX_FILE_BYTES // 10**6)
        found = Vocabulary.from_text(decode(path, None).text)
    return adding_to.merged(found)


def write_vocabulary(vocabulary: Vocabulary, path: Destination) -> None:
    write_whole(path, vocabulary.to_text().encode())
