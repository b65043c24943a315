"""Subtopic colours in the Documents reader."""

from functools import partial

from PySide6.QtWidgets import QWidget

from yoten.messages import InputError, tr
from yoten.topics.face import SubtopicReport, SubtopicRequest, subtopics_in
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.tabs.documents.reader import Reader
from yoten_gui.tabs.topics.subtopics.marks import marks_of
from yoten_gui.widgets.basics import button


def add_subtopic_layer(session: Session, reader: Reader) -> QWidget:
    """Give `reader` a switch that colours the open document's segments, and return it."""
    job, set_layer = Job(reader), partial(reader.set_layer, "subtopics")

    def show(report: SubtopicReport) -> None:
        set_layer(marks_of(report))

    def fail(error: InputError) -> None:
        session.notify(str(error))

    def colour() -> None:
        job.stop()
        corpus, document = session.corpus, reader.document
        if switch.isChecked() and corpus is not None and document is not None:
            request = SubtopicRequest(scope=session.scope)
            job.start(subtopics_in(session.workspace, corpus, request, document), show, fail)
        else:
            set_layer(())

    about = tr("Colours each passage by its subtopic.")
    switch = button(tr("Subtopics"), colour, "quiet", about)
    switch.setCheckable(True)
    reader.opened.connect(colour)
    reader.pane.tools.insertWidget(0, switch)
    return switch
