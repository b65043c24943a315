"""All that the window may use of this package."""

from yoten.words.concordance import Concordance, Order
from yoten.words.correspondence import (
    Correspondence,
    CorrespondenceRequest,
    CorrespondenceSettings,
    map_correspondence,
)
from yoten.words.counted_words import CLASS_NAMES
from yoten.words.counting import COUNTED_NAMES, Counting
from yoten.words.figures.bars import frequency_figure
from yoten.words.figures.correspondence import WHOLE, Zoom, correspondence_figure
from yoten.words.figures.network import edge_spots, network_figure, node_place, node_spot
from yoten.words.figures.trends import trend_figure
from yoten.words.frequencies import WordSettings, WordsReport, WordsRequest, count_words
from yoten.words.network import Network, NetworkRequest, NetworkSettings, find_network
from yoten.words.periods import Period, periods_of
from yoten.words.places import Places, PlacesRequest, Spot, find_places, spot_in_context
from yoten.words.run import (
    ContextRequest,
    TermsReport,
    TermsRequest,
    in_context,
    list_terms,
)
from yoten.words.tables import (
    change_table,
    context_table,
    count_table,
    describe_counts,
    edge_table,
    group_table,
    neighbour_table,
    position_table,
    term_table,
    trend_table,
    variant_table,
    word_table,
)
from yoten.words.terms import Term, TermSettings
from yoten.words.trends import (
    MOST_CHOSEN,
    Trends,
    TrendSettings,
    TrendsRequest,
    date_fields,
    follow_trends,
)

__all__ = [
    "CLASS_NAMES",
    "COUNTED_NAMES",
    "MOST_CHOSEN",
    "WHOLE",
    "Concordance",
    "ContextRequest",
    "Correspondence",
    "CorrespondenceRequest",
    "CorrespondenceSettings",
    "Counting",
    "Network",
    "NetworkRequest",
    "NetworkSettings",
    "Order",
    "Period",
    "Places",
    "PlacesRequest",
    "Spot",
    "Term",
    "TermSettings",
    "TermsReport",
    "TermsRequest",
    "TrendSettings",
    "Trends",
    "TrendsRequest",
    "WordSettings",
    "WordsReport",
    "WordsRequest",
    "Zoom",
    "change_table",
    "context_table",
    "correspondence_figure",
    "count_table",
    "count_words",
    "date_fields",
    "describe_counts",
    "edge_spots",
    "edge_table",
    "find_network",
    "find_places",
    "follow_trends",
    "frequency_figure",
    "group_table",
    "in_context",
    "list_terms",
    "map_correspondence",
    "neighbour_table",
    "network_figure",
    "node_place",
    "node_spot",
    "periods_of",
    "position_table",
    "spot_in_context",
    "term_table",
    "trend_figure",
    "trend_table",
    "variant_table",
    "word_table",
]
