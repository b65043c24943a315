from dataclasses import replace

import numpy as np

from tests.points.conftest import SURVEY, survey_of
from yoten.corpus.documents import Span
from yoten.corpus.scope import Scope
from yoten.opinions.question import Question
from yoten.points.echo import echoes_of
from yoten.points.tally import tally_of
from yoten.work import finish


def test_a_point_on_other_subjects_counts_only_those_who_speak_of_the_one_asked(workspace, models):
    rows = SURVEY | {"cold3": "The soup was cold."}
    text = finish(workspace.in_scope(survey_of(rows), Scope()))
    tally = finish(tally_of(text, ()))

    def agreeing(question, *documents):
        """Who says what the first of `documents` does, were they all to make one point."""
        numbers = [text.document_numbers[each] for each in documents]
        statements = np.flatnonzero(np.isin(tally.space.remarks.statement_documents, numbers))
        only = replace(tally, found=(replace(tally.found[0], statements=statements),))
        sentence = Span(documents[0], 0, len(rows[documents[0]]))
        [echo] = finish(echoes_of(only, [sentence], question))
        assert not echo or bool(echo.point) == (len(echo.agreeing) == len(documents))
        return echo and (set(echo.agreeing), echo.agreeing_shown)

    soup, others = Question(("soup",), "negative"), ("late1", "late2", "dear1")
    assert agreeing(soup, "cold3", "cold2", *others) == ({"cold3", "cold2"}, "about 2")
    assert agreeing(soup, "cold3", *others) is None
    assert agreeing(soup, "cold3", "cold2", "late1")[1] == "about 3"
    assert agreeing(None, "cold3", "cold2", *others)[1] == "about 5"
