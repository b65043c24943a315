"""All that the window may use of this package."""

from yoten.search.presets import preset_settings, usual_model
from yoten.search.quality import RECALL_LEVELS, RankingQuality
from yoten.search.ranking import BLEND, PARTS, SEARCH_MODELS, SearchSettings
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
    "BLEND",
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
    "preset_settings",
    "scope_of",
    "search",
    "usual_model",
]
