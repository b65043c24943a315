"""Why a sentence is in a summary, or is not."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from yoten.analysis.events import is_parsed
from yoten.corpus.documents import Quotation
from yoten.messages import InputError, tr
from yoten.summaries import selection
from yoten.summaries.choosing import choose
from yoten.summaries.comparison import Summary
from yoten.summaries.material import Material
from yoten.summaries.preparing import Prepared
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
    if (place := prepared.scope.sentence_at(document, offset)) is None:
        raise InputError("That text is not among the sentences that were analysed.")
    choice = yield from choose(prepared, summary.method, summary.pinned, summary.rejected)
    text, ranking, taken = choice.material.text, choice.ranking, choice.selection.taken
    in_words: Sequence[str] = ()
    if read := choice.material.sentences_at(np.array([place])).tolist():
        reasons = selection.explain(ranking, text, choice.selection, read[0])
        in_words = ranking.in_words(read[0], taken[: reasons.turn - 1] if reasons.turn else taken)
    else:
        verdict = (yield from _why_known(prepared, place)) or _why_unread(
            prepared, choice.material, place
        )
        reasons = selection.Reasons(None, len(text), False, None, verdict, None, [], [], [])
    alone = prepared.parsed_as_asked(prepared.scope.only([place]))
    events = (yield from alone.events()).every.names_in(0) if is_parsed(alone, 0) else None
    return Explanation(
        method=summary.method,
        quotation=alone.quote(0),
        reasons=reasons,
        runners_up=tuple((text.quote(pick.sentence), pick.score) for pick in reasons.runners_up),
        words=tuple(alone.words.names_in(0)),
        events=None if events is None else tuple(events),
        in_words=tuple(in_words),
    )


def _why_known(prepared: Prepared, place: int) -> Work[str | None]:
    if (known := prepared.known) is None:
        return None
    [source] = (yield from known.sources_of(np.array([place]))).tolist()
    if source < 0:
        return None
    said = known.text.quote(source)
    return tr("It is known already: “{text}” ({source})", text=said.text, source=said.citation)


def _why_unread(prepared: Prepared, material: Material, place: int) -> str:
    language = prepared.scope.document_of(place).language
    if len(material.text) and language not in material.text.by_language:
        return tr("It is not in a language that the method worked in.")
    if material.query.question is not None:
        return tr("It is not one of the statements that the question asks for.")
    if material.query:
        return tr("It is not among the sentences that bear on the question.")
    return tr("It is not in the sample that the methods read.")
