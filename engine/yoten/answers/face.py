"""All that the window may use of this package."""

from yoten.answers.run import Answer
from yoten.answers.wording import VERDICT_NAMES, detail_of

__all__ = ["VERDICT_NAMES", "Answer", "detail_of"]
