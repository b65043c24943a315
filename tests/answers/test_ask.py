import json
import os
import socket
import subprocess
import sys

import pytest

import yoten
from tests.builders import corpus_of
from yoten.answers.run import AskRequest, ask
from yoten.answers.wording import headline
from yoten.cli import main
from yoten.meaning import files
from yoten.meaning.catalogue import MODELS
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.work import finish
from yoten.workspace.workspace import Workspace

NEWS = corpus_of(
    "The river broke through the Marrow flood wall on Tuesday. Water reached 340 homes. "
    "The wall failed because its foundations had been washed away.",
    "Holt Engineering will repair the bridge. They expect the work to cost 4 million pounds.",
    "The library now opens on Sundays. Children can borrow ten books at a time.",
    "Article 40 of the by-laws bans dogs from the beach.",
)


def answer_to(question, corpus=NEWS, sentences=3):
    (answer,) = finish(ask(Workspace(), corpus, AskRequest(question, sentences=sentences))).answers
    return answer


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Why did the flood wall fail?", "foundations"),
        ("How many houses were flooded?", "340 homes"),
        ("橋の修理にはいくらかかりますか？", "4 million"),
        ("孩子一次可以借几本书？", "ten books"),
        ("library", "library"),
        ("Tell me about the library", "library"),
    ],
)
def test_the_first_sentence_answers_in_any_language(models, question, expected):
    answer = answer_to(question)
    assert answer.verdict == "answered"
    assert expected in answer.sentences[0].text


@pytest.mark.parametrize(
    "question",
    [
        "Who founded Holt Engineering?",
        "What does Article 14 of the by-laws ban?",
        "How much does Brennan Engineering expect the work to cost?",
    ],
)
def test_the_subject_without_the_answer_is_only_related(models, question):
    assert answer_to(question).verdict == "related"


@pytest.mark.parametrize(
    "question", ["How are vaccines stored?", "sourdough", "消費税はいつ上がるのか"]
)
def test_the_nearest_sentences_are_offered_as_just_that(models, question):
    answer = answer_to(question)
    assert (answer.verdict, len(answer.sentences), answer.evidence_sentences) == ("none", 3, 0)
    assert "only the nearest" in headline(answer)


@pytest.mark.parametrize(
    ("question", "text", "language"),
    [
        ("大桥是谁设计的？", "大桥的设计限重是五十五吨。大桥每天通行车辆约七万辆。", "zh"),
        ("How deep is the lake?", "The lake is deep and cold. Trout live in it.", "en"),
        ("公链扮演什么角色？", "首先想请教的是公链扮演的是什么角色。我们从李总开始。", "zh"),
    ],
)
def test_the_questions_own_words_are_no_answer(models, question, text, language):
    assert answer_to(question, corpus_of(text, language=language)).verdict == "related"


REVIEWS = corpus_of(
    *(f"The breakfast was delicious on day {day}. The staff were kind." for day in range(12)),
    "The breakfast was cold and stale.",
    "Breakfast was awful.",
    "Sadly the breakfast was greasy.",
)


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("What do guests complain about regarding the breakfast?", "answered"),
        ("朝食について何が不満か", "answered"),
        ("What do guests complain about regarding the staff?", "none"),
    ],
)
def test_opinions_get_the_verdict_that_compare_gives(models, question, verdict):
    asked = answer_to(question, REVIEWS)
    compared = finish(compare(Workspace(), REVIEWS, CompareRequest(question, methods=("lead",))))
    assert (asked.verdict, compared.verdict) == (verdict, verdict)
    if verdict == "answered":
        assert {each.document for each in asked.sentences} <= {"d12", "d13", "d14"}


def test_a_heading_leads_to_the_answer_and_is_not_it(models):
    notice = "Comments Due Date\n\nWe must receive comments by 21 September. Send them by post."
    assert (
        "21 September" in answer_to("When are comments due?", corpus_of(notice)).sentences[0].text
    )


def test_an_answer_is_not_padded(models):
    answer = answer_to("library", sentences=6)
    assert {each.document for each in answer.sentences} == {"d2"}
    scores = [each.score for each in answer.sentences]
    assert scores == sorted(scores, reverse=True)


def test_a_sentence_that_leans_comes_with_the_one_before(models):
    first = answer_to("What will the bridge repair cost?").sentences[0]
    assert first.context.text == "Holt Engineering will repair the bridge."


def test_a_repeat_is_said_once_but_another_number_is_no_repeat(models):
    texts = [*["The fire injured twelve workers at the mill."] * 30, "The fire injured 14 workers."]
    found = answer_to("How many workers did the fire injure?", corpus_of(*texts)).sentences
    assert sorted(each.text for each in found) == sorted(texts[-2:])


def test_without_the_models_words_are_matched_and_nothing_is_called_answered(no_models):
    result = finish(ask(Workspace(), NEWS, AskRequest("Why did the flood wall fail?\n\nsourdough")))
    found, absent = result.answers
    assert (found.verdict, found.sentences[0].document) == ("related", "d0")
    assert (absent.verdict, absent.sentences) == ("none", ())
    assert "yoten models install" in result.notes[0]


def test_a_damaged_model_is_an_error_and_no_quiet_change_of_method(no_models):
    for model in MODELS:
        (no_models / files.folder_name(model)).mkdir(parents=True)
    with pytest.raises(yoten.InputError, match=r"damaged.*yoten models install"):
        answer_to("library")


@pytest.mark.parametrize("question", ["?", "the", "★★★", "\x00", "なぜ" * 4000])
def test_a_question_with_no_subject_is_not_answered(models, question):
    assert answer_to(question).verdict != "answered"


@pytest.mark.parametrize(
    ("query", "sentences", "message"),
    [(" \n", 3, "Give a question"), ("a", 0, "number of sentences"), ("a" * 10_001, 3, "longer")],
)
def test_a_bad_request_is_refused(query, sentences, message):
    with pytest.raises(yoten.InputError, match=message):
        answer_to(query, sentences=sentences)


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "news.jsonl"
    path.write_text("\n".join(json.dumps({"id": each.id, "text": each.text}) for each in NEWS))
    return path


def test_the_command_and_the_method_agree(models, source, capsys):
    query = "Why did the flood wall fail?\nsourdough"
    with pytest.raises(SystemExit):
        main(["ask", str(source), "--query", query, "--sentences", "1", "--json"])
    printed = json.loads(capsys.readouterr().out)["answers"]
    assert [each["verdict"] for each in printed] == ["answered", "none"]
    with yoten.read(source) as news:
        (expected,) = news.ask(query, sentences=1).answers[0].sentences
    fields = ("document", "start", "end", "text", "score", "citation", "context")
    assert printed[0]["sentences"] == [{name: getattr(expected, name) for name in fields}]
    assert NEWS.find(expected.document).text[expected.start : expected.end] == expected.text


WATCHED_RUN = """
import os, sys, psutil, yoten

def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        os._exit(3)
    # Stop before it loads, for its own connections would not be seen from here.
    if event == "import" and arguments[0] == "onnxruntime":
        if os.environ.get("ORT_DISABLE_TELEMETRY") != "1":
            os._exit(4)

sys.addaudithook(watch)
with yoten.read(sys.argv[1]) as news:
    print(news.ask("Why did the flood wall fail?").answers[0].verdict)
    print(psutil.Process().net_connections("inet"), "huggingface_hub" in sys.modules)
"""


def test_a_run_opens_no_connection(models, source, tmp_path):
    # Only these are passed on, since CI's own variables would silence the telemetry for us.
    kept = ("PATH", "PYTHONPATH", "SYSTEMROOT", "TEMP", "USERPROFILE", "LOCALAPPDATA")
    environment = {name: os.environ[name] for name in kept if name in os.environ}
    environment[files.FOLDER_VARIABLE] = str(files.model_folder(MODELS[0]).parent)
    environment["HOME"] = str(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        address = f"http://127.0.0.1:{proxy.getsockname()[1]}"
        environment |= dict.fromkeys(("http_proxy", "https_proxy", "all_proxy"), address)
        command = [sys.executable, "-c", WATCHED_RUN, source]
        ended = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert (ended.returncode, ended.stdout.split()) == (0, ["answered", "[]", "False"])
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()
