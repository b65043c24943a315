"""`yoten words`, `network`, `correspondence` and `trends`: the views of the Words tab."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, cast

import typer

from yoten.cli.options import FastEventsFlag, JsonFlag, checked_query, reads_source
from yoten.cli.output import print_json, print_table, run, say, warn
from yoten.messages import InputError

if TYPE_CHECKING:
    from yoten.export.atomic import Destination
    from yoten.export.figures import Figure
    from yoten.export.tables import Table
    from yoten.words.counting import Counting
    from yoten.workspace.opening import Source

OfOption = Annotated[
    Literal["words", "events", "points", "topics"], typer.Option("--of", help="What to count.")
]
PosOption = Annotated[
    list[str] | None,
    typer.Option("--pos", help="noun, name, verb, adjective, adverb or other; repeatable."),
]
NegationFlag = Annotated[
    bool, typer.Option("--negation/--no-negation", help="Count 'not clean' apart from 'clean'.")
]
PeriodOption = Annotated[
    Literal["day", "week", "month", "quarter", "year"] | None,
    typer.Option("--period", help="How dates are grouped."),
]
OutputOption = Annotated[
    list[Path] | None,
    typer.Option("--output", help="A picture (.png, .svg) or a table (.xlsx, .csv); repeatable."),
]
_SUFFIXES = (".png", ".svg", ".xlsx", ".csv")


def register(app: typer.Typer) -> None:
    app.command("words")(words_command)
    app.command("network")(network_command)
    app.command("correspondence")(correspondence_command)
    app.command("trends")(trends_command)


@reads_source
def words_command(
    source: "Source",
    pos: PosOption = None,
    by: Annotated[str, typer.Option(help="A field: the words that set each value apart.")] = "",
    top: Annotated[int, typer.Option(help="How many words.")] = 100,
    per_group: Annotated[int, typer.Option(help="How many words for each value of --by.")] = 10,
    of: OfOption = "words",
    period: PeriodOption = None,
    negation: NegationFlag = False,
    fast_events: FastEventsFlag = False,
    output: OutputOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the commonest words, as occurrences and as documents."""
    from yoten.words import tables
    from yoten.words.figures.bars import frequency_figure
    from yoten.words.frequencies import WordSettings, WordsRequest, count_words

    files, counting = _destinations(source, output), _counting(of, pos, negation, fast_events)
    request = WordsRequest(source.scope, counting, by, period, WordSettings(top, per_group))
    report = run(count_words(source.workspace, source.corpus, request))
    shown = [tables.group_table(report) if by else tables.word_table(report, counting)]
    shown += [tables.variant_table(report)] if report.variants and not by else []
    _give(report, frequency_figure(report, counting.describe()), shown, files, as_json)


@reads_source
def network_command(
    source: "Source",
    unit: Annotated[
        Literal["sentence", "document", "respondent"],
        typer.Option(help="Where two words count as together."),
    ] = "sentence",
    edges: Annotated[int, typer.Option(help="How many of the strongest pairs.")] = 60,
    words: Annotated[int, typer.Option(help="How many of the commonest words to pair.")] = 120,
    around: Annotated[
        str, typer.Option(help="Only this word and its neighbours.", callback=checked_query)
    ] = "",
    by: Annotated[str, typer.Option(help="A field, whose values become nodes.")] = "",
    pos: PosOption = None,
    of: OfOption = "words",
    period: PeriodOption = None,
    negation: NegationFlag = True,
    fast_events: FastEventsFlag = False,
    output: OutputOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the words that occur together, by Jaccard's index, and their communities."""
    from yoten.words.figures.network import network_figure
    from yoten.words.network import NetworkRequest, NetworkSettings, find_network
    from yoten.words.tables import edge_table

    files, counting = _destinations(source, output), _counting(of, pos, negation, fast_events)
    settings = NetworkSettings(unit, edges, words)
    request = NetworkRequest(source.scope, counting, around, by, period, settings)
    network = run(find_network(source.workspace, source.corpus, request))
    _give(network, network_figure(network), [edge_table(network)], files, as_json)


@reads_source
def correspondence_command(
    source: "Source",
    by: Annotated[str, typer.Option(help="The field whose values are compared.")],
    words: Annotated[int, typer.Option(help="How many words.")] = 60,
    pos: PosOption = None,
    of: OfOption = "words",
    period: PeriodOption = None,
    negation: NegationFlag = False,
    fast_events: FastEventsFlag = False,
    output: OutputOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Place words and a field's values on shared axes, by correspondence analysis."""
    from yoten.words import correspondence as analysis
    from yoten.words.figures.correspondence import correspondence_figure
    from yoten.words.tables import position_table

    files, counting = _destinations(source, output), _counting(of, pos, negation, fast_events)
    settings = analysis.CorrespondenceSettings(words)
    request = analysis.CorrespondenceRequest(by, source.scope, counting, period, settings)
    result = run(analysis.map_correspondence(source.workspace, source.corpus, request))
    _give(result, correspondence_figure(result), [position_table(result)], files, as_json)


@reads_source
def trends_command(
    source: "Source",
    follow: Annotated[
        list[str] | None, typer.Option(help="A word, phrase, point or topic; repeatable.")
    ] = None,
    by: Annotated[str, typer.Option(help="The field with the dates, if not the first.")] = "",
    period: PeriodOption = None,
    counts: Annotated[bool, typer.Option("--counts", help="Draw counts, not shares.")] = False,
    top: Annotated[int, typer.Option(help="How many rises, and how many falls.")] = 15,
    pos: PosOption = None,
    of: OfOption = "words",
    negation: NegationFlag = False,
    fast_events: FastEventsFlag = False,
    output: OutputOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Follow words over a date field, and list what rose and fell most."""
    from yoten.words.figures.trends import trend_figure
    from yoten.words.tables import change_table, trend_table
    from yoten.words.trends import TrendSettings, TrendsRequest, follow_trends

    files, counting = _destinations(source, output), _counting(of, pos, negation, fast_events)
    chosen = tuple(map(checked_query, follow or ()))
    request = TrendsRequest(source.scope, counting, by, period, chosen, TrendSettings(top))
    trends = run(follow_trends(source.workspace, source.corpus, request))
    shown = [trend_table(trends), change_table(trends)]
    _give(trends, trend_figure(trends, not counts), shown, files, as_json)


def _counting(of: str, pos: list[str] | None, negation: bool, fast_events: bool) -> "Counting":
    from yoten.words.counting import Counted, Counting

    classes = tuple(name for each in pos or () for name in each.split(","))
    return Counting(cast(Counted, of), classes, negation, fast_events)


def _destinations(source: "Source", paths: list[Path] | None) -> list["Destination"]:
    """Refuse a file before any work is done."""
    from yoten.workspace.exporting import destination

    if any(path.suffix.lower() not in _SUFFIXES for path in paths or ()):
        raise InputError("End the name of --output in one of: {ends}.", ends=", ".join(_SUFFIXES))
    return [destination(source.workspace, path) for path in paths or ()]


def _give(
    result: Any, figure: "Figure", tables: list["Table"], files: list["Destination"], as_json: bool
) -> None:
    """A file holds the picture, or the first of the tables."""
    from yoten.export.figure_files import PICTURE_SUFFIXES, write_figure
    from yoten.export.tables import cell_formats, write_table

    for note in result.notes:
        warn(note)
    for file in files:
        if file.suffix.lower() in PICTURE_SUFFIXES:
            write_figure(figure, file)
        else:
            write_table(tables[0], file)
    if as_json:
        print_json(asdict(result))
        return
    for table in tables:
        say(f"== {table.title} ==")
        formats = cell_formats(table)
        rows = ([show(cell) for show, cell in zip(formats, row, strict=True)] for row in table.rows)
        print_table(table.columns, rows)
        say()
