"""Which columns hold the text, the title and the id."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from yoten.corpus.values import plain
from yoten.messages import InputError, tr
from yoten.reading import headings
from yoten.reading.cells import as_text
from yoten.reading.headings import is_text_name, key_of
from yoten.reading.prose import Profile
from yoten.reading.records import ReadOptions
from yoten.reading.refusals import UnclearError

Columns: TypeAlias = Mapping[str, Sequence[Any]]
_Profiles: TypeAlias = Mapping[str, Profile]

_MOSTLY = 0.6
_SOME = 0.3


@dataclass(frozen=True)
class Roles:
    """Column names; "" where a table has no such column."""

    text: tuple[str, ...]
    title: str
    id: str
    joined: bool = False  # the text columns make one document, and not one each
    passed_over: tuple[str, ...] = ()  # columns of sentences that a guess left as metadata

    @property
    def is_survey(self) -> bool:
        return len(self.text) > 1 and not self.joined


def choose_roles(columns: Columns, options: ReadOptions, is_json: bool) -> Roles:
    """Take the user's choices, and guess the rest."""
    names = list(columns)
    title, id_ = (
        choice and _find_column(columns, choice)
        for choice in (options.title_column, options.id_column)
    )
    if options.text_column and options.question_columns:
        raise InputError("Choose the text column or the question columns, and not both.")
    passed_over: tuple[str, ...] = ()
    if options.chosen_text:
        text = _find_columns(columns, options.chosen_text)
    else:
        rest = {name: columns[name] for name in names if name not in (title, id_)}
        text, passed_over = _guess_text(rest, is_json)
    free = [name for name in names if name not in (*text, title, id_)]
    if is_json:
        title = _named(free, "title") if title is None else title
        id_ = _named(free, "id") if id_ is None else id_
    if title is None:
        title = next(filter(headings.is_title_name, free), "")
    if id_ is None:
        id_ = next((n for n in free if headings.is_id_name(n) and _all_differ(columns[n])), "")
    return Roles(text, title, id_, bool(options.text_column), passed_over)


def doubts_about(roles: Roles) -> list[str]:
    """Say how the text was guessed, unless it could hardly be in other columns."""
    doubts = []
    if roles.is_survey:
        doubts.append(
            tr(
                "Each answer to {names} is a document. If that is wrong, choose the columns "
                "(--question-columns).",
                names=_quoted(roles.text),
            )
        )
    elif not is_text_name(roles.text[0]):
        doubts.append(
            tr(
                "The text was taken from the column “{name}”. If that is wrong, choose the column "
                "(--text-column) or the header (--header-row).",
                name=roles.text[0],
            )
        )
    if roles.passed_over:
        doubts.append(
            tr(
                "{names} did not seem to hold answers, and was kept as metadata. If that is "
                "wrong, choose the columns (--question-columns).",
                names=_quoted(roles.passed_over),
            )
        )
    return doubts


def find_by_name_or_number(names: Sequence[str], wanted: str) -> str | None:
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    return _named(names, wanted) or numbered.get(plain(wanted))


def without_aside(name: str) -> str:
    """Return the key of "Remarks (April)" or 感想（任意） without what is in brackets."""
    return re.sub(r"[(\[【].*?[)\]】]", "", key_of(name))


def _find_column(columns: Columns, wanted: str) -> str:
    """Find a column by name, in any letter case or width, or by its number."""
    if name := find_by_name_or_number(list(columns), wanted):
        return name
    if len(longer := [name for name in columns if without_aside(name) == key_of(wanted)]) == 1:
        return longer[0]
    raise _missing(columns)(
        "There is no column “{name}”. The columns are: {known}.",
        name=wanted,
        known=", ".join(columns),
    )


def _missing(columns: Columns) -> type[InputError]:
    """A table with sentences in it is waiting for an answer. Any other has nothing to give."""
    has_text = any(len(c) > 1 and Profile(c).sentences >= _MOSTLY for c in columns.values())
    return UnclearError if has_text else InputError


def _find_columns(columns: Columns, wanted: str) -> tuple[str, ...]:
    parts = [wanted] if _named(list(columns), wanted) else re.split("[,，、]", wanted)
    return tuple(dict.fromkeys(_find_column(columns, part) for part in parts))


def _named(names: Sequence[str], wanted: str) -> str:
    key = key_of(wanted)
    return wanted if wanted in names else next((n for n in names if key_of(n) == key), "")


def _quoted(names: Sequence[str]) -> str:
    return ", ".join(f"“{name}”" for name in names)


def _all_differ(cells: Sequence[Any]) -> bool:
    return len(set(map(as_text, cells))) == len(cells) > 0


def _guess_text(columns: Columns, is_json: bool) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the columns of people's own words, and any others that hold sentences."""
    text = _named(list(columns), "text")
    if is_json and text:  # its other keys are metadata by the format, unless they are questions
        columns = {n: c for n, c in columns.items() if n == text or _is_question_key(n)}
    if list(columns) == [text]:
        return (text,), ()
    profiles = {name: Profile(cells) for name, cells in columns.items()}
    profiles = {n: p for n, p in profiles.items() if n == text or not _is_reply(n, profiles)}
    usual = text or _usual_column(profiles)
    found = [
        name
        for name, profile in profiles.items()
        if name == usual
        or (_holds_answers(name, profile, must_ask=is_json) and columns[name] != columns.get(usual))
    ]
    if not found and not is_json:
        found = _nearest_to_text(profiles)
    if not found:
        raise _missing(columns)(
            "No column or key called “text” was found. Choose one (--text-column) of: {known}.",
            known=", ".join(columns),
        )
    others = (name for name in profiles if name not in found and not headings.is_title_name(name))
    return tuple(found), tuple(n for n in others if _is_written(profiles[n], _MOSTLY))


def _is_question_key(name: str) -> bool:
    return headings.wants_views(name) and not is_text_name(name)


def _is_reply(name: str, profiles: _Profiles) -> bool:
    """Say whether a column is what the business wrote back, which is often the longer."""
    if not profiles[name].amount:
        return False
    if not (headings.is_reply_name(name) or headings.is_answer_name(name)):
        rivals = (p for n, p in profiles.items() if n != name and p.amount)
        return profiles[name].is_replies and any(p.sentences and not p.is_replies for p in rivals)
    voices = [
        profile
        for other, profile in profiles.items()
        if (is_text_name(other) or headings.wants_views(other) or headings.asks(other))
        and not (headings.is_answer_name(other) or headings.is_reply_name(other))
        and not headings.names_particulars(other)
    ]
    if profiles[name].is_replies or headings.is_reply_name(name):
        return bool(voices) or any(p.sentences for n, p in profiles.items() if n != name)
    return any(profile.amount and not profile.is_choices for profile in voices)


def _usual_column(profiles: _Profiles) -> str:
    """A usual name wins, unless it heads a column of "yes" and "no" beside one of sentences."""
    rivals = (p.amount for name, p in profiles.items() if not headings.names_particulars(name))
    most = max(rivals, default=0)
    usual = [
        name
        for name, profile in profiles.items()
        if is_text_name(name) and (profile.amount >= most / 5 or _is_written(profile, _SOME))
    ]
    return max(
        usual,
        key=lambda n: (bool(profiles[n].amount), not headings.is_blurb_name(n), profiles[n].amount),
        default="",
    )


def _holds_answers(name: str, profile: Profile, must_ask: bool) -> bool:
    """The more a heading asks for, the less its cells have to look like sentences."""
    if not profile.is_words or headings.is_title_name(name) or headings.is_blurb_name(name):
        return False
    if headings.names_particulars(name):
        return False
    if headings.wants_views(name):
        return not profile.is_choices
    if headings.may_ask(name) or is_text_name(name):
        return _is_written(profile, _SOME)
    return not must_ask and _is_written(profile, _MOSTLY)


def _is_written(profile: Profile, share: float) -> bool:
    return profile.sentences >= share and not profile.is_choices


def _nearest_to_text(profiles: _Profiles) -> list[str]:
    """Where nothing looks like answers, take the column that comes nearest, if any has words."""
    if empty := [name for name, p in profiles.items() if p.is_empty and is_text_name(name)]:
        return empty[:1]  # nobody wrote anything, and no category stands in for that

    def promise(name: str) -> tuple[bool, bool, float]:
        profile = profiles[name]
        return not headings.is_title_name(name), _is_written(profile, _SOME), profile.amount

    worded = (
        name
        for name, profile in profiles.items()
        if profile.amount and (len(profiles) == 1 or profile.sentences or not profile.is_choices)
    )
    return sorted(worded, key=promise)[-1:]
