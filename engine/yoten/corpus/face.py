"""All that the window may use of this package."""

from yoten.corpus.documents import LANGUAGE_NAMES, Corpus, Document, Language, Quotation, Span
from yoten.corpus.fields import Field, choosable_fields, fields_of
from yoten.corpus.filters import quoted
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary

__all__ = [
    "LANGUAGE_NAMES",
    "Corpus",
    "Document",
    "Field",
    "Language",
    "Quotation",
    "Scope",
    "Span",
    "Vocabulary",
    "choosable_fields",
    "fields_of",
    "quoted",
]
