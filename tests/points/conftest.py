"""A model-written survey in three languages, and short ways to ask it."""

import pytest

from yoten.corpus.documents import Corpus, Document
from yoten.language.detect import detect_languages
from yoten.points.finding import find_points
from yoten.points.results import PointsRequest
from yoten.work import finish

SURVEY = {
    "late1": "Delivery was slow.",
    "late2": "The delivery was very slow.",
    "late3": "My order came late.",
    "late4": "The food arrived an hour late.",
    "late5": "配達が遅かった。",
    "late6": "送餐实在太慢了。",
    "both": "The prices are too high, and delivery was late.",
    "fast1": "Delivery was fast.",
    "fast2": "Really quick delivery.",
    "fast3": "送餐很快。",
    "fast4": "配達が早かった。",
    "cold1": "The food was cold.",
    "cold2": "The soup arrived cold.",
    "dear1": "Too expensive.",
    "dear2": "値段が高い。",
    "vegetarian1": "Please add a vegetarian menu.",
    "vegetarian2": "I would like more vegetarian dishes.",
    "tasty1": "The rice was delicious.",
    "tasty2": "Tasty food.",
    "tasty3": "味道很好。",
    "odd": "My cousin lives in Leeds.",
    "none1": "No comments.",
    "none2": "特になし",
}


def survey_of(rows):
    languages = detect_languages(list(rows.values()))
    return Corpus(map(Document, rows, rows.values(), languages))


@pytest.fixture
def survey():
    return survey_of(SURVEY)


@pytest.fixture
def points(workspace, survey):
    def find(query="", corpus=survey, **more):
        return finish(find_points(workspace, corpus, PointsRequest(query, **more)))

    return find


def holding(report, document):
    """The largest point that counts `document`."""
    return next(point for point in report.points if document in point.documents)
