"""The pictures: legible at the window's size and in files, whatever the data."""

import io
import itertools
import random
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.builders import corpus_of
from yoten.export.figure_files import png_bytes, svg
from yoten.export.figures import Label, mark_at
from yoten.words.correspondence import CorrespondenceRequest, map_correspondence
from yoten.words.figures.bars import frequency_figure
from yoten.words.figures.correspondence import WHOLE, correspondence_figure
from yoten.words.figures.network import network_figure, node_place
from yoten.words.figures.trends import trend_figure
from yoten.words.frequencies import WordsRequest, count_words
from yoten.words.network import NetworkRequest, find_network
from yoten.words.places import Spot
from yoten.words.trends import TrendsRequest, follow_trends
from yoten.work import finish
from yoten.workspace.workspace import Workspace

IN_WINDOW = (630, 460)
VIEWS = {
    "words": (count_words, WordsRequest(), lambda report: frequency_figure(report, "Words")),
    "groups": (count_words, WordsRequest(by="shop"), lambda report: frequency_figure(report, "")),
    "network": (find_network, NetworkRequest(), network_figure),
    "values": (find_network, NetworkRequest(by="shop"), network_figure),
    "two": (map_correspondence, CorrespondenceRequest("side"), correspondence_figure),
    "five hundred": (map_correspondence, CorrespondenceRequest("shop"), correspondence_figure),
    "months": (map_correspondence, CorrespondenceRequest("month"), correspondence_figure),
    "trends": (follow_trends, TrendsRequest(), trend_figure),
}


@pytest.fixture(scope="module")
def results():
    chance, numbers = random.Random(0), range(1000)
    words = ["".join(chance.choices("bcdfgklmnprtvz", k=chance.randint(4, 12))) for _ in range(90)]
    corpus = corpus_of(
        *(", ".join(chance.sample(words[n % 80 : n % 80 + 10], 4)) for n in numbers),
        shop=[f"<店{n % 500}> & 價\x01" for n in numbers],
        side=["left" if n % 80 < 40 else "right" for n in numbers],
        month=[f"{2018 + n % 80 // 12}-{n % 80 % 12 + 1:02}" for n in numbers],
    )
    with Workspace() as workspace:
        yield {
            name: finish(run(workspace, corpus, asked)) for name, (run, asked, _) in VIEWS.items()
        }


def labels(figure, size):
    return [mark for mark in figure.draw(*size) if isinstance(mark, Label)]


@pytest.mark.parametrize("name", VIEWS)
def test_labels_keep_apart_and_inside_and_can_be_clicked(results, name):
    figure = VIEWS[name][2](results[name])
    for width, height in (figure.size, (IN_WINDOW[0], max(IN_WINDOW[1], figure.least_height))):
        written, marks = labels(figure, (width, height)), figure.draw(width, height)
        assert len(written) > 10
        for a, b in itertools.combinations((each.box for each in written), 2):
            assert min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[1], b[1])
        for each in written:
            left, top, right, bottom = each.box
            assert min(left, top, width - right, height - bottom) > -1
            assert each.target is None or mark_at(marks, (each.x, each.y)).target == each.target


def test_every_node_is_named_and_a_dragged_one_stays_where_it_is_put(results):
    network = results["network"]
    name = network.nodes[3].text
    moved = network_figure(network.moved(name, *node_place((300, 200), IN_WINDOW)))
    places = {each.text: (each.x, each.y) for each in labels(moved, IN_WINDOW)}
    assert set(places) == {node.text for node in network.nodes}
    assert places[name] == pytest.approx((300, 200))


def test_zooming_keeps_the_place_under_the_pointer(results):
    def dots(zoom):
        marks = correspondence_figure(results["months"], zoom).draw(*IN_WINDOW)
        return {m.target: m.points[0] for m in marks if m.target and not isinstance(m, Label)}

    spot = Spot(group="2020-05")
    closer = dots(WHOLE.about(at := dots(WHOLE)[spot], IN_WINDOW, 3))
    assert len(closer) < len(dots(WHOLE)) / 2
    assert closer[spot] == pytest.approx(at, abs=8)


def test_files_keep_users_text_as_text(results):
    figure = frequency_figure(results["groups"], "")
    texts = [each.text for each in ElementTree.fromstring(svg(figure)).iter() if each.text]
    assert "<店0> & 價" in texts
    assert "12 of 500 groups" in " ".join(texts)
    picture = Image.open(io.BytesIO(png_bytes(figure))).convert("L")
    assert picture.width > 2000
    assert picture.getextrema() == (pytest.approx(30, abs=5), 255)
