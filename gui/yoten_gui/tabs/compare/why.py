"""The Why pane: one method's own numbers for one sentence, chosen or not."""

import math
from html import escape
from operator import itemgetter

from PySide6.QtCore import QEvent, QUrl, Signal
from PySide6.QtWidgets import QTextBrowser

from yoten.corpus.face import Language
from yoten.messages import tr
from yoten.summaries.face import Explanation, Reasons, Summary
from yoten_gui import keys, theme
from yoten_gui.widgets.basics import Choice, button
from yoten_gui.widgets.panel import Panel
from yoten_gui.widgets.positions import ShownText

_BAR_WIDTH = 70
_NUMBER_STYLE = "padding-left: 8px; padding-right: 8px"
_LONGEST_RUNNER_UP = 90


class WhyPane(Panel):
    runner_up_chosen = Signal(object)  # Quotation

    def __init__(self) -> None:
        self.explanation: Explanation | None = None
        self.page = QTextBrowser(openLinks=False)
        self.page.setAccessibleName(tr("Why this sentence"))
        super().__init__(tr("Why this sentence"), self.page)
        self.page.setProperty("role", "bare")
        self.page.document().setDocumentMargin(theme.MARGIN - 2)
        self.page.anchorClicked.connect(self._open_runner_up)
        self.method = Choice(tr("Method"))
        self.method.setProperty("role", "quiet")
        self.pin = button(tr("Pin"), role="quiet", tip=tr("Keep this sentence in the summary."))
        self.reject = button(
            tr("Reject"), role="quiet", tip=tr("Leave this sentence out, and take the next best.")
        )
        self.caption.hide()
        self.header.setSpacing(0)
        self.header.setStretchFactor(self.title, 1)
        self.tools.addWidget(self.method)
        for switch in (self.pin, self.reject):
            switch.setCheckable(True)
            self.tools.addWidget(switch)
        self.say()

    def say(self, message: object = None) -> None:
        """Show a message in place of an explanation."""
        self.explanation = None
        hint = tr("Click any sentence, in a summary or in the source, to see how it was scored.")
        self.page.clear()
        self.page.setPlaceholderText(hint if message is None else str(message))
        for switch in (self.pin, self.reject):
            switch.setEnabled(False)
            switch.setChecked(False)

    def show_explanation(
        self, explanation: Explanation, summary: Summary, language: Language
    ) -> None:
        self.explanation, span = explanation, explanation.quotation.span
        for switch, spans in ((self.pin, summary.pinned), (self.reject, summary.rejected)):
            switch.setEnabled(True)
            switch.setChecked(span in spans)
        self.page.setFont(theme.text_font(language))
        self._write(explanation)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.explanation is not None:
            self._write(self.explanation)

    def _write(self, explanation: Explanation) -> None:
        reasons = explanation.reasons
        facts = [*reasons.details, (tr("Words"), ", ".join(explanation.words))]
        if explanation.events is not None:
            facts.append((tr("Events"), ", ".join(explanation.events)))
        rows = [(name, _text(text or tr("none"))) for name, text in facts]
        runners_up = [
            f'<a href="#{place}" style="text-decoration: none">{_text(_brief(quotation.text))}</a>'
            f" {_muted(f'{score:.3g}')}"
            for place, (quotation, score) in enumerate(explanation.runners_up)
        ]
        if runners_up:
            rows.append((tr("Runners-up"), "<br>".join(runners_up)))
        if idle := [name for name, value in reasons.parts if not value]:
            rows.append((tr("No effect"), _text(", ".join(idle))))
        table = "".join(
            f'<tr><td style="padding-right: 10px; white-space: pre">{_muted(name)}</td>'
            f"<td>{cell}</td></tr>"
            for name, cell in rows
        )
        self.page.setHtml(
            f"{_in_words(explanation)}{_verdict(reasons)}"
            f"{_parts(reasons, keys.of_method(explanation.method))}"
            f'<table style="margin-top: 4px" cellspacing="0" cellpadding="1">{table}</table>'
        )

    def _open_runner_up(self, link: QUrl) -> None:
        if self.explanation is not None:
            self.runner_up_chosen.emit(self.explanation.runners_up[int(link.fragment())][0])


def _in_words(explanation: Explanation) -> str:
    plain = " ".join(explanation.in_words)
    return f'<p style="margin-bottom: 8px">{_text(plain)}</p>' if plain else ""


def _verdict(reasons: Reasons) -> str:
    rank = ""
    if reasons.rank is not None:
        rank = tr("Rank {rank} of {n}", rank=f"{reasons.rank:,}", n=f"{reasons.candidates:,}")
    return f"<div>{_text(reasons.verdict)} {_muted(rank)}</div>"


def _parts(reasons: Reasons, key: int) -> str:
    """A row for each gain or loss, with a bar of its size, and then their sum."""
    largest = max((abs(value) for _, value in reasons.parts), default=0) or 1
    decimals = max(2 - math.floor(math.log10(largest)), 0)  # the same for all, so that they add up
    rows = []
    for name, value in filter(itemgetter(1), reasons.parts):
        colour = keys.colour(key).name() if value > 0 else theme.colours().faint
        width = round(_BAR_WIDTH * abs(value) / largest)
        cell = f'<td width="{width}" bgcolor="{colour}" style="font-size: 5px"></td>'
        bar = f'<table cellspacing="0" cellpadding="0"><tr>{cell}</tr></table>' if width else ""
        rows.append((_muted(name), f"{value:+.{decimals}f}", bar))
    if reasons.score is not None and len(rows) != 1:
        rows.append((_muted(tr("Score")), f"<b>{reasons.score:.{decimals}f}</b>", ""))
    table = "".join(
        f'<tr><td>{name}</td><td align="right" style="{_NUMBER_STYLE}">{number}</td>'
        f'<td valign="middle">{bar}</td></tr>'
        for name, number, bar in rows
    )
    return f'<table style="margin-top: 4px" cellspacing="0" cellpadding="1">{table}</table>'


def _text(text: str) -> str:
    return escape(ShownText(text).text)


def _muted(text: str) -> str:
    return f'<span style="color: {theme.colours().muted}">{_text(text)}</span>'


def _brief(text: str) -> str:
    return text[:_LONGEST_RUNNER_UP] + "…" * (len(text) > _LONGEST_RUNNER_UP)
