"""Summaries, topics and opinions from Japanese, Chinese and English documents, offline.

    reviews = yoten.read("reviews.xlsx")
    for summary in reviews.compare("朝食について何が不満か").summaries:
        print(summary.method, [sentence.text for sentence in summary.sentences])

The names in `__all__` keep working in later releases. The modules below are private.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from yoten.api import Collection, InputError, evaluate, fit_lda, open_project, read

__version__ = "0.2.0"
__all__ = ["Collection", "InputError", "evaluate", "fit_lda", "open_project", "read"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the command and the worker processes start quickly.
    if name not in __all__:
        raise AttributeError(f"module 'yoten' has no attribute '{name}'")
    return getattr(importlib.import_module("yoten.api"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
