import pytest

from tests.reading.files import read, refusal, written
from yoten.language.sentences import split_sentences


def srt(*cues):
    return "\r\n".join(
        f"{n}\r\n00:00:{2 * n:02},000 --> 00:00:{2 * n + 2:02},000\r\n{cue}\r\n"
        for n, cue in enumerate(cues, 1)
    )


def quoted(path):
    [document] = read(path).corpus
    quotations = (document.quote(*s) for s in split_sentences(document.text, document.language))
    return [(each.text, each.citation.removeprefix(f"{path.name}, ")) for each in quotations]


def test_webvtt_gives_whole_sentences_with_speaker_and_time(tmp_path):
    content = (
        "WEBVTT - A talk\n\nSTYLE\n::cue { color: red }\n\n"
        "one/1-0\n59:58.000 --> 59:59.500 align:start\n<v.loud Ada Lee>We did not</v>\n\n"
        "NOTE check\nthis\n\n"
        "01:00:00.000 --> 01:00:02.000\n<v Ada Lee><i>Ask</i> R&amp;D. It\nwas late\n\n"
        "01:00:02.000 --> 01:00:03.000\n<v Bo>Why?</v> <v Ada Lee>Because 1 < 2.</v>\n"
    )
    assert quoted(written(tmp_path, "a.vtt", content)) == [
        ("We did not Ask R&D.", "Ada Lee, 00:59:58"),
        ("It was late", "Ada Lee, 01:00:00"),
        ("Why?", "Bo, 01:00:02"),
        ("Because 1 < 2.", "Ada Lee, 01:00:02"),
    ]


@pytest.mark.parametrize(
    ("cues", "expected"),
    [
        (
            ["Ada: The fee rose to", "Ada: 40", "Ada: a month.", "Bo Li: I see."],
            [("The fee rose to 40 a month.", "Ada, 00:00:02"), ("I see.", "Bo Li, 00:00:08")],
        ),
        (
            ["田中：値段が二度も", "上がりました。", "佐藤：そうですか。"],
            [("値段が二度も上がりました。", "田中, 00:00:02"), ("そうですか。", "佐藤, 00:00:06")],
        ),
        (
            ["{\\an8}<font color=red>One thing: it", "was cold.", "[Music]", "- Was it\n- Yes."],
            [
                ("One thing: it was cold.", "00:00:02"),
                ("[Music]", "00:00:06"),
                ("Was it", "00:00:08"),
                ("Yes.", "00:00:08"),
            ],
        ),
        (
            ["房间很干净", "早餐不好吃"],
            [("房间很干净", "00:00:02"), ("早餐不好吃", "00:00:04")],
        ),
        (
            ["We went", "We went\nto the", "to the\nharbour.", "No.", "No."],
            [("We went to the harbour.", "00:00:02"), ("No.", "00:00:08"), ("No.", "00:00:10")],
        ),
    ],
)
def test_srt(tmp_path, cues, expected):
    assert quoted(written(tmp_path, "a.srt", srt(*cues))) == expected


def test_a_file_with_no_cues_is_refused(tmp_path):
    assert "no subtitles" in refusal(written(tmp_path, "a.srt", "Only words."))
