"""The first screen suggests these questions, so each must show what it is there to show."""

import pytest

from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest
from yoten.work import finish
from yoten.workspace.samples import samples
from yoten.workspace.sources import read_sources
from yoten.workspace.workspace import Workspace

# What the first sentence of each answer holds, in the order of the sample's questions.
ANSWERS = {
    "ja": ("朝食", "千五百円", "犬"),
    "zh": ("斜拉索突然断裂", "十九根", "十九根"),
    "en": ("washed away the ground", "310 people", "310 people"),
}


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.language)
def test_each_suggested_question_gets_its_answer_and_the_last_gets_none(sample, models):
    corpus = finish(read_sources([sample.path])).corpus
    with Workspace() as workspace:
        requests = (CompareRequest(query=each, methods=("blend",)) for each in sample.questions)
        *found, missing = (finish(compare(workspace, corpus, r)).answers[0] for r in requests)
    for answer, expected in zip(found, ANSWERS[sample.language], strict=True):
        assert answer.verdict == "answered", answer
        assert expected in answer.sentences[0].text, answer
    assert missing.verdict == "none", missing
    assert {sample.language, *sample.across} == set(ANSWERS)


def test_the_methods_read_what_explains_an_answer(models):
    [sample] = (each for each in samples() if each.language == "en")
    corpus = finish(read_sources([sample.path])).corpus
    request = CompareRequest(query=sample.questions[0], methods=("word-lda",))
    with Workspace() as workspace:
        [summary] = finish(compare(workspace, corpus, request)).summaries
    assert len(summary.sentences) > 1
    assert {each.document for each in summary.sentences} == {summary.sentences[0].document}
