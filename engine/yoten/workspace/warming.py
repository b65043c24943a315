"""Getting ready for the first comparison while the user is still choosing files."""

import importlib

from yoten.work import Progress, Work


def warm_up() -> Work[None]:
    """Compile the models' kernels, or load them from disk. It reads no project."""
    from yoten.models import warm
    from yoten.words.layout import LAYOUT_LIBRARIES

    yield from warm.warm_up()
    for library in LAYOUT_LIBRARIES:
        importlib.import_module(library)
        yield Progress("")
