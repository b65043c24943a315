"""All that the window may use of this package."""

from yoten.analysis.analyser import corrections_in
from yoten.opinions.corrections import StatementCorrection, WordCorrection
from yoten.opinions.qualities import quality_name
from yoten.opinions.question import Polarity, Question
from yoten.opinions.statement import SIGNS, Tone
from yoten.points.checking import SAMPLE
from yoten.points.codebook_files import codebook_table, read_codebook
from yoten.points.codes import Code
from yoten.points.editing import hidden, imported, merged, moved, removed, renamed, with_code
from yoten.points.edits import (
    codes_in,
    correct,
    keep_codes,
    remove_code,
    rule_on,
    save_code,
    withdraw,
)
from yoten.points.finding import find_points, start_check, start_lesson
from yoten.points.groups import groupings
from yoten.points.lessons import Check, Lesson
from yoten.points.point_tables import Crossing, Share, crossed, document_point_table, point_table
from yoten.points.report import Grouping, OpinionReport, OpinionRequest, Said
from yoten.points.results import Copies, Dot, Point, PointsReport, PointsRequest
from yoten.points.run import count_opinions, statement_at
from yoten.points.splitting import split_point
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
    "SAMPLE",
    "SIGNS",
    "Check",
    "Code",
    "Copies",
    "CountTable",
    "Crossing",
    "Dot",
    "Grouping",
    "Lesson",
    "Listing",
    "OpinionReport",
    "OpinionRequest",
    "Point",
    "PointsReport",
    "PointsRequest",
    "Polarity",
    "Question",
    "Said",
    "Share",
    "StatementCorrection",
    "Tone",
    "WordCorrection",
    "code_table",
    "codebook_table",
    "codes_in",
    "correct",
    "corrections_in",
    "count_opinions",
    "crossed",
    "document_code_table",
    "document_point_table",
    "event_table",
    "find_points",
    "group_table",
    "groupings",
    "hidden",
    "imported",
    "keep_codes",
    "merged",
    "moved",
    "point_table",
    "polarity_name",
    "quality_name",
    "read_codebook",
    "remove_code",
    "removed",
    "renamed",
    "rule_on",
    "save_code",
    "split_point",
    "start_check",
    "start_lesson",
    "statement_at",
    "subject_table",
    "theme_table",
    "with_code",
    "withdraw",
]
