"""`yoten search`: the documents that suit a query best."""

import dataclasses
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yoten.cli.commands.cluster import clusters_json, print_clusters
from yoten.cli.model_options import ModelSetOption, TopicsOption, model_settings
from yoten.cli.options import (
    FastEventsFlag,
    JsonFlag,
    PresetOption,
    SeedOption,
    checked_query,
    reads_source,
)
from yoten.cli.output import one_line, print_json, run, say, warn

if TYPE_CHECKING:
    from yoten.search.run import SearchResult
    from yoten.workspace.opening import Source


def register(app: typer.Typer) -> None:
    app.command("search")(search_command)


@reads_source
def search_command(
    source: "Source",
    query: Annotated[
        str, typer.Option("--query", "-q", help="Words or a sentence.", callback=checked_query)
    ] = "",
    like: Annotated[
        str | None, typer.Option(metavar="ID", help="Find more like this document instead.")
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            help="blend uses words, meaning, negation and opinions; event-lda, word-lda and"
            " fstm use their topics alone. By default blend or, if published, event-lda."
        ),
    ] = None,
    preset: PresetOption = "tuned",
    clusters: Annotated[
        int | None, typer.Option(metavar="K", help="Also put the documents found in K clusters.")
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(help="Rank this many. Without it, up to 20 that bear on the query."),
    ] = None,
    topics: TopicsOption = None,
    relevant: Annotated[
        str, typer.Option(help="Judge the ranking against a label: 'label=positive'.")
    ] = "",
    seed: SeedOption = 0,
    assignments: ModelSetOption = None,
    fast_events: FastEventsFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Rank documents for a query, or by likeness to one of them."""
    from yoten.search.presets import preset_settings, usual_model
    from yoten.search.run import USUAL_RESULTS, SearchRequest, scope_of, search

    model = model or usual_model(preset)
    request = SearchRequest(
        query=query,
        scope=source.scope,
        like=like,
        model=model,
        top=USUAL_RESULTS if top is None else top,
        only_bearing=top is None,
        relevant=relevant,
        settings=model_settings(preset_settings(preset, model), model, topics, assignments),
        seed=seed,
        fast_events=fast_events,
        preset=preset,
    )
    result = run(search(source.workspace, source.corpus, request))
    groups = None
    if clusters is not None and result.hits:
        from yoten.clusters.run import ClusterRequest, cluster_documents

        grouping = ClusterRequest(clusters, scope_of(request, result), preset, seed)
        groups = run(cluster_documents(source.workspace, source.corpus, grouping))
    for note in (*result.notes, *(groups.notes if groups else ())):
        warn(note)
    if as_json:
        clustered = {"clustering": groups and clusters_json(groups, source.corpus)}
        print_json(_result_json(result) | ({} if clusters is None else clustered))
        return
    for rank, hit in enumerate(result.hits, 1):
        say(f"{rank}. {one_line(hit.quotation.text)}")
        aside = "" if hit.on_subject else "; only the next nearest"
        say(f"   [{hit.quotation.citation}; {hit.score:.3f}{aside}]")
    if (quality := result.quality) is not None:
        average, chance = quality.average_precision, quality.chance
        say(f"\n11-point average precision: {average:.3f} (by chance {chance:.3f})")
    if groups is not None:
        say()
        print_clusters(groups)


def _result_json(result: "SearchResult") -> dict[str, Any]:
    hits = [dataclasses.asdict(hit.quotation) | {"score": hit.score} for hit in result.hits]
    value: dict[str, Any] = {"results": hits, "notes": result.notes}
    if result.quality is not None:
        value["average_precision"] = result.quality.average_precision
    return value
