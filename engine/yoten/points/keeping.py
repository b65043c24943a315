"""The points of a large text, kept in the project so that each command need not find them again."""

import hashlib

from yoten import __version__
from yoten.analysis.columns import Numbers
from yoten.corpus.documents import digest
from yoten.points.discovery import MOST_GROUPED, Found, discover
from yoten.points.space import Space
from yoten.project.encoding import decode, encode
from yoten.work import Work


def kept_or_discovered(space: Space, among: Numbers, count: int | None, seed: int) -> Work[Found]:
    if len(space) <= MOST_GROUPED:
        return (yield from discover(space, among, count, seed))
    text, remarks = space.remarks.text, space.remarks
    outline, store = text.corpus.outline, text.analysis.means.store
    scope = f"points/{digest(' '.join(outline.ids), repr((count, seed)))}/"
    state = hashlib.blake2b(__version__.encode(), digest_size=16)
    weights = (space.weights.data, space.weights.indices, space.table)
    for array in (outline.keys, remarks.spans, remarks.stances, among, *weights):
        state.update(array.tobytes())
    entry = scope + state.hexdigest()
    if stored := store.get([entry]).get(entry):
        return decode(stored, Found)
    found = yield from discover(space, among, count, seed)
    store.drop(scope, keeping=entry)
    store.put({entry: encode(found)})
    return found
