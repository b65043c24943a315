import pytest

from yoten.language.sentences import split_sentences


def header(subject):
    return f"From: Bo <bo@example.com>\nSent: 3 June 2024 09:15\nTo: Ada\nSubject: {subject}\n\n"


def sentences(text, language="en"):
    return [text[start:end] for start, end in split_sentences(text, language)]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "earlier",
    [
        "On 3 June 2024, Bo wrote:\n> Is it\n> open?\n>\n>> It was shut.",
        "On Mon, 3 Jun 2024 at 09:15, Bo Li <\nbo@example.com> wrote:\n\n>Is it open?",
        "bo@example.com (Bo Li) writes:\n> Is it open?",
        "On Mon, 3 Jun 2024 at 09:15, Bo wrote:\nIs it open?",
        "-----Original Message-----\nIs it open?",
        f"{header('Pool')}Is it open?\n\n{header('RE: Pool')}It was shut.",
        "2024年6月3日(月) 9:15 佐藤 <sato@example.com>:\n> 開いていますか。",
        "在 2024年6月3日 09:15，李明 写道：\n> 开门了吗？",
        "差出人: 佐藤\n送信日時: 2024年6月3日\n件名: プール\n\n開いていますか。",
    ],
)
def test_a_reply_has_only_its_sender_s_sentences(earlier, newline):
    text = f"It opens today.\n\n{earlier}".replace("\n", newline)
    assert sentences(text) == ["It opens today."]


def test_answers_between_quoted_lines_are_kept():
    text = "Hi Bo,\n> Is it open?\nIt opens today.\n> And the bar?\nThat is shut."
    assert sentences(text) == ["Hi Bo,", "It opens today.", "That is shut."]


def test_a_saved_reply_keeps_its_own_header_and_words():
    text = f"{header('RE: Pool')}It opens today.\n\n{header('Pool')}Is it open?"
    assert sentences(text)[-1] == "It opens today."


@pytest.mark.parametrize(
    "text",
    [
        "Problems:\n> slow wifi\n> the pool was shut",
        "Hi all,\nWe waited\n>30 minutes as the pool was shut",
        "On 3 June 1850, Darwin wrote:\nthe pool was shut",
        "On 3 June 2024, Bo wrote:\n> the pool was shut",
        f"{header('Bar')}It is open.\n\n{header('Pool')}the pool was shut",
        f"{header('FW: Pool')}See this.\n\n{header('Pool')}the pool was shut",
        f"See this.\n\n------ Forwarded message ------\n{header('Pool')}the pool was shut",
    ],
)
def test_text_that_only_looks_quoted_is_kept(text):
    assert sentences(text)[-1].endswith("the pool was shut")
