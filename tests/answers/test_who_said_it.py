"""Cited fields, replies, and questions by speakers. The texts are model-written."""

import csv
import json

import pytest

import yoten
from yoten.analysis.dialogue import Dialogue
from yoten.answers.grid import Grid
from yoten.answers.groups import ways_to_ask
from yoten.cli import main
from yoten.corpus.documents import Corpus, Document

MINUTES = [
    ("Ito", "Families have written to me. Will the library open on Sundays?"),
    ("Chair", "The Mayor."),
    ("Mayor", "The library will open on Sundays from April. The budget allows it."),
    ("Sato", "The stadium roof leaks badly. Repairing the stadium costs two million."),
    ("Ito", "Nobody takes the night bus any longer."),
]
INTERVIEW = """Interviewer: How do you get to work?
Ann: I take the bus. It is slow in winter. Why would I drive? It costs too much. I walk in summer.
Interviewer: Tell me about the fares.
Bob: Mm-hmm.
Ann: They went up twice.
Interviewer: And the trains?
Ann: Never on time."""
ASSEMBLY = """○議長（山田太郎君）　三番、伊藤花子君。
○三番（伊藤花子君）　図書館の日曜開館について、市長の見解を伺います。
　市民から多くの要望が届いています。
　以上で一回目を終わります。
○議長（山田太郎君）　市長。
○市長（佐藤一郎君）　四月から日曜日も開館します。
　予算は確保しました。
○議長（山田太郎君）　次に進みます。"""


@pytest.fixture
def minutes(tmp_path):
    with (path := tmp_path / "minutes.csv").open("w", newline="") as file:
        rows = [(who, "2024-03-05", 7, text) for who, text in MINUTES]
        csv.writer(file).writerows([("speaker", "date", "sitting", "text"), *rows])
    return path


def printed(capsys, *arguments):
    with pytest.raises(SystemExit) as end:
        main([*map(str, arguments), "--json"])
    out, err = capsys.readouterr()
    assert not end.value.code, err
    return json.loads(out)


def quoted(document, words):
    start = document.text.index(words)
    return document.quote(start, start + len(words))


@pytest.mark.parametrize("command", [("ask",), ("compare", "--method", "lead"), ("points",)])
def test_a_field_is_cited_only_when_chosen(capsys, minutes, no_models, command):
    def citations(node):
        if isinstance(node, dict):
            yield from [node["citation"]] if "citation" in node else citations([*node.values()])
        elif isinstance(node, list):
            for each in node:
                yield from citations(each)

    asking = (*command, minutes, "-q", "stadium")
    assert set(citations(printed(capsys, *asking))) >= {"minutes.csv, row 5"}
    assert "Sato" not in json.dumps(printed(capsys, *asking))
    cited = set(citations(printed(capsys, *asking, "--cite", "Speaker", "--cite", "sitting")))
    assert "minutes.csv, row 5, Sato, sitting 7" in cited
    assert all(each.endswith("sitting 7") for each in cited)


def test_a_field_that_is_not_there_is_refused(minutes):
    for arguments in ({"cite": "party"}, {"by": "party"}):
        with pytest.raises(yoten.InputError, match="The fields are: speaker, date"):
            yoten.read(minutes).ask("library", **arguments)


def test_a_row_leads_past_the_chair_to_its_reply_and_back(minutes):
    read = yoten.read(minutes)
    asker, _, mayor, sato, _ = read.documents
    reply = read.exchange(quoted(asker, "Families have written"), cite="speaker").reply
    assert (reply.text, reply.citation) == (mayor.text, "minutes.csv, row 4, Mayor")
    assert read.exchange(quoted(mayor, "The budget")).question.text == asker.text
    other = read.exchange(quoted(sato, "The stadium"))
    assert (other.question, other.reply) == (None, None)


def test_no_reply_is_guessed_across_a_missing_row(minutes):
    asker, chair, _, *rest = yoten.read(minutes).documents
    for kept in ([asker, *rest], [asker, chair, *rest]):
        assert Dialogue(Corpus(kept)).exchange(quoted(asker, "Will the")).reply is None


@pytest.mark.parametrize(
    ("text", "language", "words", "question", "reply"),
    [
        (INTERVIEW, "en", "How do you", None, "Ann: I take the bus."),
        (INTERVIEW, "en", "Why would I drive?", "Interviewer: How do you", None),
        (INTERVIEW, "en", "Tell me", None, "Ann: They went up"),
        (INTERVIEW, "en", "They went up", "Interviewer: Tell me", None),
        (ASSEMBLY, "ja", "市民から", None, "○市長（佐藤一郎君）"),
        (ASSEMBLY, "ja", "予算は", "○三番（伊藤花子君）", None),
        ("Is it far? It is not.", "en", "Is it far?", None, None),
    ],
)
def test_a_turn_leads_to_its_partner(text, language, words, question, reply):
    document = Document("d", text, language)
    exchange = Dialogue(Corpus([document])).exchange(quoted(document, words))
    for found, wanted in ((exchange.question, question), (exchange.reply, reply)):
        assert (found and found.text[: len(wanted or "")]) == wanted


def test_each_value_gets_the_answer_that_its_own_documents_give(minutes, models):
    read, questions = yoten.read(minutes).where("speaker!=Chair"), ("library", "stadium roof")
    answers = read.ask("\n".join(questions), by="speaker").answers
    assert [(a.question, a.group) for a in answers] == [
        (question, who) for question in questions for who in ("Ito", "Mayor", "Sato")
    ]
    for found in answers:
        [alone] = read.where(f"speaker={found.group}").ask(found.question).answers
        assert (found.verdict, found.sentences) == (alone.verdict, alone.sentences)
    grid = Grid("speaker", answers)
    mayor = grid.table().rows[1]
    assert mayor[1:] == [
        "The library will open on Sundays from April.",
        "minutes.csv, row 4",
        "No answer found",
        None,
    ]
    stadium = grid.clippings()[1]
    assert [each.label for each in stadium.passages] == ["Sato"]
    assert stadium.caption == "No answer found from: Ito, Mayor"


def test_a_transcript_is_asked_by_the_speakers_that_it_names(capsys, tmp_path, no_models):
    (path := tmp_path / "assembly.txt").write_text(ASSEMBLY, "utf-8")
    answers = printed(capsys, "ask", path, "-q", "予算", "--by", "speaker", "--cite", "speaker")
    [found] = [each for each in answers["answers"] if each["verdict"] != "none"]
    assert found["group"] == "市長（佐藤一郎君）"
    best = found["sentences"][0]
    assert best["citation"] == "assembly.txt, 市長（佐藤一郎君）"
    assert best["replies_to"]["citation"] == "assembly.txt, 三番（伊藤花子君）"
    assert len(answers["answers"]) == 3


def test_reports_without_fields_are_asked_one_by_one(capsys, tmp_path, no_models):
    (tmp_path / "north.txt").write_text("The budget rose by a tenth.")
    (tmp_path / "south.txt").write_text("The river flooded twice.")
    answers = printed(capsys, "ask", tmp_path, "-q", "budget", "--by", "document")["answers"]
    assert {each["group"]: each["verdict"] for each in answers} == {
        "north.txt": "related",
        "south.txt": "none",
    }
    reports = [Document(name, "The budget rose.", "en") for name in "ab"]
    assert [*ways_to_ask(Corpus(reports))] == ["document", "speaker"]
    minutes = [Document(name, ASSEMBLY, "ja") for name in "ab"]
    assert [*ways_to_ask(Corpus(minutes))] == ["speaker", "document"]
