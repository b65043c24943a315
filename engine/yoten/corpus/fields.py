"""The metadata fields of a corpus, their kinds, and documents grouped by one of them."""

import dataclasses
import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias
from weakref import WeakKeyDictionary

from yoten.corpus.documents import Corpus, Document
from yoten.corpus.values import is_iso_date, plain, read_number, tidy_number
from yoten.messages import InputError, tr

Kind: TypeAlias = Literal["number", "date", "category"]
Value: TypeAlias = int | float | str

# A field keeps its kind in spite of a few cells such as "unknown".
TYPED_SHARE = 0.8

_RATING_WORDS = {"rating", "star", "score", "評価", "評点", "点数", "満足度", "星"}
_RATING_WORDS |= {"评分", "評分", "评价", "評價", "满意度", "滿意度", "打分"}


@dataclass(frozen=True)
class Field:
    """One key of the documents' metadata."""

    name: str
    kind: Kind
    values: tuple[Value, ...] = ()  # distinct; numbers and dates in order, categories by frequency
    documents: int = 0  # how many have it
    spellings: Mapping[str, Value] = dataclasses.field(default_factory=dict, compare=False)

    def values_in(self, document: Document) -> list[Value]:
        """Return the document's values of this kind: none, one, or several from a JSON list."""
        labels = labels_in(document, self.name)
        return [self.spellings[label] for label in labels if label in self.spellings]


_fields: WeakKeyDictionary[Corpus, list[Field]] = WeakKeyDictionary()


def fields_of(corpus: Corpus) -> list[Field]:
    """Return the fields in order of first appearance."""
    if corpus not in _fields:
        labels: defaultdict[str, Counter[str]] = defaultdict(Counter)
        documents: Counter[str] = Counter()
        for document in corpus:
            for name in document.metadata:
                for label in (found := labels_in(document, name)):
                    labels[name][label] += 1
                documents[name] += bool(found)
        _fields[corpus] = [_field(name, counts, documents[name]) for name, counts in labels.items()]
    return list(_fields[corpus])


def find_field(corpus: Corpus, name: str) -> Field:
    """Return the field called `name`, in any letter case or width."""
    fields = fields_of(corpus)
    found = [field for field in fields if field.name == name]
    found += [field for field in fields if plain(field.name) == plain(name)]
    if found:
        return found[0]
    if not fields:
        raise InputError("There is no field “{name}”: these documents have no fields.", name=name)
    raise InputError(
        "There is no field “{name}”. The fields are: {known}.",
        name=name,
        known=", ".join(field.name for field in fields),
    )


def rating_field(corpus: Corpus) -> str | None:
    """Return the name of the field that holds the writer's rating, if one does."""
    names = [
        field.name
        for field in fields_of(corpus)
        if field.kind == "number"
        and all(0 <= float(value) <= 100 for value in field.values)
        and any(word in plain(field.name).replace("start", "") for word in _RATING_WORDS)
    ]
    # Beside "room rating" and "food rating", the overall one is marked or has the shortest name.
    overall = [n for n in names if any(w in plain(n) for w in ("overall", "総合", "总", "總"))]
    return min(overall or names, key=len, default=None)


def group_by(corpus: Corpus, field: str) -> dict[str, list[Document]]:
    """Group documents by a field, dates by month. Those without a value come last."""
    found = find_field(corpus, field)

    def label(value: Value) -> str:
        return str(value)[:7] if found.kind == "date" else str(value)

    groups: dict[str, list[Document]] = {label(value): [] for value in found.values}
    for document in corpus:
        for name in {label(value) for value in found.values_in(document)} or {tr("(no value)")}:
            groups.setdefault(name, []).append(document)
    return groups


def labels_in(document: Document, name: str) -> list[str]:
    """Return a document's values for a field as text, whatever their kind."""
    value = document.metadata.get(name)
    members = value if isinstance(value, list) else [value]
    return [_label(member) for member in members if member is not None and member != ""]


def _label(value: object) -> str:
    if isinstance(value, bool | dict | list):
        return json.dumps(value, ensure_ascii=False)
    return str(tidy_number(value) if isinstance(value, float) else value)


def _as_kind(label: str, kind: Kind) -> Value | None:
    if kind == "number":
        return read_number(label)
    return label if is_iso_date(label) else None


def _field(name: str, counts: Counter[str], documents: int) -> Field:
    kinds: tuple[Kind, ...] = ("date", "number")
    for kind in kinds:
        typed = {label: value for label in counts if (value := _as_kind(label, kind)) is not None}
        if sum(counts[label] for label in typed) >= TYPED_SHARE * counts.total():
            return Field(name, kind, tuple(sorted(set(typed.values()))), documents, typed)
    # Kyoto, KYOTO and Ｋｙｏｔｏ are one category, shown in its commonest spelling.
    shown: dict[str, str] = {}
    spellings: dict[str, str] = {}
    totals: Counter[str] = Counter()
    for label, count in counts.most_common():
        spellings[label] = shown.setdefault(
            plain(label).removesuffix(".").removesuffix("。"), label
        )
        totals[spellings[label]] += count
    return Field(name, "category", tuple(v for v, _ in totals.most_common()), documents, spellings)
