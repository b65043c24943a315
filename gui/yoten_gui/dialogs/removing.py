"""Removing documents or a corpus: at once if nothing quotes them, else after saying what does."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QListWidget, QWidget

from yoten.messages import tr, trn
from yoten.workspace.face import Mention, mentions_of, remove_from
from yoten_gui import jobs
from yoten_gui.dialogs.changes import remove
from yoten_gui.dialogs.importing.dialogs import Dialog
from yoten_gui.session import Session
from yoten_gui.widgets.basics import button, column, label, row, warn


class RemovalDialog(Dialog):
    def __init__(self, parent: QWidget, name: str, mentions: Sequence[Mention]) -> None:
        super().__init__(parent, tr("Remove"))
        heading = label(
            tr("Remove “{name}”? Its text is also in:", name=name), "heading", wrap=True
        )
        self.places = QListWidget()
        self.places.setAccessibleName(heading.text())
        self.places.addItems([mention.describe() for mention in mentions])
        self.take = QCheckBox(tr("Remove it there too"))
        self.take.setChecked(True)
        undo = label(tr("Edit → Undo brings it all back, until the project is closed."), wrap=True)
        footer = row(None, button(tr("Cancel"), self.reject), self.main_button(tr("Remove")))
        self.setLayout(column(heading, self.places, self.take, undo, footer, margin=16))
        self.resize(560, 340)


def remove_documents(
    session: Session, parent: QWidget, corpus: str, ids: Collection[str] | None = None
) -> None:
    """With no `ids`, remove the corpus."""

    def go_ahead(keep: bool) -> None:
        remove(session, parent, lambda p: remove_from(p, corpus, ids, keep_quotations=keep))

    def ask(mentions: list[Mention]) -> None:
        if not mentions:
            go_ahead(False)
            return
        name = corpus if ids is None else trn(len(ids), "{n} document", "{n} documents")
        dialog = RemovalDialog(parent, name, mentions)
        dialog.accepted.connect(lambda: go_ahead(not dialog.take.isChecked()))
        dialog.open()

    # Queued behind the saves that are waiting, which may quote them too.
    looking = jobs.saving(partial(mentions_of, session.project, corpus, ids))
    jobs.start(session, looking, ask, partial(warn, parent))
