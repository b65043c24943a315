"""Which column holds the text, the title and the id."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from yoten.corpus.values import plain, read_date, read_number
from yoten.messages import InputError, tr
from yoten.reading.cells import as_text
from yoten.reading.records import ReadOptions

Columns: TypeAlias = Mapping[str, Sequence[Any]]

_TEXT_NAMES = re.compile(
    r"(?:review|comment|full|free|open)?(?:text|body|content|review|comment|answer|response|"
    r"feedback|message|verbatim|abstract|description|sentence|opinion)s?"
    r"|本文|テキスト|(?:回答|投稿|口コミ)?内容|コメント|口コミ|クチコミ|レビュー(?:本文)?|ご?感想|ご?意見"
    r"|回答|自由(?:記述|回答)|正文|文本|(?:评论|评价)(?:内容)?|(?:評論|評價)?內容|評論|意见|留言|反馈"
)
_TITLE_NAMES = re.compile(
    r"(?:review)?title|subject|headline|タイトル|件名|題名|表題|見出し|标题|標題|题目"
)
_REVIEW_NAMES = re.compile(
    r"(?:review|口コミ|クチコミ|レビュー|投稿|评论)(?:text|body|本文|内容)?|评价内容"
)
_REPLY_NAMES = re.compile(r"repl[yi]|response|answer|返信|返答|回答|回复|回覆")
_ID_NAMES = re.compile(r"(?:doc|document|review|response|comment|回答|文書|レビュー|评论)?id")
# Addresses, codes, and what survey tools record of each respondent's network and browser.
_NOT_PROSE = re.compile(
    r"https?://\S+|\S+@\S+|[a-z_-]*\d[\da-z_-]*|\d+(?:\.\d+){3}\S*|mozilla/.*", re.IGNORECASE
)
_SAMPLE = 500
_PROSE_WIDTH = 24  # in bytes of UTF-8: about four English words or eight kanji


@dataclass(frozen=True)
class Roles:
    """Column names; "" where a table has no such column."""

    text: tuple[str, ...]
    title: str
    id: str


def is_usual_name(name: str) -> bool:
    """Say whether `name` is one that the text, title or id column often has."""
    return any(names.fullmatch(_key(name)) for names in (_TEXT_NAMES, _TITLE_NAMES, _ID_NAMES))


def is_text_name(name: str) -> bool:
    return _TEXT_NAMES.fullmatch(_key(name)) is not None


def choose_roles(columns: Columns, options: ReadOptions, is_json: bool) -> Roles:
    """Take the user's choices, and guess the rest."""
    names = list(columns)
    title, id_ = (
        choice and find_column(names, choice)
        for choice in (options.title_column, options.id_column)
    )
    if options.text_column:
        text = _find_columns(names, options.text_column)
    else:
        text = (_guess_text({n: columns[n] for n in names if n not in (title, id_)}, is_json),)
    free = [name for name in names if name not in (*text, title, id_)]
    if is_json:
        title = _named(free, "title") if title is None else title
        id_ = _named(free, "id") if id_ is None else id_
    if title is None:
        title = next((name for name in free if _TITLE_NAMES.fullmatch(_key(name))), "")
    if id_ is None:
        ids = (name for name in free if _ID_NAMES.fullmatch(_key(name)))
        id_ = next((name for name in ids if _all_differ(columns[name])), "")
    return Roles(text, title, id_)


def prose_columns(columns: Columns) -> list[str]:
    """Return the columns that hold sentences, such as a survey's open questions."""
    return [
        name
        for name, cells in columns.items()
        if _amount_of_prose(cells) > _PROSE_WIDTH * len(_sample(cells))
        and not _TITLE_NAMES.fullmatch(_key(name))
    ]


def doubt_about(columns: Columns, roles: Roles) -> str | None:
    """Say how the text column was guessed, unless it could hardly be another."""
    (name,) = roles.text
    if _key(name) == "text":
        return None
    rivals = {*prose_columns(columns), *filter(is_text_name, columns)} - {name, roles.title}
    if others := [other for other in columns if other in rivals and columns[other]]:
        return tr(
            "The text was taken from the column “{name}”, and not from {others}. "
            "To read them together, choose them all (--text-column {numbers}).",
            name=name,
            others=", ".join(f"“{other}”" for other in others),
            numbers=",".join(str(n) for n, c in enumerate(columns, 1) if c in (name, *others)),
        )
    if is_text_name(name):
        return None
    return tr(
        "The text was taken from the column “{name}”. If that is wrong, choose the column "
        "(--text-column) or the header (--header-row).",
        name=name,
    )


def find_column(names: Sequence[str], wanted: str) -> str:
    """Find a column by name, in any letter case or width, or by its number."""
    if (name := find_by_name_or_number(names, wanted)) is None:
        raise InputError(
            "There is no column “{name}”. The columns are: {known}.",
            name=wanted,
            known=", ".join(names),
        )
    return name


def find_by_name_or_number(names: Sequence[str], wanted: str) -> str | None:
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    return _named(names, wanted) or numbered.get(plain(wanted))


def _find_columns(names: Sequence[str], wanted: str) -> tuple[str, ...]:
    parts = [wanted] if _named(names, wanted) else re.split("[,，、]", wanted)
    return tuple(find_column(names, part) for part in parts)


def _named(names: Sequence[str], wanted: str) -> str:
    return wanted if wanted in names else next((n for n in names if _key(n) == _key(wanted)), "")


def _key(name: str) -> str:
    return re.sub(r"[ _-]", "", plain(name))


def _all_differ(cells: Sequence[Any]) -> bool:
    return len(set(map(as_text, cells))) == len(cells) > 0


def _guess_text(columns: Columns, is_json: bool) -> str:
    if name := _named(list(columns), "text"):
        return name
    amounts = {
        name: _amount_of_prose(cells) * len(cells) / len(_sample(cells))
        for name, cells in columns.items()
        if cells
    }
    # Beside a review, a response is the business's, and is often the longer of the two.
    if any(amount and _REVIEW_NAMES.fullmatch(_key(name)) for name, amount in amounts.items()):
        amounts |= {name: 0 for name in columns if _REPLY_NAMES.search(_key(name))}
    most = max(amounts.values(), default=0)
    # A usual name wins, unless it heads a column of "yes" and "no" beside one of sentences.
    usual = [n for n in columns if is_text_name(n) and amounts.get(n, most) >= most / 5]
    if not usual and (is_json or not most):
        raise InputError(
            "No column or key called “text” was found. Choose one (--text-column) of: {known}.",
            known=", ".join(columns),
        )
    untitled = [n for n in amounts if amounts[n] and not _TITLE_NAMES.fullmatch(_key(n))]
    return max(usual or untitled or amounts, key=lambda name: amounts.get(name, 0))


def _sample(cells: Sequence[Any]) -> Sequence[Any]:
    return cells[:: len(cells) // _SAMPLE + 1]


def _amount_of_prose(cells: Sequence[Any]) -> int:
    """Count repeats once, so that a long category name does not pass for text."""
    texts = {cell for cell in _sample(cells) if isinstance(cell, str)}
    return sum(
        len(text.encode(errors="replace"))
        for text in texts
        if not _NOT_PROSE.fullmatch(text[:200]) and not is_value(text)
    )


def is_value(cell: object) -> bool:
    """Say whether a cell is a number or a date, in any spelling."""
    if not isinstance(cell, str):
        return True
    numbers = (read_number(cell), read_number(cell, "comma"))
    return numbers != (None, None) or bool(read_date(cell, "dmy") or read_date(cell, "mdy"))
