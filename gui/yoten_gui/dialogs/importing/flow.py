"""An import from start to end: confirm any guesses, read in the background, give the account."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from yoten.messages import InputError, tr
from yoten.work import Progress, Work
from yoten.workspace.face import (
    SUFFIXES,
    Account,
    Preview,
    Workspace,
    import_files,
    import_reading,
    list_files,
    previews_to_confirm,
    read_pasted,
    ready,
)
from yoten_gui.dialogs.importing.account import AccountDialog
from yoten_gui.dialogs.importing.dialogs import Dialog
from yoten_gui.dialogs.importing.paste import PasteDialog
from yoten_gui.dialogs.importing.preview import PreviewDialog
from yoten_gui.jobs import Job
from yoten_gui.session import Session
from yoten_gui.widgets.basics import ElidedLabel, button, column, row, warn

T = TypeVar("T")

_QUIET_MS = 500  # an import that is quicker than this shows no progress


def import_paths(
    session: Session, paths: Iterable[str | Path], parent: QWidget, corpus: str | None = None
) -> None:
    """Import into `corpus`, or one named after the files, and select it."""
    if chosen := [Path(path).absolute() for path in paths]:
        _Import(session, parent).look_at(chosen, corpus or _name_for(chosen))


def ask_files(parent: QWidget, title: str, *more_suffixes: str) -> list[Path]:
    patterns = " ".join(f"*{suffix}" for suffix in (*SUFFIXES, *more_suffixes))
    kinds = f"{tr('Documents')} ({patterns});;{tr('All files')} (*)"
    return [Path(name) for name in QFileDialog.getOpenFileNames(parent, title, "", kinds)[0]]


def add_files(session: Session, parent: QWidget) -> None:
    """Ask for files, and import them into the corpus that is shown."""
    paths = ask_files(parent, tr("Import files…"))
    import_paths(session, paths, parent, None if session.corpus is None else session.corpus.name)


def import_pasted(session: Session, parent: QWidget, corpus: str | None = None) -> None:
    _Import(session, parent).ask_for_text(corpus or tr("Pasted text"))


def _name_for(paths: list[Path]) -> str:
    path = paths[0] if len(paths) == 1 else paths[0].parent
    return (path.name if path.is_dir() else path.stem) or tr("Documents")


class ProgressDialog(Dialog):
    """Leaves the window usable. Closing it stops the import."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Importing"))
        self._stage = ElidedLabel()
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self.stop = button(tr("Stop"), self.reject)
        self.setLayout(column(self._stage, self._bar, row(None, self.stop), margin=16))
        self.setMinimumWidth(420)

    def report(self, progress: Progress) -> None:
        self._stage.setText(progress.stage)
        self._bar.setMaximum(progress.total)
        self._bar.setValue(progress.done)


class _Import(QObject):
    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self._asked = False
        self._job = Job(self)
        self._progress = ProgressDialog(window)
        self._delay = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._delay.timeout.connect(self._progress.show)
        self._progress.rejected.connect(self._stop)
        self._job.progressed.connect(self._progress.report)
        self._job.stopped.connect(self._end)

    def look_at(self, paths: list[Path], name: str) -> None:
        def confirm(previews: list[Preview]) -> None:
            if not previews:
                self._add(import_files(self._session.workspace, paths, name))
                return
            dialog = PreviewDialog(self._window, self._session, previews, name)
            self._ask(
                dialog,
                lambda: import_files(
                    self._session.workspace, paths, dialog.corpus.name(), per_file=dialog.answers()
                ),
            )

        self._start(_previewed(self._session.workspace, paths), confirm)

    def ask_for_text(self, name: str) -> None:
        dialog = PasteDialog(self._window, self._session, name)
        self._ask(
            dialog,
            lambda: _import_text(
                self._session.workspace,
                dialog.editor.toPlainText(),
                dialog.by_line.isChecked(),
                dialog.corpus.name(),
            ),
        )

    def _ask(self, dialog: Dialog, work: Callable[[], Work[Account]]) -> None:
        self._asked = True
        self._hide_progress()
        dialog.accepted.connect(lambda: self._add(work()))
        dialog.rejected.connect(self._end)
        dialog.open()

    def _add(self, work: Work[Account]) -> None:
        self._start(_loaded(self._session.workspace, work), self._give_account)

    def _start(self, work: Work[T], done: Callable[[T], None]) -> None:
        self._delay.start()
        self._job.start(work, done, self._fail)

    def _give_account(self, account: Account) -> None:
        self._end()
        self._session.refresh_corpora(account.corpus)
        # Opening the same text files again is no reason for a dialog.
        if account.skipped or account.corrected or (account.present and self._asked):
            AccountDialog(self._window, self._session, account).open()
        else:
            self._session.notify(account.describe())

    def _fail(self, error: InputError) -> None:
        self._end()
        self._session.refresh_corpora()
        warn(self._window, error)

    def _stop(self) -> None:
        self._job.stop()
        self._session.refresh_corpora()
        self._session.notify(tr("Import stopped. Files that were finished are kept."))

    def _hide_progress(self) -> None:
        self._delay.stop()
        self._progress.hide()

    def _end(self) -> None:
        self._hide_progress()
        self._progress.deleteLater()
        self.deleteLater()


def _import_text(workspace: Workspace, text: str, by_line: bool, name: str) -> Work[Account]:
    return (yield from import_reading(workspace, read_pasted(text, by_line=by_line), name))


def _previewed(workspace: Workspace, paths: list[Path]) -> Work[list[Preview]]:
    # A preview can be exported before anything has been imported.
    workspace.sources.update(path for path, _ in list_files(paths))
    return (yield from previews_to_confirm(paths))


def _loaded(workspace: Workspace, work: Work[Account]) -> Work[Account]:
    """Load the corpus here too, so that selecting it does not hold up the window."""
    account = yield from work
    if any(info.name == account.corpus for info in workspace.project.corpora()):
        ready(workspace.project.corpus(account.corpus))
    return account
