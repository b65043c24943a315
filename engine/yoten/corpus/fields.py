"""The metadata fields of a corpus, their kinds, and documents grouped by one of them."""

import dataclasses
import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from statistics import median
from typing import Literal, TypeAlias

from yoten.corpus.documents import Corpus, Document
from yoten.corpus.values import is_iso_date, numbered, plain, read_number, tidy_number
from yoten.messages import InputError, later, tr

Kind: TypeAlias = Literal["number", "date", "category"]
Value: TypeAlias = int | float | str

# A field keeps its kind in spite of a few cells such as "unknown".
TYPED_SHARE = 0.8
# The day on which a document came into its project. It says nothing of the document itself, so it
# is found by name but never listed, where it would pass for the date of writing.
IMPORTED = later("(imported)")

_MOST_NUMBERED = 500  # categories; more are names or codes
_BELOW = re.compile(r"under|less|below|[<＜]|未満|以下|不[满滿足到]", re.IGNORECASE)
_RATING = re.compile(
    r"(?<![a-z])(?:rating|star|satisfaction)s?(?![a-z])|評価|評点|満足度|おすすめ度|オススメ度"
    r"|お[薦勧]め度|推奨度|星|[评評]分|[评評][价價]|[满滿]意度|推[荐薦]度|打分"
)
_SCORE = re.compile(r"score|点数|得点|スコア|得分|分[数數]")  # which may be a tally of votes
_TALLY = re.compile(
    r"(?<![a-z])(?:n|no|num|number|count|total ratings|ratings total|id)(?![a-z])|#|vote|helpful"
    r"|useful|likes|karma|(?<![点分星])(?<!星の)[数數]|[参參]考|役に?立|いいね|有用|[点點][赞讚]|星期"
)
_OVERALL = re.compile(r"overall|総合|全体|[总總]|整[体體]|[综綜]合")


@dataclass(frozen=True)
class Field:
    """One key of the documents' metadata."""

    name: str
    kind: Kind
    values: tuple[Value, ...] = ()  # distinct; in order, or the commonest first if they have none
    documents: int = 0  # how many have it
    spellings: Mapping[str, Value] = dataclasses.field(default_factory=dict, compare=False)

    @property
    def label(self) -> str:
        return tr(IMPORTED) if self.name == IMPORTED else self.name

    def values_in(self, document: Document) -> list[Value]:
        """Return the document's values of this kind: none, one, or several from a JSON list."""
        return self.values_of(labels_in(document, self.name))

    def values_of(self, labels: Iterable[str]) -> list[Value]:
        return [self.spellings[label] for label in labels if label in self.spellings]


def fields_of(corpus: Corpus) -> list[Field]:
    """Return the fields in order of first appearance."""
    return list(corpus.outline.fields)


def choosable_fields(corpus: Corpus) -> list[Field]:
    """Those to offer for filtering and grouping: its own, then the day of import if it varies."""
    imported = corpus.outline.field_named(IMPORTED)
    return [*fields_of(corpus), *([imported] if imported and len(imported.values) > 1 else [])]


def find_field(corpus: Corpus, name: str) -> Field:
    """Return the field called `name`, in any letter case or width."""
    fields = fields_of(corpus)
    found = [field for field in fields if field.name == name]
    found += [field for field in fields if plain(field.name) == plain(name)]
    if f"({plain(name).strip('()')})" == IMPORTED:
        found += filter(None, [corpus.outline.field_named(IMPORTED)])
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

    def rank(field: Field) -> tuple[bool, bool, bool, int]:
        # Beside "room rating" and "food rating", the overall one is marked or the shortest.
        words = _words(field.name)
        is_overall = bool(_OVERALL.search(words))
        return float(field.values[-1]) > 10, not is_overall, not _RATING.search(words), len(words)

    found = min(filter(_holds_ratings, fields_of(corpus)), key=rank, default=None)
    return None if found is None else found.name


def names_rating(name: str) -> bool:
    """Say whether a field is named as a rating is, and not as the number of them."""
    words = _words(name)
    return bool(_RATING.search(words) or _SCORE.search(words)) and not _TALLY.search(words)


def _holds_ratings(field: Field) -> bool:
    if field.kind != "number" or not field.values or not names_rating(field.name):
        return False
    values = [float(value) for value in field.values]
    # Marks out of 100 lie high, where votes pile up near 0.
    is_scale = values[-1] <= 10 or median(values) >= 50 or _RATING.search(_words(field.name))
    return values[0] >= 0 and values[-1] <= 100 and bool(is_scale)


def _words(name: str) -> str:
    return plain(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", name))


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
    if name == IMPORTED and document.imported:
        return [datetime.fromisoformat(document.imported).astimezone().date().isoformat()]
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


def field_of(name: str, counts: Counter[str], documents: int) -> Field:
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
    return Field(name, "category", _in_order(totals), documents, spellings)


def _in_order(counts: Counter[str]) -> tuple[str, ...]:
    """By their numbers if most have one, as 第一回 and "Wave 2" do; or else the commonest first."""
    labels = [label for label, _ in counts.most_common()]
    if len(labels) > _MOST_NUMBERED:
        return tuple(labels)
    parts = {label: numbered(label) for label in labels}
    shapes = Counter(shape for numbers, shape in parts.values() if numbers)
    # 三重 and 千葉 are no series. Two of one shape are, or all with figures: "1 Poor", "2 Fair".
    is_series = max(shapes.values(), default=0) > 1 or all(each[0].isdigit() for each in labels)

    def place(label: str) -> tuple[object, ...]:
        numbers, _ = parts[label]
        return not numbers, numbers[:1], not _BELOW.search(label), numbers  # "Under 18", "18-24"

    return tuple(
        sorted(labels, key=place) if is_series and 2 * shapes.total() > len(labels) else labels
    )
