"""The part of a `Collection` that counts its words."""

from collections.abc import Sequence

from yoten.api.documents import Documents, listed
from yoten.words.correspondence import (
    Correspondence,
    CorrespondenceRequest,
    CorrespondenceSettings,
    map_correspondence,
)
from yoten.words.counting import Counted, Counting
from yoten.words.frequencies import WordSettings, WordsReport, WordsRequest, count_words
from yoten.words.network import Network, NetworkRequest, NetworkSettings, find_network
from yoten.words.occurrences import Unit
from yoten.words.periods import Period
from yoten.words.run import TermsReport, TermsRequest, list_terms
from yoten.words.terms import TermSettings
from yoten.words.trends import Trends, TrendsRequest, follow_trends


class Words(Documents):
    def terms(
        self,
        top: int = 100,
        *,
        collocations: bool = False,
        unfiltered: bool = False,
        least: int = 2,
        rank: str = "termhood",
    ) -> TermsReport:
        """List terms, with names apart. `rank="c-value"` is the published measure."""
        settings = TermSettings(collocations, top, least, unfiltered=unfiltered, rank=rank)
        return self._run(list_terms, TermsRequest(self._source.scope, settings))

    def words(
        self,
        *,
        pos: Sequence[str] | str = (),
        by: str = "",
        top: int = 100,
        of: Counted = "words",
        period: Period | None = None,
        negation: bool = False,
    ) -> WordsReport:
        """List the commonest words and, with `by`, those that set each value of a field apart."""
        counting, settings = Counting(of, listed(pos), negation), WordSettings(top=top)
        request = WordsRequest(self._source.scope, counting, by, period, settings)
        return self._run(count_words, request)

    def network(
        self,
        *,
        unit: Unit = "sentence",
        edges: int = NetworkSettings.edges,
        words: int = NetworkSettings.words,
        around: str = "",
        by: str = "",
        pos: Sequence[str] | str = (),
        of: Counted = "words",
        period: Period | None = None,
        negation: bool = True,
    ) -> Network:
        """Find the strongest co-occurrences: of all, `around` a word, or with a field's values."""
        counting, settings = (
            Counting(of, listed(pos), negation),
            NetworkSettings(unit, edges, words),
        )
        request = NetworkRequest(self._source.scope, counting, around, by, period, settings)
        return self._run(find_network, request)

    def correspondence(
        self,
        by: str,
        *,
        words: int = CorrespondenceSettings.words,
        pos: Sequence[str] | str = (),
        of: Counted = "words",
        period: Period | None = None,
        negation: bool = False,
    ) -> Correspondence:
        """Place words and the values of the field `by` on shared axes."""
        counting, settings = Counting(of, listed(pos), negation), CorrespondenceSettings(words)
        request = CorrespondenceRequest(by, self._source.scope, counting, period, settings)
        return self._run(map_correspondence, request)

    def trends(
        self,
        *chosen: str,
        by: str = "",
        pos: Sequence[str] | str = (),
        of: Counted = "words",
        period: Period | None = None,
        negation: bool = False,
    ) -> Trends:
        """Follow the `chosen`, or else what changed most, over a date field."""
        counting = Counting(of, listed(pos), negation)
        request = TrendsRequest(self._source.scope, counting, by, period, chosen)
        return self._run(follow_trends, request)
