"""All that the window may use of this package."""

from yoten.project.imports import later_imports
from yoten.study.differences import Difference
from yoten.study.history import RequestTypes, distinctions, side_by_side
from yoten.study.news import News, NewsRequest, find_news
from yoten.study.refreshing import (
    REPEATED,
    Refreshed,
    is_counterpart,
    is_the_same,
    refresh,
    renewed,
)
from yoten.study.staleness import stale_items

__all__ = [
    "REPEATED",
    "Difference",
    "News",
    "NewsRequest",
    "Refreshed",
    "RequestTypes",
    "distinctions",
    "find_news",
    "is_counterpart",
    "is_the_same",
    "later_imports",
    "refresh",
    "renewed",
    "side_by_side",
    "stale_items",
]
