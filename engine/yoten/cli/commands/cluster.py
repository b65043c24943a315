"""`yoten cluster`: documents in clusters, by constrained pLSI."""

import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yoten.cli.options import (
    JsonFlag,
    PresetOption,
    SeedOption,
    path_option,
    reads_source,
)
from yoten.cli.output import one_line, print_json, print_table, run, say, warn
from yoten.messages import InputError
from yoten.settings import Value

if TYPE_CHECKING:
    from yoten.clusters.run import ClusterReport
    from yoten.corpus.documents import Corpus
    from yoten.workspace.opening import Source

_WORDS_SHOWN = 10
_QUOTATIONS_SHOWN = 3


def register(app: typer.Typer) -> None:
    app.command("cluster")(cluster_command)


@reads_source
def cluster_command(
    source: "Source",
    clusters: Annotated[int, typer.Option(metavar="K", help="How many clusters.")],
    references: Annotated[
        list[Path] | None,
        typer.Option(
            "--reference",
            metavar="SOURCE",
            help="Other documents to learn links from, read as SOURCE is, or a corpus of the"
            " project. Repeatable.",
        ),
    ] = None,
    links: Annotated[
        Path | None, path_option("A file with two words and a weight on each line.")
    ] = None,
    no_links: Annotated[
        bool, typer.Option("--no-links", help="Use no links at all, not even the project's.")
    ] = False,
    label: Annotated[str, typer.Option(help="A field to score the clusters against.")] = "",
    preset: PresetOption = "tuned",
    seed: SeedOption = 0,
    assignments: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="A setting, such as temperature=0.9."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Put each document in one of K clusters, guided by links between words."""
    from yoten.clusters.run import ClusterRequest, cluster_documents

    request = ClusterRequest(
        clusters=clusters,
        scope=source.scope,
        preset=preset,
        seed=seed,
        settings=dict(map(_setting, assignments or ())),
        use_links=not no_links,
        link_file=str(links or ""),
        label=label,
    )
    reference = _read_reference(source, references) if references and not no_links else None
    report = run(cluster_documents(source.workspace, source.corpus, request, reference))
    for note in report.notes:
        warn(note)
    if as_json:
        print_json(clusters_json(report, source.corpus))
    else:
        print_clusters(report, label)


def _setting(assignment: str) -> tuple[str, Value]:
    name, equals, value = assignment.partition("=")
    if not equals:
        raise InputError("Write a setting as temperature=0.9, not “{x}”.", x=assignment)
    return name.strip().lower().removeprefix("plsi."), value


def _read_reference(source: "Source", paths: list[Path]) -> "Corpus":
    from yoten.corpus.scope import Scope
    from yoten.workspace.opening import open_source

    project = source.workspace.project
    if [str(path) for path in paths] in ([info.name] for info in project.corpora()):
        return project.corpus(str(paths[0]))
    reference = run(open_source(paths, source.options, None, Scope()))
    reference.workspace.close()
    if reference.skipped:
        first = reference.skipped[0]
        warn(f"Skipped {len(reference.skipped):,} in the reference. {first.source}: {first.reason}")
    return reference.corpus


def clusters_json(report: "ClusterReport", corpus: "Corpus") -> dict[str, Any]:
    numbers = report.assignments
    return {
        "assignments": {each.id: numbers[each.id] for each in corpus if each.id in numbers},
        "clusters": [
            {"id": each.number, "size": len(each.documents), "words": [w.text for w in each.words]}
            for each in report.clusters
        ],
        "links": report.links,
        "convergence": report.convergence,
        "agreement": report.agreement and dataclasses.asdict(report.agreement),
        "notes": report.notes,
    }


def print_clusters(report: "ClusterReport", label: str = "") -> None:
    from yoten.clusters.tables import agreement_table

    for cluster in report.clusters:
        say(f"== Cluster {cluster.number}: {len(cluster.documents)} of {report.documents} ==")
        say(", ".join(word.text for word in cluster.words[:_WORDS_SHOWN]))
        for quotation in cluster.quotations[:_QUOTATIONS_SHOWN]:
            say(f"- {one_line(quotation.text)} [{quotation.citation}]")
        say()
    if report.agreement is not None:
        table = agreement_table(label, report.agreement)
        print_table(table.columns, [["" if c is None else c for c in row] for row in table.rows])
