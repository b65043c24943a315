"""The Evaluate tab."""

from collections import deque
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from yoten.corpus.face import Corpus
from yoten.evaluation.face import (
    EXPERIMENTS,
    Evaluation,
    EvaluationRequest,
    Experiment,
    Gold,
    evaluate,
    gold_for,
    saved_questions,
    settings_used,
)
from yoten.export.face import Provenance
from yoten.messages import InputError, later, tr, trn
from yoten.work import Progress
from yoten_gui.tabs import RunTab
from yoten_gui.tabs.evaluate.gold import GoldDialog, describe, describe_all, menu_name
from yoten_gui.tabs.evaluate.options import EvaluationOptions, Subject
from yoten_gui.tabs.evaluate.results import Results
from yoten_gui.widgets import panel
from yoten_gui.widgets.basics import (
    ElidedLabel,
    action,
    button,
    column,
    label,
    menu_button,
    row,
    warn,
)


class EvaluateTab(RunTab[EvaluationRequest, Evaluation]):
    kind = "evaluate"
    title = later("Evaluate")
    order = 90
    about = later(
        "Which method summarises your text best, and is the gap more than noise? Give reference "
        "summaries, mark gold sentences or load a task file. With none, you still get what can "
        "be known without them."
    )
    prompt = later("Ask the question that the summaries answer, or leave empty for an overview")
    request_type = EvaluationRequest
    result_type = Evaluation

    def build(self) -> QWidget:
        self.task_file: Path | None = None
        self._running: EvaluationRequest | None = None
        self._arrived: deque[Evaluation] = deque(maxlen=1)  # from the worker; only the latest
        self.options = EvaluationOptions(self.settings)
        self.bar_controls.addWidget(self.options.methods.length)
        self.gold_button = button(tr("References and gold sentences…"), self.edit_gold)
        self.saved_menu = QMenu(self)
        self.saved_menu.aboutToShow.connect(self._list_saved)
        self.saved_button = menu_button(tr("References and gold sentences"), self.saved_menu)
        self.file_button = button(tr("Load a task file…"), self._ask_task_file)
        self.back_button = button(tr("Back to the corpus"), partial(self.use_task_file, None))
        self.against, self.progress = ElidedLabel(role="muted"), ElidedLabel(role="muted")
        self.experiments = QMenu(self)
        for experiment in EXPERIMENTS.values():
            action(self.experiments, tr(experiment.name), partial(self.repeat, experiment))
        about = tr("Repeats an experiment from one of the methods' papers on your text.")
        ready_made = button(tr("The papers' experiments"), tip=about)
        ready_made.setMenu(self.experiments)
        subject, relevant = self.options.subject, self.options.relevant
        subject.currentIndexChanged.connect(self._show_against)
        sources = (self.gold_button, self.saved_button, self.back_button, self.file_button)
        first = row(label(tr("Judge")), subject, *sources)
        first.addWidget(relevant, 1)
        first.addWidget(self.against, 1)
        second = row(self.options.sweep, self.progress, ready_made)
        second.setStretch(0, 1)
        self.controls.addLayout(column(first, second, gap=6))
        self.session.query_changed.connect(self._show_against)
        self.session.corpora_changed.connect(self._show_against)
        self.results = Results(self)
        return self.results

    def reset(self) -> None:
        super().reset()
        self._show_against()

    def forget(self) -> None:
        super().forget()
        self._running = None
        self.progress.setText("")

    def edit_gold(self, query: str | None = None) -> GoldDialog | None:
        """Edit what a question is judged against: by default, the one in the bar."""
        try:
            corpus, gold = self.session.corpus, self._gold(query)
        except InputError as error:
            warn(self, error)
            return None
        if corpus is None or gold is None:
            return None
        dialog = GoldDialog(self, self.session, corpus, gold)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self._show_against)
        dialog.open()
        return dialog

    def use_task_file(self, path: Path | None) -> None:
        self._set_task_file(path)
        self.reset()

    def repeat(self, experiment: Experiment) -> None:
        request = replace(self.options.value(), relevant=self.options.relevant.text())
        self.options.set_value(experiment.on(request))
        self.run()

    def request(self) -> EvaluationRequest:
        request = self.options.value()
        if self.task_file is not None:
            request = replace(request, task_file=str(self.task_file), questions=None)
        elif request.questions is not None:
            saved = self._saved()
            query = "\n".join(each.query for each in saved)  # for History and the brief to show
            request = replace(request, query=query, scope=self.session.scope, questions=saved)
        elif (gold := self._gold()) is not None:
            request = replace(
                request,
                query=self.session.query,
                scope=self.session.scope,
                references=gold.references,
                gold=gold.sentences,
            )
        request.check()
        return request

    def run(self) -> None:
        if self.task_file is None:
            super().run()
        else:
            # A task file brings its own documents, so its run belongs to no corpus of the project.
            self.run_on(Corpus((), self.task_file.name))

    def start(self, corpus: Corpus, request: EvaluationRequest) -> None:
        self._running, self._arrived = request, deque(maxlen=1)
        so_far = None if request.sweep is None else self._arrived.append
        work = evaluate(self.session.workspace, corpus, request, so_far)
        self.job.start(work, partial(self._finish, request), self.show_failure)

    def show_progress(self, progress: Progress) -> None:
        super().show_progress(progress)
        if self._arrived and self._running is not None and (so_far := self._arrived.pop()).scores:
            self._show(self._running, so_far)
        if self.shown is not None and self._running is not None:
            self.progress.setText(panel.describe(progress))

    def stop(self) -> None:
        """What a sweep has plotted is kept."""
        plotted = self.shown if self.busy else None
        super().stop()
        if plotted is not None:
            request, so_far = plotted
            note = tr("This sweep was stopped. These are the scores so far.")
            self._finish(request, replace(so_far, notes=(*so_far.notes, note)))

    def show_failure(self, error: InputError) -> None:
        self.forget()
        super().show_failure(error)

    def present(self, request: EvaluationRequest, result: Evaluation) -> None:
        self.results.show_evaluation(request, result, self.provenance().corpus)

    def restore(self, request: EvaluationRequest) -> None:
        self.options.set_value(request)
        self._set_task_file(None if request.task_file is None else Path(request.task_file))
        self._show_against()

    def run_title(self, request: EvaluationRequest) -> str:
        title = Path(request.task_file).name if request.task_file else super().run_title(request)
        if request.questions is not None:
            title = trn(len(request.questions), "{n} saved question", "{n} saved questions")
        return title if request.sweep is None else f"{title} · {request.sweep.label}"

    def answers_the_bar(self, request: EvaluationRequest) -> bool:
        if request.questions is not None:
            return request.scope == self.session.scope
        return request.task_file is not None or super().answers_the_bar(request)

    def provenance(self) -> Provenance:
        provenance = super().provenance()
        if self.shown is None:
            return provenance
        return replace(provenance, settings=tuple(settings_used(*self.shown)))

    def _set_task_file(self, path: Path | None) -> None:
        self.task_file = path
        if path is not None:
            self.session.workspace.sources.add(path)

    def _finish(self, request: EvaluationRequest, result: Evaluation) -> None:
        self._running = None
        self.progress.setText("")
        self._show(request, result)
        self.update_result(result)

    def _gold(self, query: str | None = None) -> Gold | None:
        corpus, query = self.session.corpus, self.session.query if query is None else query
        return None if corpus is None else gold_for(self.session.project, corpus, query)

    def _saved(self) -> tuple[Gold, ...]:
        corpus = self.session.corpus
        return () if corpus is None else saved_questions(self.session.project, corpus)

    def _list_saved(self) -> None:
        self.saved_menu.clear()
        for gold in self._saved():
            name = f"{menu_name(gold)} — {describe(gold)}"
            action(self.saved_menu, name, partial(self.edit_gold, gold.query))

    def _ask_task_file(self) -> None:
        kinds = f"JSON Lines (*.jsonl *.json);;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self, tr("Load a task file…"), "", kinds)
        if name:
            self.use_task_file(Path(name))

    def _show_against(self) -> None:
        subject = self.options.subject.value() if self.task_file is None else None
        searching = subject is Subject.SEARCH
        self.options.relevant.setVisible(searching)
        self.file_button.setVisible(not searching)
        self.against.setVisible(not searching)
        self.gold_button.setVisible(subject is Subject.QUESTION)
        self.saved_button.setVisible(subject is Subject.SAVED)
        self.gold_button.setEnabled(self.session.corpus is not None)
        self.back_button.setVisible(self.task_file is not None)
        if self.task_file is not None:
            about = tr("{file} gives the questions and documents.", file=self.task_file.name)
            self.against.setText(about)
            return
        try:
            if subject is Subject.SAVED:
                self.saved_button.setEnabled(bool(saved := self._saved()))
                self.against.setText(describe_all(saved))
            else:
                self.against.setText("" if (gold := self._gold()) is None else describe(gold))
        except InputError as error:
            self.against.setText(str(error))


TAB = EvaluateTab
