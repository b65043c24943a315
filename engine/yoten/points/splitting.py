"""Splitting one point into several."""

from dataclasses import replace

import numpy as np

from yoten.analysis.analyser import Analyser
from yoten.corpus.documents import Corpus
from yoten.messages import InputError
from yoten.points.codes import Code, unused_name
from yoten.points.discovery import discover
from yoten.points.editing import removed
from yoten.points.edits import codes_in
from yoten.points.finding import count_points
from yoten.points.results import Point, PointsRequest
from yoten.work import Work


def split_point(
    analyser: Analyser, corpus: Corpus, request: PointsRequest, point: Point, parts: int = 2
) -> Work[tuple[Code, ...]]:
    """Return the codebook with `parts` codes in the point's place. A merged one comes apart."""
    counted = yield from count_points(analyser, corpus, request)
    holding, space = counted.holding(point.id), counted.tally.space
    new = holding.code.parts
    if not new:
        members = np.unique(space.remarks.of_statements[holding.statements])
        new = (yield from discover(space, members, max(parts, 2), request.seed)).codes
        if len(new) < 2:
            raise InputError("The statements of this point are too alike to split.")
        # What the user took out of the whole stays out of each part.
        denied = tuple(ruling for ruling in holding.code.rulings if not ruling.applies)
        new = tuple(replace(code, rulings=denied) for code in new)
    codes = list(removed(codes_in(analyser.project), point.id))
    for code in new:
        codes.append(replace(code, name=unused_name(code.name, (each.name for each in codes))))
    return tuple(codes)
