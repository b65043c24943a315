"""The tabs, and what they are built on. A package here adds one as `TAB` in its `tab.py`."""

import importlib
import pkgutil
import threading

from yoten_gui.tabs.base import Tab
from yoten_gui.tabs.requests import flatten
from yoten_gui.tabs.running import RunTab

__all__ = ["RunTab", "Tab", "find_tabs", "flatten"]

_importing = threading.Lock()  # two threads that enter one package by different doors can deadlock


def find_tabs() -> list[type[Tab]]:
    """The first call imports pyqtgraph and most of the engine: make it off the window's thread."""
    packages = (found.name for found in pkgutil.iter_modules(__path__) if found.ispkg)
    modules = (importlib.import_module(f"{__name__}.{package}.tab") for package in packages)
    with _importing:
        return sorted((module.TAB for module in modules), key=lambda tab: tab.order)
