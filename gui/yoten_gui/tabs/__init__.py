"""What every tab is built on. A package of `yoten_gui` adds one as `TAB` in its `tab.py`."""

import importlib
import importlib.util
import pkgutil
import threading

import yoten_gui
from yoten_gui.tabs.base import Tab
from yoten_gui.tabs.requests import flatten
from yoten_gui.tabs.running import RunTab

__all__ = ["RunTab", "Tab", "find_tabs", "flatten"]

_importing = threading.Lock()  # two threads that enter one package by different doors can deadlock


def find_tabs() -> list[type[Tab]]:
    """The first call imports pyqtgraph and most of the engine: make it off the window's thread."""
    packages = (found.name for found in pkgutil.iter_modules(yoten_gui.__path__) if found.ispkg)
    names = (f"yoten_gui.{package}.tab" for package in packages)
    modules = (importlib.import_module(name) for name in names if importlib.util.find_spec(name))
    with _importing:
        return sorted((module.TAB for module in modules), key=lambda tab: tab.order)
