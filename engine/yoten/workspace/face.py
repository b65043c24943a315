"""All that the window may use of this package."""

from yoten.analysis.citing import Citing, attributions, cited_in, keep_cited
from yoten.analysis.dialogue import Dialogue, Exchange
from yoten.language.installing import install_parsers
from yoten.language.parsers import ParserMissingError
from yoten.language.pool import estimated_seconds
from yoten.meaning.files import ModelStatus, model_statuses, models_installed
from yoten.meaning.installing import install_models
from yoten.project.catalogue import CorpusInfo
from yoten.project.encoding import decode, encode
from yoten.project.project import SUFFIX, Project
from yoten.project.replaced import Replaced
from yoten.workspace.browsing import Browser, Column, Listing, matches_in, ready
from yoten.workspace.exporting import destination
from yoten.workspace.fields import FieldChanges, GivenFields, fields_for_documents
from yoten.workspace.flattening import flatten
from yoten.workspace.importing import Account, import_files, import_reading, replaced_table
from yoten.workspace.pages import Outline, PagePicture, PrintedPages, has_pages
from yoten.workspace.previews import (
    ENCODINGS,
    DateOrderError,
    DecimalMarkError,
    Preview,
    UndecodableError,
    preview_table,
    previews_to_confirm,
)
from yoten.workspace.recent import (
    is_unnamed,
    keep_as,
    new_project,
    open_project,
    recent_projects,
    startup_project,
    title_of,
)
from yoten.workspace.references import read_references
from yoten.workspace.removing import Mention, mentions_of, remove_from
from yoten.workspace.runs import (
    CHANGED_SINCE,
    RunInfo,
    edits_in,
    inputs_now,
    list_runs,
    load_run,
    save_run,
    update_run,
)
from yoten.workspace.samples import Sample, samples
from yoten.workspace.sources import SUFFIXES, ReadOptions, is_tab_separated, list_files, read_pasted
from yoten.workspace.warming import warm_up
from yoten.workspace.word_lists import WordLists, read_vocabulary, write_vocabulary
from yoten.workspace.workspace import Workspace

__all__ = [
    "CHANGED_SINCE",
    "ENCODINGS",
    "SUFFIX",
    "SUFFIXES",
    "Account",
    "Browser",
    "Citing",
    "Column",
    "CorpusInfo",
    "DateOrderError",
    "DecimalMarkError",
    "Dialogue",
    "Exchange",
    "FieldChanges",
    "GivenFields",
    "Listing",
    "Mention",
    "ModelStatus",
    "Outline",
    "PagePicture",
    "ParserMissingError",
    "Preview",
    "PrintedPages",
    "Project",
    "ReadOptions",
    "Replaced",
    "RunInfo",
    "Sample",
    "UndecodableError",
    "WordLists",
    "Workspace",
    "attributions",
    "cited_in",
    "decode",
    "destination",
    "edits_in",
    "encode",
    "estimated_seconds",
    "fields_for_documents",
    "flatten",
    "has_pages",
    "import_files",
    "import_reading",
    "inputs_now",
    "install_models",
    "install_parsers",
    "is_tab_separated",
    "is_unnamed",
    "keep_as",
    "keep_cited",
    "list_files",
    "list_runs",
    "load_run",
    "matches_in",
    "mentions_of",
    "model_statuses",
    "models_installed",
    "new_project",
    "open_project",
    "preview_table",
    "previews_to_confirm",
    "read_pasted",
    "read_references",
    "read_vocabulary",
    "ready",
    "recent_projects",
    "remove_from",
    "replaced_table",
    "samples",
    "save_run",
    "startup_project",
    "title_of",
    "update_run",
    "warm_up",
    "write_vocabulary",
]
