"""Settings are declared once, as dataclass fields. Forms, flags and the manual derive from them."""

import dataclasses
import math
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal, Self, TypeAlias, TypeVar

from yoten.messages import InputError, tr

Value: TypeAlias = bool | int | float | str
Preset: TypeAlias = Literal["tuned", "published"]
V = TypeVar("V", bound=Value)

MAX_SEED = 2**31 - 1
_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "1": True}
_SWITCH_WORDS |= {"false": False, "no": False, "off": False, "0": False}


@dataclasses.dataclass(frozen=True)
class Setting:
    """What a form or a flag needs to know of one field. `label` and `help` go through `tr`."""

    name: str
    default: Value
    label: str
    help: str
    bounds: tuple[float, float] | None
    choices: tuple[str, ...]

    def parse(self, given: object) -> Value:
        """Return `given`, typed or as text, as a value of this setting, or refuse it."""
        text = unicodedata.normalize("NFKC", str(given)).strip().lower()
        if isinstance(self.default, bool):
            if text in _SWITCH_WORDS:
                return _SWITCH_WORDS[text]
        elif isinstance(self.default, str):
            if text in self.choices:
                return text
        elif (number := self._number(text)) is not None:
            return number
        raise InputError(
            "The setting {name} must be {allowed}, not “{given}”.",
            name=self.name,
            allowed=self.allowed(),
            given=given,
        )

    def allowed(self) -> str:
        """Say in words which values are accepted."""
        if self.bounds is None:
            return tr("one of {choices}", choices=", ".join(self.choices or ("true", "false")))
        low, high = (f"{bound:,}" for bound in self.bounds)
        if isinstance(self.default, int):
            return tr("a whole number from {low} to {high}", low=low, high=high)
        return tr("a number from {low} to {high}", low=low, high=high)

    def _number(self, text: str) -> float | None:
        try:
            number = int(text) if isinstance(self.default, int) else float(text)
        except ValueError:
            return None
        low, high = self.bounds or (-math.inf, math.inf)
        return number if low <= number <= high else None


def setting(
    default: V,
    label: str,
    help: str,
    *,
    bounds: tuple[float, float] | None = None,
    choices: tuple[str, ...] = (),
) -> V:
    """Declare a field of a `Settings` class. Numbers need `bounds`, and text needs `choices`."""
    details = {"label": label, "help": help, "bounds": bounds, "choices": choices}
    return dataclasses.field(default=default, metadata=details)


@dataclasses.dataclass(frozen=True)
class Settings:
    """Base of frozen dataclasses whose fields are made by `setting`. Always within bounds."""

    def __post_init__(self) -> None:
        for declared in self.declared():
            object.__setattr__(self, declared.name, declared.parse(getattr(self, declared.name)))

    @classmethod
    def declared(cls) -> list[Setting]:
        fields: tuple[Any, ...] = dataclasses.fields(cls)
        return [Setting(field.name, field.default, **field.metadata) for field in fields]

    def values(self) -> dict[str, Value]:
        return dataclasses.asdict(self)

    def accepted(self, changes: Mapping[str, Value]) -> dict[str, Value]:
        """Leave out what a saved run may hold, but this release does not have."""
        kept = {}
        for name, value in changes.items():
            with suppress(InputError):
                self.changed({name: value})
                kept[name] = value
        return kept

    def changed(self, changes: Mapping[str, object]) -> Self:
        """Return a copy with `changes`, whose values may be text from a flag."""
        known = self.values()
        named = {name.replace("-", "_"): value for name, value in changes.items()}
        if unknown := sorted(named.keys() - known.keys()):
            raise InputError(
                "There is no setting “{name}”. The settings are: {known}.",
                name=unknown[0],
                known=", ".join(known) or tr("none"),
            )
        return dataclasses.replace(self, **named)


def check_seed(seed: int) -> None:
    if not 0 <= seed <= MAX_SEED:
        raise InputError("The seed must be from 0 to {most}, not {seed}.", most=MAX_SEED, seed=seed)
