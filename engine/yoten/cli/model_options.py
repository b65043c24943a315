"""Options of the commands that fit one topic model."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

import typer

from yoten.cli.options import settings_by_method
from yoten.messages import InputError
from yoten.settings import Settings

S = TypeVar("S", bound=Settings)

TopicsOption = Annotated[int | None, typer.Option("--topics", help="How many topics to fit.")]
ModelSetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="A setting, such as iterations=500."),
]


def model_settings(
    defaults: S, model: str, topics: int | None, assignments: Iterable[str] | None
) -> S:
    """Read `--set NAME=VALUE`, with or without the model's name before it, and `--topics`."""
    named = settings_by_method(
        each if "." in each.partition("=")[0] or "=" not in each else f"{model}.{each}"
        for each in assignments or ()
    )
    changes = named.pop(model.lower(), {})
    if named:
        raise InputError(
            "A setting is given for {other}, but the model is {model}.",
            other=min(named),
            model=model,
        )
    return defaults.changed(changes if topics is None else changes | {"topics": topics})
