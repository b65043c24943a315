"""`yoten events`: the pairs that event LDA counts."""

from typing import TYPE_CHECKING

import typer

from yoten.cli.options import FastEventsFlag, JsonFlag, reads_source
from yoten.cli.output import one_line, print_json, run, say, warn

if TYPE_CHECKING:
    from yoten.workspace.opening import Source


def register(app: typer.Typer) -> None:
    app.command("events")(events_command)


@reads_source
def events_command(
    source: "Source", fast: FastEventsFlag = False, as_json: JsonFlag = False
) -> None:
    """List each sentence's events: linked pairs such as (room, clean)."""
    from yoten.words.event_lists import list_events

    listed = run(list_events(source.workspace, source.corpus, source.scope, fast))
    for note in listed.notes:
        warn(note)
    if as_json:
        rows = [
            {
                **quotation.span._asdict(),
                "dependent": e.dependent,
                "head": e.head,
                "negated": e.negated,
            }
            for quotation, events in listed.sentences
            for e in events
        ]
        print_json({"events": rows, "notes": listed.notes})
        return
    for quotation, events in listed.sentences:
        say(f"{one_line(quotation.text)}  [{one_line(quotation.citation)}]")
        for event in events:
            say(f"    {event.dependent} → {event.head}{' (negated)' if event.negated else ''}")
    if not listed.sentences:
        say("No events were found.")
