"""Files that are read together, and so can answer for one another."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from yoten.corpus.documents import Skipped
from yoten.corpus.values import DateOrder
from yoten.messages import InputError
from yoten.reading import formats
from yoten.reading.cells import shown_order
from yoten.reading.folders import source_at
from yoten.reading.headings import key_of
from yoten.reading.records import Contents, Pulse, ReadOptions, Source, Unanswered
from yoten.reading.refusals import DateOrderError, UnclearError
from yoten.work import Work


class Batch:
    """March's dates show in which order April's are written, under the same heading."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths = list(paths)
        self._orders: dict[str, DateOrder | None] = {}  # by the key of a heading

    def read(self, source: Source, options: ReadOptions) -> Work[Contents]:
        """Read one of the files. One that cannot be read is listed as skipped."""
        while True:
            try:
                return (yield from formats.read(self.informed(source), options))
            except InputError as error:
                if not (yield from self.settles(error, options)):
                    # A file without a suffix that is not text was never meant to be read.
                    is_open = isinstance(error, UnclearError) and source.path.suffix
                    kind = Unanswered if is_open else Skipped
                    return Contents(skipped=[kind(source.name, str(error))])

    def informed(self, source: Source) -> Source:
        return replace(source, date_orders=self._orders)

    def settles(self, problem: InputError | None, options: ReadOptions) -> Work[bool]:
        """Look in the other files and sheets, and say whether the file is worth reading again."""
        if not isinstance(problem, DateOrderError):
            return False
        if (key := key_of(str(problem.fields["name"]))) in self._orders:
            return False
        shown: set[DateOrder | None] = set()
        for path in self._paths:
            shown |= yield from _orders_in(source_at(path, path.parent), key, options)
        shown.discard(None)
        self._orders[key] = shown.pop() if len(shown) == 1 else None
        return self._orders[key] is not None


def _orders_in(source: Source, key: str, options: ReadOptions) -> Work[set[DateOrder | None]]:
    try:
        tables = yield from formats.tables_in(source, replace(options, sheet=None))
    except InputError:
        return set()  # reading it will give the cause
    orders = set()
    for table in tables or ():
        for name, cells in table.by_column.items():
            if key_of(name) == key:
                orders.add((yield from shown_order(name, cells, Pulse(source))))
    return orders
