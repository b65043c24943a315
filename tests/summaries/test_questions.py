"""What a question gets besides the sentence with its words."""

import pytest

from tests.builders import corpus_of
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.length import Length
from yoten.work import finish
from yoten.workspace.workspace import Workspace

INQUIRY = (
    "The harbour crane toppled because its base had rusted. Salt spray had eaten through six "
    "steel bolts under the base. Nobody had opened the casing for years."
)
PORT = (
    "Summer brings visitors. In June a regatta fills our harbour. Crowds line the quay.",
    "Trade is growing. A new crane arrives next spring. Dockers welcome the purchase.",
    "Food is cheap. One harbour cafe sells smoked eel. Its terrace faces the lighthouse.",
    "Term began today. Children paint a crane in art lessons. Teachers hang up the pictures.",
)


def summary(method, query, *texts, sentences=2, language="en"):
    request = CompareRequest(query, methods=(method,), length=Length("sentences", sentences))
    corpus = corpus_of(*texts, language=language)
    [found] = finish(compare(Workspace(), corpus, request)).summaries
    return found


def quoted(*arguments, **options):
    return [sentence.text for sentence in summary(*arguments, **options).sentences]


@pytest.mark.parametrize("method", ["fstm", "blend"])
def test_an_answer_is_followed_up_rather_than_padded_with_stray_matches(method):
    answer, sequel = quoted(method, "Why did the harbour crane topple?", *PORT, INQUIRY)
    assert answer.startswith("The harbour crane toppled")
    assert sequel.startswith("Salt spray")


@pytest.mark.parametrize(
    ("language", "query", "mention", "answer"),
    [
        ("en", "Why did the pier close?", "The pier closed.", "The pier closed because of rot."),
        (
            "en",
            "What did the pier cost?",
            "The pier cost 2 lives.",
            "The old pier cost £2m.",
        ),
        ("ja", "橋は何年に完成した？", "橋は3月に完成した。", "その橋は1964年に完成した。"),
        ("zh", "大桥为什么封闭？", "大桥封闭了。大桥封闭三天。", "大桥封闭是因为拉索断裂。"),
    ],
)
def test_blend_prefers_the_kind_of_answer_that_is_asked_for(
    language, query, mention, answer, models
):
    assert quoted("blend", query, f"{mention} {answer}", sentences=1, language=language) == [answer]


@pytest.mark.parametrize("method", ["word-lda", "blend"])
def test_a_compound_that_the_text_lacks_is_asked_for_in_its_parts(method):
    texts = ("新品种使水稻的产量有了提高。", "这座城市夏天很热。")
    found = summary(method, "提高产量", *texts, sentences=1, language="zh")
    assert [sentence.text for sentence in found.sentences] == [texts[0]]
    assert not found.notes
