"""All that the window may use of this package."""

from yoten.search.quality import RECALL_LEVELS, RankingQuality
from yoten.search.ranking import PARTS, SEARCH_MODELS, SearchSettings
from yoten.search.run import (
    Hit,
    SearchRequest,
    SearchResult,
    describe,
    label_conditions,
    scope_of,
    search,
)

__all__ = [
    "PARTS",
    "RECALL_LEVELS",
    "SEARCH_MODELS",
    "Hit",
    "RankingQuality",
    "SearchRequest",
    "SearchResult",
    "SearchSettings",
    "describe",
    "label_conditions",
    "scope_of",
    "search",
]
