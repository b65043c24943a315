"""The user's corrections and codes, which the project keeps."""

from collections.abc import Sequence

from yoten.analysis.analyser import KEPT_CORRECTIONS, corrections_in
from yoten.corpus.documents import Document
from yoten.messages import InputError
from yoten.opinions.corrections import StatementCorrection, WordCorrection
from yoten.points.codes import Code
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


def save_code(project: Project, code: Code, replacing: str | None = None) -> None:
    """Add `code`, or put it in the place of the code named `replacing`."""
    codes = codes_in(project)
    changed = [code if old.name == replacing else old for old in codes]
    if all(old.name != replacing for old in codes):
        changed.append(code)
    check_codes(changed)
    project.keep(_CODES, changed)


def remove_code(project: Project, name: str) -> None:
    project.keep(_CODES, [code for code in codes_in(project) if code.name != name])


def rule_on(project: Project, name: str, document: Document, *, applies: bool) -> None:
    """Put one document in a code, or take it out, whatever the code's rule says."""
    codes = codes_in(project)
    project.keep(_CODES, [c.ruled(document, applies) if c.name == name else c for c in codes])


def check_codes(codes: Sequence[Code]) -> None:
    names = set()
    for code in codes:
        code.check()
        if code.name in names:
            raise InputError("There is already a code named “{name}”.", name=code.name)
        names.add(code.name)
