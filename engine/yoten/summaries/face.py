"""All that the window may use of this package."""

from yoten.summaries.agreement import Agreement, agreement_of
from yoten.summaries.compare import summarise, with_counts
from yoten.summaries.comparison import (
    CompareRequest,
    Comparison,
    Summary,
    SummarySentence,
)
from yoten.summaries.explanation import Explanation, explain
from yoten.summaries.length import LONGEST, Length, Unit
from yoten.summaries.method import Method
from yoten.summaries.preparing import Prepared, prepare
from yoten.summaries.registry import DEFAULT_METHODS, METHODS
from yoten.summaries.selection import Reasons
from yoten.summaries.topical.subtopic import METHOD
from yoten.summaries.verdicts import answers_to, evidence_for

__all__ = [
    "DEFAULT_METHODS",
    "LONGEST",
    "METHOD",
    "METHODS",
    "Agreement",
    "CompareRequest",
    "Comparison",
    "Explanation",
    "Length",
    "Method",
    "Prepared",
    "Reasons",
    "Summary",
    "SummarySentence",
    "Unit",
    "agreement_of",
    "answers_to",
    "evidence_for",
    "explain",
    "prepare",
    "summarise",
    "with_counts",
]
