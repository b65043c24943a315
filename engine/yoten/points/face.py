"""All that the window may use of this package."""

from yoten.analysis.analyser import corrections_in
from yoten.opinions.corrections import StatementCorrection, WordCorrection
from yoten.opinions.qualities import QUALITIES, quality_name, quality_named
from yoten.opinions.question import Polarity, Question
from yoten.opinions.statement import SIGNS, Tone
from yoten.points.codes import Code
from yoten.points.edits import codes_in, correct, remove_code, rule_on, save_code, withdraw
from yoten.points.groups import groupings
from yoten.points.report import Grouping, OpinionReport, OpinionRequest, Said
from yoten.points.run import count_opinions, statement_at
from yoten.points.tables import (
    CountTable,
    Listing,
    code_table,
    document_code_table,
    event_table,
    group_table,
    polarity_name,
    subject_table,
    theme_table,
)

__all__ = [
    "QUALITIES",
    "SIGNS",
    "Code",
    "CountTable",
    "Grouping",
    "Listing",
    "OpinionReport",
    "OpinionRequest",
    "Polarity",
    "Question",
    "Said",
    "StatementCorrection",
    "Tone",
    "WordCorrection",
    "code_table",
    "codes_in",
    "correct",
    "corrections_in",
    "count_opinions",
    "document_code_table",
    "event_table",
    "group_table",
    "groupings",
    "polarity_name",
    "quality_name",
    "quality_named",
    "remove_code",
    "rule_on",
    "save_code",
    "statement_at",
    "subject_table",
    "theme_table",
    "withdraw",
]
