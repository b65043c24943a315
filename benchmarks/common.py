"""What the benchmarks share: their arguments, their data and their tables."""

import argparse
import csv
import gzip
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from yoten.corpus.documents import Corpus, Document, Language
from yoten.project.project import Project


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the folder of evaluation data")
    return parser


def caching_arguments(description: str | None) -> argparse.ArgumentParser:
    parser = arguments(description)
    parser.add_argument("--cache", type=Path, help="a project that keeps words and events")
    return parser


def counting_arguments(description: str | None) -> argparse.ArgumentParser:
    parser = caching_arguments(description)
    parser.add_argument("--large", action="store_true", help="read it as a large corpus is read")
    return parser


def read_as_large() -> None:
    """No statement is encoded whole, so that labelled sets show what a large corpus loses."""
    from yoten.analysis import polarity
    from yoten.points import space

    polarity.MOST_ENCODED = space.MOST_ENCODED = 0


def cache_project(path: Path | None) -> Project:
    return Project.in_memory() if path is None else Project.open_or_create(path)


def read_rows(path: Path) -> list[dict[str, Any]]:
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]


def read_table(name: str) -> list[dict[str, Any]]:
    """Read one of the benchmarks' own tables, less its comments."""
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader((each for each in lines if each[0] != "#"), delimiter="\t"))


def language_of(path: Path) -> Language:
    """Data files are named after their language, as in `ja-hotels.jsonl`."""
    languages: dict[str, Language] = {"ja": "ja", "zh": "zh", "en": "en"}
    return languages[path.name[:2]]


def corpus_of(rows: Iterable[dict[str, Any]], language: Language) -> Corpus:
    return Corpus(
        Document(
            row["id"],
            row["text"],
            language,
            row.get("title", ""),
            {key: value for key, value in row.items() if key not in ("id", "text", "title")},
        )
        for row in rows
    )


def read_corpus(path: Path) -> Corpus:
    return corpus_of(read_rows(path), language_of(path))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, a row as soon as it is known."""
    print(f"| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)
    for row in rows:
        cells = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
