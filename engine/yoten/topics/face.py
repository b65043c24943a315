"""All that the window may use of this package."""

from yoten.topics.model import MODELS, TopicSettings
from yoten.topics.report import RELEVANCE, Breakdown, Suggestion, Topic, TopicReport
from yoten.topics.run import (
    STABILITY_RUNS,
    TopicRequest,
    as_fitted,
    count_returns,
    find_topics,
    scope_of,
    sentences_with,
)
from yoten.topics.subtopics.report import Subtopic, SubtopicReport
from yoten.topics.subtopics.run import (
    SubtopicRequest,
    find_subtopics,
    scope_of_subtopics,
    subtopics_in,
    subtopics_table,
)
from yoten.topics.tables import breakdown_table, features_table, topics_table

__all__ = [
    "MODELS",
    "RELEVANCE",
    "STABILITY_RUNS",
    "Breakdown",
    "Subtopic",
    "SubtopicReport",
    "SubtopicRequest",
    "Suggestion",
    "Topic",
    "TopicReport",
    "TopicRequest",
    "TopicSettings",
    "as_fitted",
    "breakdown_table",
    "count_returns",
    "features_table",
    "find_subtopics",
    "find_topics",
    "scope_of",
    "scope_of_subtopics",
    "sentences_with",
    "subtopics_in",
    "subtopics_table",
    "topics_table",
]
