"""Why a sentence is in a summary, or is not."""

from dataclasses import dataclass

from yoten.analysis.events import is_parsed
from yoten.corpus.documents import Quotation
from yoten.messages import InputError
from yoten.summaries import selection
from yoten.summaries.compare import Prepared, choose, rank
from yoten.summaries.comparison import Summary
from yoten.work import Work


@dataclass(frozen=True)
class Explanation:
    method: str
    quotation: Quotation
    reasons: selection.Reasons
    runners_up: tuple[tuple[Quotation, float], ...]
    words: tuple[str, ...]
    events: tuple[str, ...] | None  # None until some method has had the sentence parsed
    in_words: tuple[str, ...] = ()  # plain sentences, to be read before the numbers


def explain(prepared: Prepared, summary: Summary, document: str, offset: int) -> Work[Explanation]:
    """Explain the sentence at `offset` in the document with this id, for `summary`'s method."""
    text = prepared.text
    sentence = text.sentence_at(document, offset)
    if sentence is None:
        raise InputError("That text is not among the sentences that were analysed.")
    ranking = yield from rank(prepared, summary.method)
    reasons = selection.explain(ranking, text, choose(prepared, ranking, summary), sentence)
    events = None
    if is_parsed(text, sentence):
        events = tuple((yield from text.only([sentence]).events()).every.names_in(0))
    return Explanation(
        method=summary.method,
        quotation=text.quote(sentence),
        reasons=reasons,
        runners_up=tuple((text.quote(pick.sentence), pick.score) for pick in reasons.runners_up),
        words=tuple(text.words.names_in(sentence)),
        events=events,
    )
