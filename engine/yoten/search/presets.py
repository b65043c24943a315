"""A search's settings: ours, or those with which Kitajima and Kobayashi got their figures."""

from yoten.messages import InputError
from yoten.search.run import BLEND
from yoten.search.topical import SearchSettings
from yoten.settings import Preset

_SOURCES = SearchSettings(iterations=200, alpha=0.1, beta=0.01, chains=1)
_PUBLISHED = {
    "event-lda": _SOURCES.changed({"topics": 5, "measure": "cosine"}),
    "word-lda": _SOURCES.changed({"topics": 50, "measure": "js"}),
    "fstm": _SOURCES.changed({"topics": 10, "steps": 10}),  # as for its summaries
}


def usual_model(preset: Preset) -> str:
    return "event-lda" if preset == "published" else BLEND


def preset_settings(preset: Preset, model: str) -> SearchSettings:
    """`blend` is ours, and so is the same under either preset."""
    if preset not in ("tuned", "published"):
        raise InputError("The preset must be tuned or published, not “{x}”.", x=preset)
    return _PUBLISHED.get(model, SearchSettings()) if preset == "published" else SearchSettings()
