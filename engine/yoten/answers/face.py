"""All that the window may use of this package."""

from yoten.analysis.citing import Citing, attributions, cited_in, keep_cited
from yoten.analysis.dialogue import Dialogue, Exchange
from yoten.answers.grid import Grid, doubt_about, quoted_in, with_saved_questions
from yoten.answers.run import Answer, Answers, AskRequest, ask
from yoten.answers.wording import VERDICT_NAMES, detail_of, headline

__all__ = [
    "VERDICT_NAMES",
    "Answer",
    "Answers",
    "AskRequest",
    "Citing",
    "Dialogue",
    "Exchange",
    "Grid",
    "ask",
    "attributions",
    "cited_in",
    "detail_of",
    "doubt_about",
    "headline",
    "keep_cited",
    "quoted_in",
    "with_saved_questions",
]
