"""All that the window may use of this package."""

from yoten.summaries.compare import summarise
from yoten.summaries.comparison import CompareRequest, Comparison, Summary, SummarySentence
from yoten.summaries.explanation import Explanation, explain
from yoten.summaries.length import LONGEST, Length, Unit
from yoten.summaries.method import Method
from yoten.summaries.preparing import Prepared, prepare
from yoten.summaries.registry import DEFAULT_METHODS, METHODS
from yoten.summaries.selection import Reasons
from yoten.summaries.topical.subtopic import METHOD

__all__ = [
    "DEFAULT_METHODS",
    "LONGEST",
    "METHOD",
    "METHODS",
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
    "explain",
    "prepare",
    "summarise",
]
