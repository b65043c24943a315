"""Checks that an installed Yoten is whole: its dictionaries, models, kernels and readers."""

import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from yoten.answers.run import AskRequest, ask
from yoten.corpus.documents import LANGUAGE_NAMES, Corpus, Document
from yoten.export.figure_files import png_bytes
from yoten.export.tables import Table, xlsx_bytes
from yoten.language.ordinary import list_path
from yoten.meaning.files import models_installed
from yoten.points.finding import find_points
from yoten.points.results import PointsRequest
from yoten.project.project import Project
from yoten.summaries.compare import compare
from yoten.summaries.comparison import CompareRequest, Comparison
from yoten.summaries.registry import DEFAULT_METHODS
from yoten.words.figures.network import network_figure
from yoten.words.network import NetworkRequest, find_network
from yoten.work import finish
from yoten.workspace import runs
from yoten.workspace.importing import import_files
from yoten.workspace.samples import Sample, samples
from yoten.workspace.sources import ReadOptions, read_sources
from yoten.workspace.workspace import Workspace

_PHRASE = "The wall gave way at three in the morning."
# One page with one line. The reader rebuilds the missing table of objects.
_PDF = f"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 400 400]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length {len(_PHRASE) + 30}>> stream
BT /F 12 Tf 20 200 Td ({_PHRASE}) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
%%EOF
"""


class SelfTestError(Exception):
    """A part of the installation does not work."""


def check_engine(project_path: Path) -> Iterator[str]:
    """Yield what each check showed, and leave a project with a run per sample at the path."""
    saved = {}
    with Workspace(Project.create(project_path), processes=True) as workspace:
        for sample in samples():
            corpus, request, comparison = _compare_sample(workspace, sample)
            run = runs.save_run(workspace, "compare", corpus, request.query, request, comparison)
            saved[run] = (request, comparison)
            yield f"{sample.language}: {', '.join(DEFAULT_METHODS)}"
        yield _check_models(workspace)
        yield _check_points(workspace)
    with Workspace(Project.open(project_path)) as workspace:
        for run, expected in saved.items():
            if runs.load_run(workspace, run, CompareRequest, Comparison) != expected:
                raise SelfTestError("A saved run came back changed.")
    yield "a project was saved and reopened"
    yield _check_words()
    yield _check_readers(project_path.parent)


def _check_models(workspace: Workspace) -> str:
    if not models_installed():
        if getattr(sys, "frozen", False):
            raise SelfTestError("The models are missing.")
        return "the models are not installed, so questions are matched by words alone"
    texts = ("Parking is free.", _PHRASE)
    corpus = Corpus(Document(text, text, "en") for text in texts)
    (answer,) = finish(ask(workspace, corpus, AskRequest("壁は何時に崩れましたか？"))).answers
    if (answer.verdict, answer.sentences[0].text) != ("answered", _PHRASE):
        raise SelfTestError("A question in Japanese was not answered from English text.")
    return "a question was answered across languages"


def _compare_sample(
    workspace: Workspace, sample: Sample
) -> tuple[Corpus, CompareRequest, Comparison]:
    finish(import_files(workspace, [sample.path], sample.name, ReadOptions()))
    corpus = workspace.project.corpus(sample.name)
    request = CompareRequest(query=sample.answered)
    comparison = finish(compare(workspace, corpus, request))
    for summary in comparison.summaries:
        if not summary.sentences:
            cause = " ".join(summary.notes)
            raise SelfTestError(f"{summary.method} gave nothing in {sample.language}. {cause}")
    return corpus, request, comparison


def _check_points(workspace: Workspace) -> str:
    corpus = workspace.project.corpus(samples()[0].name)
    report = finish(find_points(workspace, corpus, PointsRequest()))
    if not any(point.count > 1 for point in report.points):
        raise SelfTestError("No point was found that two reviews share.")
    return "points were found"


def _check_words() -> str:
    """The layout, the picture and the lists of ordinary words each come from a library."""
    corpus = finish(read_sources([samples()[0].path])).corpus
    with Workspace() as workspace:
        figure = network_figure(finish(find_network(workspace, corpus, NetworkRequest())))
    if not png_bytes(figure) or not all(list_path(each).is_file() for each in LANGUAGE_NAMES):
        raise SelfTestError("A part of Words is missing.")
    return "a network was drawn"


def _check_readers(folder: Path) -> str:
    """Each of these formats needs its own library, with data files that a build could lose."""
    import docx

    from yoten.reading.pages.pdfium import Pdf

    paths = [folder / f"file.{suffix}" for suffix in ("pdf", "html", "xlsx", "docx", "jpg")]
    paths[0].write_text(_PDF, encoding="ascii", newline="")
    paths[1].write_text(f"<html><body><p>{_PHRASE}</p></body></html>", encoding="ascii")
    paths[2].write_bytes(xlsx_bytes([Table("Sheet", ("text",), ((_PHRASE,),))]))
    document = docx.Document()
    document.add_paragraph(_PHRASE)
    document.save(str(paths[3]))
    with closing(Pdf(paths[0])) as pdf:
        pdf.render(1, 800).save(paths[4])
    for path in paths:
        if [each.text.strip() for each in finish(read_sources([path])).corpus] != [_PHRASE]:
            raise SelfTestError(f"A {path.suffix} file was misread.")
    return "PDF, HTML, XLSX, DOCX and a scan were read"
