"""All that the window may use of this package."""

from yoten.brief.clippings import (
    answer_remark,
    answering_themes,
    comparison_provenance,
    echo_texts,
    main_findings,
    method_name,
    opinion_provenance,
    point_clipping,
    point_findings,
    point_provenance,
    sentence_remark,
    with_context,
)
from yoten.brief.comparing import (
    agreement_lines,
    conditions_of,
    method_notes,
    summary_title,
    topic_label,
    topic_table,
)
from yoten.brief.editing import BriefEditor
from yoten.brief.reports import (
    cited_report,
    comparison_report,
    corpus_holding,
    default_title,
    sourced_report,
)
from yoten.brief.shelf import Shelf

__all__ = [
    "BriefEditor",
    "Shelf",
    "agreement_lines",
    "answer_remark",
    "answering_themes",
    "cited_report",
    "comparison_provenance",
    "comparison_report",
    "conditions_of",
    "corpus_holding",
    "default_title",
    "echo_texts",
    "main_findings",
    "method_name",
    "method_notes",
    "opinion_provenance",
    "point_clipping",
    "point_findings",
    "point_provenance",
    "sentence_remark",
    "sourced_report",
    "summary_title",
    "topic_label",
    "topic_table",
    "with_context",
]
