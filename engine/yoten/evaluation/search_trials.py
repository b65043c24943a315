"""Judging the topic models by the documents that they find, in place of their summaries."""

import time

from yoten.evaluation.trials import Judge, Trial
from yoten.messages import InputError
from yoten.models.similarity import MEASURES
from yoten.search.run import SearchRequest, search
from yoten.search.topical import SearchSettings
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.preparing import Prepared
from yoten.topics.model import MODELS
from yoten.work import Work

_SHARED_SETTINGS = ("topics", "iterations", "alpha", "beta", "chains", "steps")


class SearchJudge(Judge):
    """The right documents are those that meet the request's `relevant` condition."""

    def trial(self, prepared: Prepared, method_id: str, variant: CompareRequest) -> Work[Trial]:
        started = time.perf_counter()
        try:
            request = self._search_request(method_id, variant)
            result = yield from search(self.analyser, self.task.corpus, request)
            if result.quality is None:
                raise InputError("The search found nothing. {cause}", cause=" ".join(result.notes))
        except InputError as error:
            return Trial((), {"average-precision": 0.0}, failure=str(error))
        scores = {
            "average-precision": result.quality.average_precision,
            "seconds": time.perf_counter() - started,
        }
        return Trial((), scores, result.notes)

    def _search_request(self, method_id: str, variant: CompareRequest) -> SearchRequest:
        if method_id not in MODELS:
            raise InputError("It has no topic model to search with.")
        given = variant.settings_of(method_id).values()
        # Where the summary's setting has no meaning for a search, the search keeps its own.
        changes = {name: given[name] for name in _SHARED_SETTINGS if given.get(name)}
        if given.get("similarity") in MEASURES:
            changes["measure"] = given["similarity"]
        return SearchRequest(
            self.task.query,
            self.request.scope,
            model=method_id,
            top=1,
            relevant=self.request.relevant or "",
            settings=SearchSettings().changed(changes),
            seed=variant.seed,
            preset=variant.preset,
            fast_events=self.request.fast_events,
        )
