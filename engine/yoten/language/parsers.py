"""Where the dependency parsers are. Japanese comes with Yoten; the others are fetched."""

import importlib.util
import json
import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from yoten.corpus.documents import LANGUAGE_NAMES, Language
from yoten.language.analyser import words_version
from yoten.messages import InputError, tr
from yoten.versions import versions_of

# Part of the key of cached events: raise it whenever the rules would give something else.
_RULES_VERSION = "2"
_LIBRARIES = ("spacy", "SudachiPy", "SudachiDict-core")

FOLDER_VARIABLE = "YOTEN_PARSERS"
PACKAGES: dict[Language, str] = {"ja": "ja_ginza", "zh": "zh_core_web_sm", "en": "en_core_web_sm"}


class ParserMissingError(InputError):
    """Events were asked for in a language whose parser is not installed."""


@dataclass(frozen=True, slots=True)
class ParserStatus:
    language: Language
    name: str
    version: str = ""
    path: Path | None = None  # the folder that spaCy loads; None when not installed


def parsers_folder() -> Path:
    """Where `yoten parsers install` puts them."""
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen).expanduser()
    return user_data_path("Yoten", appauthor=False) / "parsers"


def parser_status() -> list[ParserStatus]:
    return [_status(language) for language in PACKAGES]


def find_parser(language: Language) -> ParserStatus:
    status = _status(language)
    if status.path is None:
        raise ParserMissingError(
            "Events in {language} need a parser that is not installed. "
            "Run “yoten parsers install” to fetch it.",
            language=tr(LANGUAGE_NAMES[language]),
        )
    return status


def events_version(language: Language, fast: bool = False) -> str:
    """A key that changes whenever a sentence's events might. Only Japanese has a fast mode."""
    if fast and language == "ja":
        return f"{words_version()}.{_RULES_VERSION} particles"
    parser = find_parser(language)
    libraries = " ".join(versions_of(*_LIBRARIES).values())
    return f"{words_version()}.{_RULES_VERSION} {parser.name} {parser.version} {libraries}"


def pipeline_in(folder: Path, language: Language) -> ParserStatus | None:
    """Find a spaCy pipeline for `language` in `folder`, or as deep as a package keeps it."""
    for pattern in ("config.cfg", "*/config.cfg", "*/*/config.cfg"):
        for config in sorted(folder.glob(pattern), reverse=True):
            try:
                meta = json.loads(config.with_name("meta.json").read_bytes())
                if meta["lang"] == language and "parser" in meta["pipeline"]:
                    name = f"{language}_{meta['name']}"
                    return ParserStatus(language, name, meta["version"], config.parent)
            except (OSError, ValueError, KeyError, TypeError):
                continue  # some other program's config.cfg
    return None


def _status(language: Language) -> ParserStatus:
    name = PACKAGES[language]
    folders = [parsers_folder() / name]
    if package := importlib.util.find_spec(name):
        folders.extend(map(Path, package.submodule_search_locations or ()))
    found = (pipeline_in(folder, language) for folder in folders)
    return next(filter(None, found), ParserStatus(language, name))
