"""Words for the user: translation, and the error that bad input raises.

Templates are English literals with named `{fields}`, so that they can be collected from the
source. Users' text only ever enters as a field, and so is never read as a template.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def set_translator(translate: Callable[[str], str]) -> None:
    """Route every template through `translate`. The window installs Qt's."""
    global _translate
    _translate = translate


class Message(str):
    """Translated text that knows what it was made from, so that it can be stored untranslated."""

    template: str
    fields: dict[str, object]


def tr(template: str, /, **fields: object) -> str:
    """Return `template` in the interface language, with its fields filled in."""
    message = Message(_translate(template).format(**fields))
    message.template, message.fields = template, fields
    return message


def trn(count: int, singular: str, plural: str, /, **fields: object) -> str:
    """Like `tr`, choosing the template by `count`, which fills the field `{n}`."""
    return tr(singular if count == 1 else plural, n=f"{count:,}", **fields)


def later(template: str) -> str:
    """Mark a constant for translation. Pass it to `tr` where it is shown."""
    return template


class InputError(Exception):
    """Something the user gave cannot be used. The message names the cause."""

    def __init__(self, template: str, /, **fields: object) -> None:
        super().__init__(template)
        self.fields = fields

    def __str__(self) -> str:
        # Translated when shown, since it may be raised in a process that has no translator.
        return tr(self.args[0], **self.fields)
