"""Python's collector of cycles, in the processes that are Yoten's own and have no window."""

import atexit
import gc

_NEW_OBJECTS = 200_000  # between collections, where Python's own number is 700


def collect_rarely() -> None:
    """Libraries and documents are millions of objects, and hardly any of them is in a cycle.

    Going through them takes a tenth of a command's time, and again as it ends.
    """
    gc.set_threshold(_NEW_OBJECTS)
    atexit.register(gc.freeze)
