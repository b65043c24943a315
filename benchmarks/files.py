"""Each ordinary file must give the phrase in its manifest; a scan must be read and marked."""

import json
import sys
import unicodedata
from pathlib import Path
from typing import Any

from benchmarks.common import arguments, print_table
from yoten.reading.records import Unanswered
from yoten.work import finish
from yoten.workspace.sources import read_file


def squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).split())


def check(folder: Path, entry: dict[str, Any]) -> tuple[str, int, int, str]:
    reading = finish(read_file(folder / entry["file"], folder))
    if any(isinstance(each, Unanswered) for each in reading.skipped):
        return entry["file"], 0, 0, "asked"
    texts = [document.text for document in reading.corpus]
    if entry["expect"] == "refusal":  # a scan, for which the manifest has no phrase
        passed = any(document.origin.place(0).scan for document in reading.corpus)
    else:
        passed = any(squeezed(entry["phrase"]) in squeezed(text) for text in texts)
    return entry["file"], len(texts), sum(map(len, texts)), "ok" if passed else "FAILED"


def main() -> None:
    folder = arguments(__doc__).parse_args().data / "files"
    manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
    rows = [check(folder, entry) for entry in manifest["files"]]
    print_table(("File", "Documents", "Characters", "Result"), rows)
    passed = sum(row[-1] == "ok" for row in rows)
    print(f"\n{passed} of {len(rows)} files gave their text.")
    sys.exit(any(row[-1] == "FAILED" for row in rows))


if __name__ == "__main__":
    main()
