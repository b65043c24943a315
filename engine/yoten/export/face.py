"""All that the window may use of this package."""

from yoten.export.atomic import Destination, write_whole
from yoten.export.brief import MOST_KEPT, Brief, Item, finding, question_of
from yoten.export.clippings import Clipping, Inputs, Passage, Provenance
from yoten.export.figure_files import blended, png_bytes, write_figure
from yoten.export.figures import Figure, Ink, Label, Line, Mark, Point, mark_at
from yoten.export.report import Report, cell_texts
from yoten.export.report_files import FORMATS, write_report
from yoten.export.report_html import SURROUNDINGS, plain_text, rich_text
from yoten.export.tables import Cell, Table, cell_formats, delimited, write_table
from yoten.export.wording import value_name

__all__ = [
    "FORMATS",
    "MOST_KEPT",
    "SURROUNDINGS",
    "Brief",
    "Cell",
    "Clipping",
    "Destination",
    "Figure",
    "Ink",
    "Inputs",
    "Item",
    "Label",
    "Line",
    "Mark",
    "Passage",
    "Point",
    "Provenance",
    "Report",
    "Table",
    "blended",
    "cell_formats",
    "cell_texts",
    "delimited",
    "finding",
    "mark_at",
    "plain_text",
    "png_bytes",
    "question_of",
    "rich_text",
    "value_name",
    "write_figure",
    "write_report",
    "write_table",
    "write_whole",
]
