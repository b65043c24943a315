"""`yoten topics`: what a corpus is about."""

import dataclasses
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yoten.cli.model_options import ModelSetOption, TopicsOption, model_settings
from yoten.cli.options import FastEventsFlag, JsonFlag, SeedOption, reads_source
from yoten.cli.output import one_line, print_json, print_table, run, say, warn
from yoten.messages import InputError

if TYPE_CHECKING:
    from yoten.topics.report import Breakdown, Topic, TopicReport
    from yoten.workspace.opening import Source


def register(app: typer.Typer) -> None:
    app.command("topics")(topics_command)


@reads_source
def topics_command(
    source: "Source",
    model: Annotated[str, typer.Option(help="word-lda, event-lda or fstm.")] = "word-lda",
    topics: TopicsOption = None,
    suggest: Annotated[
        bool, typer.Option("--suggest", help="Try several numbers of topics, and use the best.")
    ] = False,
    stability: Annotated[
        bool, typer.Option("--stability", help="Count how often each comes back in 10 more runs.")
    ] = False,
    by: Annotated[str | None, typer.Option(help="A field to give the topics' shares by.")] = None,
    relevance: Annotated[
        float, typer.Option(help="1 lists the most frequent words, 0 the most distinctive.")
    ] = 1.0,
    seed: SeedOption = 0,
    assignments: ModelSetOption = None,
    fast_events: FastEventsFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Find topics, with their top words or events and typical sentences."""
    from yoten.corpus.fields import find_field
    from yoten.topics.model import TopicSettings
    from yoten.topics.run import STABILITY_RUNS, TopicRequest, find_topics

    if suggest and topics is not None:
        raise InputError("Give either --topics or --suggest, not both.")
    if not 0 <= relevance <= 1:
        raise InputError("The relevance must be from 0 to 1, not {given}.", given=relevance)
    field = None if by is None else find_field(source.corpus, by).name
    request = TopicRequest(
        scope=source.scope,
        model=model,
        settings=model_settings(TopicSettings(), model, topics, assignments),
        seed=seed,
        suggest=suggest,
        runs=STABILITY_RUNS if stability else 0,
        fast_events=fast_events,
    )
    report = run(find_topics(source.workspace, source.corpus, request))
    breakdown = next((each for each in report.breakdowns if each.field == field), None)
    if field is not None and breakdown is None:
        raise InputError("The field “{name}” does not divide the scope into groups.", name=field)
    for note in report.notes:
        warn(note)
    if as_json:
        print_json(_report_json(report, breakdown, relevance))
    else:
        _print_report(report, breakdown, relevance)


def _report_json(
    report: "TopicReport", breakdown: "Breakdown | None", relevance: float
) -> dict[str, Any]:
    value: dict[str, Any] = {
        "topics": [_topic_json(topic, relevance) for topic in report.topics],
        "convergence": report.convergence,
        "notes": report.notes,
    }
    if report.sparsity:
        value["sparsity"] = [{"theta": theta, "beta": beta} for theta, beta in report.sparsity]
    if report.suggestion is not None:
        value["suggestion"] = dataclasses.asdict(report.suggestion)
    if breakdown is not None:
        value["groups"] = [dataclasses.asdict(group) for group in breakdown.groups]
    return value


def _topic_json(topic: "Topic", relevance: float) -> dict[str, Any]:
    return {
        "id": topic.number,
        "share": topic.share,
        "features": [(feature.text, feature.weight) for feature in topic.top(relevance)],
        "documents": topic.documents,
        "sentences": [dataclasses.asdict(sentence) for sentence in topic.sentences],
        "returns": topic.returns,
    }


def _print_report(report: "TopicReport", breakdown: "Breakdown | None", relevance: float) -> None:
    from yoten.topics.tables import breakdown_table, trials_table

    if report.suggestion is not None:
        trials = trials_table(report.suggestion)
        print_table(trials.columns, trials.rows)
        say(" ".join((report.suggestion.reason, *report.suggestion.notes)) + "\n")
    for topic in report.topics:
        say(f"== {one_line(topic.title)} ==\n{report.describe(topic)}")
        say(", ".join(feature.text for feature in topic.top(relevance, 10)))
        for sentence in topic.sentences[:2]:
            say(f"- {one_line(sentence.text)} [{sentence.citation}]")
        say()
    if report.sparsity:
        say("Non-zeros: {:.1%} of θ, {:.1%} of β.".format(*report.sparsity[-1]))
    if breakdown is not None:
        table = breakdown_table(report, breakdown)
        print_table([*table.columns[:2], *(str(t.number) for t in report.topics)], table.rows)
