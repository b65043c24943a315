"""Runs and kept values as JSON. Messages are stored untranslated, and translated as they load."""

import json
import re
from numbers import Integral, Real
from string import Formatter
from typing import Any, TypeVar

import msgspec

from yoten.messages import InputError, Message, tr
from yoten.project.database import ProjectError

T = TypeVar("T")

TEMPLATE, _VALUES = "$template", "$values"
_FORMAT = re.compile(r"[+,]?(?:\.\d)?[%dfg]?")


def encode(value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=_untranslated)


def decode(stored: bytes, kind: type[T]) -> T:
    """Read JSON as `kind`. The caller chooses the type, never the file."""
    try:
        return msgspec.convert(json.loads(stored, object_hook=_translated), kind, str_keys=True)
    except (ValueError, TypeError, RecursionError) as error:
        raise ProjectError(
            "This part of the project is damaged, or was saved by a newer version of Yoten."
        ) from error


def _untranslated(message: object) -> object:
    if not isinstance(message, Message):
        raise TypeError(f"{type(message)} cannot be stored")
    values = (message.fields[name] for name in _field_names(message.template))
    return {TEMPLATE: message.template, _VALUES: list(map(_as_field, values))}


def _as_field(value: object) -> object:
    if isinstance(value, Message):
        return value
    if isinstance(value, InputError):
        return str(value)
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    return f"{value}"


def _translated(node: dict[str, Any]) -> object:
    if node.keys() != {TEMPLATE, _VALUES}:
        return node
    template = node[TEMPLATE]
    return tr(template, **dict(zip(_field_names(template), node[_VALUES], strict=True)))


def _field_names(template: str) -> list[str]:
    """A project may come from a stranger, so a field can only be a plain name, plainly shown."""
    fields = [(name, form) for _, name, form, _ in Formatter().parse(template) if name is not None]
    if not all(name.isidentifier() and _FORMAT.fullmatch(form or "") for name, form in fields):
        raise ValueError(f"“{template}” is no message")
    return list(dict.fromkeys(name for name, _ in fields))
