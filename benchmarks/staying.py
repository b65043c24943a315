"""Whether summaries pad: six sentences are asked for, by a keyword, of a text on six subjects.

Nine in ten should come from the keyword's passage, and there should be at least 3.5 of those.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean

from benchmarks.common import cache_project, caching_arguments, print_table
from benchmarks.questions import CORPORA, PARTS, joined_passages
from yoten.summaries.compare import summarise
from yoten.summaries.comparison import CompareRequest
from yoten.summaries.length import Length
from yoten.summaries.preparing import prepare
from yoten.summaries.registry import DEFAULT_METHODS, METHODS
from yoten.work import finish
from yoten.workspace.workspace import Workspace

_LENGTH = Length("sentences", 6)


def main() -> None:
    parser = caching_arguments(__doc__)
    parser.add_argument("--part", choices=PARTS, default="held")
    parser.add_argument("--methods", nargs="+", choices=list(METHODS), default=DEFAULT_METHODS)
    options = parser.parse_args()

    def rows(workspace: Workspace) -> Iterator[Sequence[str]]:
        for name in CORPORA:
            found: dict[str, list[list[bool]]] = {method: [] for method in options.methods}
            for corpus, keyword, passage in joined_passages(
                workspace, options.data, name, options.part
            ):
                request = CompareRequest(keyword, length=_LENGTH)
                prepared = finish(prepare(workspace, corpus, request))
                for method, summaries in found.items():
                    chosen = finish(summarise(prepared, method)).sentences
                    summaries.append([(each.start + each.end) // 2 in passage for each in chosen])
            yield [name, *map(_cell, found.values())]

    with Workspace(cache_project(options.cache)) as workspace:
        print_table(("Share on the subject (how many)", *options.methods), rows(workspace))


def _cell(summaries: Sequence[Sequence[bool]]) -> str:
    share = fmean(sum(each) / max(len(each), 1) for each in summaries)
    return f"{share:.2f} ({fmean(map(sum, summaries)):.1f})"


if __name__ == "__main__":
    main()
