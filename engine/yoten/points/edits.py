"""The user's corrections and codes, which the project keeps."""

from collections.abc import Sequence

from yoten.analysis.analyser import KEPT_CORRECTIONS, corrections_in
from yoten.corpus.documents import Document
from yoten.messages import InputError
from yoten.opinions.corrections import StatementCorrection, WordCorrection
from yoten.points.codes import Code, Ruling
from yoten.project.project import Project

_CODES = "codes"


def correct(project: Project, correction: WordCorrection | StatementCorrection) -> None:
    if isinstance(correction, WordCorrection) and not correction.word.strip():
        raise InputError("Give the word to correct.")
    project.keep(KEPT_CORRECTIONS, corrections_in(project).adding(correction))


def withdraw(project: Project, correction: WordCorrection | StatementCorrection) -> None:
    project.keep(KEPT_CORRECTIONS, corrections_in(project).without(correction))


def codes_in(project: Project) -> tuple[Code, ...]:
    return project.kept(_CODES, tuple[Code, ...], ())


def keep_codes(project: Project, codes: Sequence[Code]) -> None:
    project.keep(_CODES, list(codes))


def rule_on(project: Project, name: str, document: Document, *, applies: bool) -> None:
    """Put one document in a code, or take it out, whatever the code's rule says."""
    ruling = Ruling.on(document, applies)
    keep_codes(project, [c.ruled(ruling) if c.name == name else c for c in codes_in(project)])
