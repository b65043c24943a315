"""PDFs and scans: pages a second beside the first release, and quotations to hold against the page.

`--released` is the `engine` folder of release 0.1.0, which needs pdfminer.six. `--sample` draws
sentences at random, and writes sheets on which each is boxed on its piece of the page.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from PIL import Image, ImageDraw

from benchmarks.common import print_table
from yoten.corpus.documents import Document
from yoten.language.sentences import split_sentences
from yoten.work import finish
from yoten.workspace.pages import PrintedPages
from yoten.workspace.sources import read_sources

# Runs under either release. The first reading loads the libraries, and is not counted.
_TIMING = """
import sys, time
from pathlib import Path
from yoten.messages import InputError
from yoten.reading.pdf import read_pdf
from yoten.reading.records import ReadOptions, Source
from yoten.work import finish

for name in sys.argv[1:]:
    try:
        for _ in range(2):
            started = time.process_time()
            [record] = finish(read_pdf(Source(Path(name), name), ReadOptions())).records
        print(len(record.origin.page_starts) / (time.process_time() - started))
    except InputError:
        print(0)
"""
_SHORTEST = 20  # characters
_ENDING = re.compile(r"[^\s.][.。．?!][”’\")）」]*$")
_ON_A_SHEET = 20
_SHEET_WIDTH = 1500


def pages_a_second(files: list[Path], engine: Path) -> list[float]:
    command = [sys.executable, "-c", _TIMING, *map(str, files)]
    environment = os.environ | {"PYTHONPATH": str(engine)}
    return list(map(float, subprocess.check_output(command, env=environment).split()))


def print_speeds(files: list[Path], released: Path) -> None:
    ours = pages_a_second(files, Path(__file__).parent.parent / "engine")
    theirs = pages_a_second(files, released)
    print_table(
        ("File", "Pages a processor second", "Release 0.1.0", "Ratio"),
        (
            (file.name, now, *((then, now / then) if then else ("refused", "")))
            for file, now, then in zip(files, ours, theirs, strict=True)
        ),
    )


def drawn_sentences(
    files: list[Path], count: int, seed: int
) -> Iterator[tuple[Document, int, int]]:
    """The same number from each file, of those that end in a stop: not headings or figures."""
    chance = random.Random(seed)
    for document in finish(read_sources(files)).corpus:
        spans = [
            (start, end)
            for start, end in split_sentences(document.text, document.language)
            if end - start >= _SHORTEST and _ENDING.search(document.text, start, end)
        ]
        yield from ((document, *span) for span in chance.sample(spans, count // len(files)))


def cuttings(pages: PrintedPages, start: int, end: int) -> Iterator[Image.Image]:
    """Yield the part of each page that holds a span, with its lines boxed."""
    outlines = finish(pages.outlines(start, end))
    for page in finish(pages.pictures(start, end)):
        picture = Image.frombytes("RGB", (page.width, page.height), page.pixels)
        places = [[(x * page.width, y * page.height) for x, y in o] for o in outlines[page.number]]
        for corners in places:
            ImageDraw.Draw(picture).polygon(corners, outline="red")
        if places:
            xs, ys = zip(*(corner for corners in places for corner in corners), strict=True)
            yield picture.crop((min(xs) - 40, min(ys) - 25, max(xs) + 40, max(ys) + 25))


def write_sample(files: list[Path], count: int, seed: int, folder: Path) -> None:
    sentences = enumerate(drawn_sentences(files, count, seed), 1)
    while batch := list(islice(sentences, _ON_A_SHEET)):
        parts = []
        for number, (document, start, end) in batch:
            pages = PrintedPages(document)
            finish(pages.find_at(next(x for x in files if x.name == document.origin.file)))
            quotation = document.quote(start, end)
            print(f"{number}. {quotation.text} [{quotation.citation}]")
            parts += [(number, cutting) for cutting in cuttings(pages, start, end)]
        sheet = Image.new("RGB", (_SHEET_WIDTH, sum(x.height + 6 for _, x in parts)), "grey")
        top = 0
        for number, cutting in parts:
            sheet.paste(cutting, (40, top))
            ImageDraw.Draw(sheet).text((2, top), str(number), "white", font_size=22)
            top += cutting.height + 6
        sheet.save(folder / f"{batch[0][0]:03}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--released", type=Path)
    parser.add_argument("--sample", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.released:
        print_speeds(options.files, options.released)
    if options.sample:
        folder = Path(tempfile.mkdtemp(prefix="quotations-"))
        write_sample(options.files, options.sample, options.seed, folder)
        print(f"The sheets are in {folder}.")


if __name__ == "__main__":
    main()
