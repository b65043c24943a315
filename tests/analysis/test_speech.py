import pytest

from tests.builders import corpus_of, text_of
from tests.reading.files import read, written
from yoten.corpus.scope import Scope
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.length import Length
from yoten.summaries.readability import context_of
from yoten.work import finish

MEETING = """\
Ann: The case should be made of rubber. Rubber survives a fall from the sofa.
Ben: Yeah, right.
Ann: because children drop the remote.
Ben: It's it's flat, flat.
Ann: The battery lasts for two years.
Ben: Next slide.
Ben: It doubles the price of the remote.
The Acting Chair (Ms Cole): Lunch is served. Trays stand by the door.
"""


@pytest.fixture(scope="module")
def meeting():
    return text_of(MEETING)


def number_of(text, words):
    [number] = [n for n, sentence in enumerate(text.sentences) if words in sentence]
    return number


def test_chatter_is_a_fragment_in_talk_but_a_short_verdict_is_not_in_writing(meeting):
    fragments = [meeting.sentences[n] for n in range(len(meeting)) if not meeting.is_whole[n]]
    assert fragments == ["Ben: Yeah, right.", "Ben: It's it's flat, flat.", "Ben: Next slide."]
    assert text_of(
        "Bees fell sharply.12 Bad shower :( Wasps rose fast. Ants left home."
    ).is_whole.all()
    assert text_of("Great location. The pool was heated.").is_whole.all()


@pytest.mark.parametrize(
    ("leaning", "context"), [("children", "survives"), ("doubles", "battery"), ("battery", None)]
)
def test_context_is_found_behind_a_label_and_past_chatter(meeting, leaning, context):
    expected = context and number_of(meeting, context)
    assert context_of(meeting, number_of(meeting, leaning)) == expected


def test_a_sentence_from_the_middle_of_a_turn_is_cited_with_its_speaker(workspace):
    request = CompareRequest("rubber", methods=("blend",), length=Length("sentences", 2))
    [summary] = finish(compare(workspace, corpus_of(MEETING), request)).summaries
    assert [sentence.citation for sentence in summary.sentences] == ["d0", "d0, Ann"]


def test_no_speaker_is_guessed(meeting):
    assert meeting.speakers.names_in(number_of(meeting, "Trays")) == []
    notes = text_of(*["Note: The pool is shut. Towels cost extra."] * 5)
    assert notes.speakers.every_name == []


def test_blend_prefers_a_fluent_remark(workspace):
    remarks = ("The rubber case is, um, uh, cheap.", "The rubber case is really quite sturdy.")
    request = CompareRequest("rubber case", methods=("blend",), length=Length("sentences", 1))
    [summary] = finish(compare(workspace, corpus_of(*remarks), request)).summaries
    assert summary.sentences[0].text == remarks[1]


def test_subtitles_name_their_speakers_and_cite_them_once(workspace, tmp_path):
    cues = "WEBVTT\n\n00:01.000 --> 00:04.000\n<v Ann>It was about the rubber."
    corpus = read(written(tmp_path, "a.vtt", cues)).corpus
    assert finish(workspace.in_scope(corpus, Scope())).speakers.names_in(0) == ["Ann"]
    [summary] = finish(compare(workspace, corpus, CompareRequest(methods=("lead",)))).summaries
    assert [sentence.citation for sentence in summary.sentences] == ["a.vtt, Ann, 00:00:01"]
