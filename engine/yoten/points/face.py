"""All that the window may use of this package."""

from yoten.analysis.analyser import corrections_in
from yoten.opinions.corrections import StatementCorrection, WordCorrection
from yoten.opinions.qualities import quality_name
from yoten.opinions.question import Polarity, Question
from yoten.opinions.statement import SIGNS, Tone
from yoten.points.census import ENOUGH_ANSWERS
from yoten.points.checking import FEWEST_CHECKED, SAMPLE
from yoten.points.codebook_files import codebook_table, read_codebook
from yoten.points.codes import Code
from yoten.points.editing import (
    Codes,
    hidden,
    imported,
    merged,
    moved,
    redefined,
    removed,
    renamed,
    with_code,
    without_document,
)
from yoten.points.edits import (
    codes_in,
    correct,
    rule_on,
    withdraw,
)
from yoten.points.figures import bar_figure, bar_length, bar_scale, map_figure, ranked
from yoten.points.finding import find_points, start_check, start_lesson
from yoten.points.group_figure import GroupCell, group_figure
from yoten.points.groups import groupings
from yoten.points.history import CodebookEditor
from yoten.points.lessons import Check, Lesson
from yoten.points.point_tables import (
    STANDINGS,
    Share,
    crossed,
    document_point_table,
    part_in_group,
    point_table,
)
from yoten.points.report import Grouping, OpinionReport, OpinionRequest, Said
from yoten.points.results import MOST_POINTS, Copies, Dot, Point, PointsReport, PointsRequest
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
    titled,
)

__all__ = [
    "ENOUGH_ANSWERS",
    "FEWEST_CHECKED",
    "MOST_POINTS",
    "SAMPLE",
    "SIGNS",
    "STANDINGS",
    "Check",
    "Code",
    "CodebookEditor",
    "Codes",
    "Copies",
    "CountTable",
    "Dot",
    "GroupCell",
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
    "bar_figure",
    "bar_length",
    "bar_scale",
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
    "group_figure",
    "group_table",
    "groupings",
    "hidden",
    "imported",
    "map_figure",
    "merged",
    "moved",
    "part_in_group",
    "point_table",
    "polarity_name",
    "quality_name",
    "ranked",
    "read_codebook",
    "redefined",
    "removed",
    "renamed",
    "rule_on",
    "split_point",
    "start_check",
    "start_lesson",
    "statement_at",
    "subject_table",
    "theme_table",
    "titled",
    "with_code",
    "withdraw",
    "without_document",
]
