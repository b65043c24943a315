"""All that the window may use of this package."""

from yoten.words.concordance import Concordance, Order
from yoten.words.run import (
    ContextRequest,
    TermsReport,
    TermsRequest,
    in_context,
    list_frequent_events,
    list_terms,
)
from yoten.words.tables import context_table, count_table, describe_counts, term_table
from yoten.words.terms import Term, TermSettings

__all__ = [
    "Concordance",
    "ContextRequest",
    "Order",
    "Term",
    "TermSettings",
    "TermsReport",
    "TermsRequest",
    "context_table",
    "count_table",
    "describe_counts",
    "in_context",
    "list_frequent_events",
    "list_terms",
    "term_table",
]
