"""Segments as highlights, in their subtopics' colours."""

from yoten.messages import tr
from yoten.topics.face import Subtopic, SubtopicReport
from yoten_gui.widgets.source import Mark


def key_of(subtopic: Subtopic) -> int:
    return subtopic.number - 1


def marks_of(report: SubtopicReport, *, kept_only: bool = False) -> list[Mark]:
    marks = []
    for subtopic in report.kept if kept_only else report.subtopics:
        name = subtopic.title if subtopic.rank else tr("{name} (not kept)", name=subtopic.title)
        marks += [Mark(segment, key_of(subtopic), name) for segment in subtopic.segments]
    return marks
