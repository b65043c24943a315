"""The tabs, and what they are built on.

A package here adds one as `TAB` in its `tab.py`, and any further pages of it as `PAGES`.
"""

import importlib
import pkgutil
import threading

from yoten_gui.tabs.base import Tab
from yoten_gui.tabs.running import RunTab

__all__ = ["RunTab", "Tab", "find_pages", "find_tabs"]

_importing = threading.Lock()  # two threads that enter one package by different doors can deadlock


def find_tabs() -> list[tuple[type[Tab], ...]]:
    """Return each tab's pages.

    The first call imports pyqtgraph and most of the engine: make it off the window's thread.
    """
    packages = (found.name for found in pkgutil.iter_modules(__path__) if found.ispkg)
    modules = (importlib.import_module(f"{__name__}.{package}.tab") for package in packages)
    with _importing:
        tabs = [(module.TAB, *getattr(module, "PAGES", ())) for module in modules]
    return sorted(tabs, key=lambda pages: pages[0].order)


def find_pages() -> list[type[Tab]]:
    return [page for pages in find_tabs() for page in pages]
