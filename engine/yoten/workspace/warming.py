"""Getting ready for the first comparison while the user is still choosing files."""

import importlib
from contextlib import suppress

from yoten.messages import InputError
from yoten.work import Progress, Work

# Laying out a result needs these, and the window must not wait for an import.
_FOR_SHOWING = ("scipy.stats", "jinja2")


def warm_up() -> Work[None]:
    """Compile the models' kernels, or load them from disk, and load the networks.

    It reads no project.
    """
    from yoten.meaning.networks import installed_models
    from yoten.models import warm
    from yoten.words.layout import LAYOUT_LIBRARIES

    yield from warm.warm_up()
    for library in (*LAYOUT_LIBRARIES, *_FOR_SHOWING):
        importlib.import_module(library)
        yield Progress("")
    if (models := installed_models()) is not None:
        # Loading a network stops every thread, which is least felt now.
        with suppress(InputError):  # damage is reported by what needs them
            yield from models.encode(["."])
            yield from models.rerank(".", ["."])
