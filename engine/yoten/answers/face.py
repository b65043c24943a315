"""All that the window may use of this package."""

from yoten.answers.grid import Grid, doubt_about, quoted_in, with_saved_questions
from yoten.answers.groups import ways_to_ask
from yoten.answers.run import Answer, Answers, AskRequest, ask
from yoten.answers.wording import VERDICT_NAMES, detail_of, headline

__all__ = [
    "VERDICT_NAMES",
    "Answer",
    "Answers",
    "AskRequest",
    "Grid",
    "ask",
    "detail_of",
    "doubt_about",
    "headline",
    "quoted_in",
    "ways_to_ask",
    "with_saved_questions",
]
