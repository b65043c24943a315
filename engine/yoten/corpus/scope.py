"""The part of a corpus that an analysis looks at."""

from dataclasses import dataclass

from yoten.corpus.documents import LANGUAGE_NAMES, Corpus, Language
from yoten.corpus.filters import matching
from yoten.messages import InputError, tr, trn


@dataclass(frozen=True)
class Scope:
    """All of its parts must hold. The default is the whole corpus."""

    where: tuple[str, ...] = ()  # conditions on metadata, such as "rating<=2"
    documents: tuple[str, ...] | None = None  # ids of a selection
    label: str = ""  # what the selection is, such as "Topic 3"
    language: Language | None = None  # which part of a mixed corpus; chosen by the query if None

    def apply(self, corpus: Corpus) -> Corpus:
        """Return the documents in scope, in every language. An empty result is refused."""
        if not len(corpus):
            raise InputError("There are no documents with text to analyse.")
        if not self.where and self.documents is None:
            return corpus
        documents = matching(corpus, self.where)
        if self.documents is not None:
            selected = set(self.documents)
            documents = [document for document in documents if document.id in selected]
        if not documents:
            raise InputError("No document is in the scope ({scope}).", scope=self.describe())
        return Corpus(documents, corpus.name)

    def in_language(self, corpus: Corpus) -> Corpus:
        """Like `apply`, keeping only the scope's language if it has one."""
        corpus = self.apply(corpus)
        if self.language is None:
            return corpus
        if not (documents := [each for each in corpus if each.language == self.language]):
            raise none_in(self.language)
        return Corpus(documents, corpus.name)

    def describe(self) -> str:
        parts = list(self.where)
        if self.documents is not None:
            count = len(self.documents)
            parts.insert(0, self.label or trn(count, "{n} document", "{n} documents"))
        return ", ".join(parts) or tr("All documents")


def none_in(language: Language) -> InputError:
    return InputError(
        "No document in the scope is in {language}.", language=tr(LANGUAGE_NAMES[language])
    )
