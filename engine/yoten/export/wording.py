"""The words shown for values that requests and projects hold as identifiers."""

from yoten.messages import later, tr

_NAMES = {
    "True": later("yes"),
    "False": later("no"),
    "tuned": later("Tuned"),
    "published": later("Published"),
    "positive": later("Praise"),
    "negative": later("Complaint"),
    "words": later("words"),
    "characters": later("characters"),
    "termhood": later("Termhood"),
    "c-value": later("C-value"),
    "sentence": later("Sentence"),
    "document": later("Document"),
    "respondent": later("Respondent"),
    "day": later("By day"),
    "week": later("By week"),
    "month": later("By month"),
    "quarter": later("By quarter"),
    "year": later("By year"),
    "cosine": later("Cosine"),
    "js": later("JS"),
    "kl": later("KL"),
    "symmetric-kl": later("Symmetric KL"),
}


def value_name(value: str) -> str:
    return tr(_NAMES[value]) if value in _NAMES else value
