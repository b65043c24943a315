"""All that the window may use of this package."""

from yoten.study.differences import Difference
from yoten.study.refreshing import Refreshed, is_counterpart, refresh, renewed
from yoten.study.staleness import stale_items

__all__ = ["Difference", "Refreshed", "is_counterpart", "refresh", "renewed", "stale_items"]
