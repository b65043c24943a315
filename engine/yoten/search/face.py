"""All that the window may use of this package."""

from yoten.search.presets import preset_settings, usual_model
from yoten.search.quality import RECALL_LEVELS, RankingQuality
from yoten.search.run import (
    BLEND,
    SEARCH_MODELS,
    Hit,
    SearchRequest,
    SearchResult,
    describe,
    label_conditions,
    scope_of,
    search,
)
from yoten.search.scores import PARTS
from yoten.search.topical import SearchSettings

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
