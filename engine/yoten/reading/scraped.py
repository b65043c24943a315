"""Cells that were scraped from web pages, and still hold their markup."""

import html
import re
from collections.abc import Sequence
from typing import Any

_BLOCKS = "p|div|li|ul|ol|h[1-6]|blockquote|hr|table|tr|td|th"
_INLINE = "a|b|i|u|s|em|strong|span|font|img|small|big|sup|sub|mark|code|tbody|wbr"
_ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*/?"""
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_UNSEEN = re.compile(r"<(script|style|rt|rp)\b[^<>]*>[^<]*</\1>|<!--[^<>]*-->", re.IGNORECASE)
_BREAK = re.compile(rf"<br{_ATTRIBUTES}>\n?", re.IGNORECASE)
_BLOCK_TAG = re.compile(rf"</?(?:{_BLOCKS}){_ATTRIBUTES}>", re.IGNORECASE)
_INLINE_TAG = re.compile(rf"</?(?:{_INLINE}){_ATTRIBUTES}>", re.IGNORECASE)
# Someone who writes about a tag leaves spaces around it, and seldom closes it.
_EVIDENCE = re.compile(
    rf"\S<br ?/?>|<br ?/?>\S|<br />|</(?:{_BLOCKS}|{_INLINE})>"
    r"|&(?:amp|quot|apos|lt|gt|nbsp|[lr][sd]quo|hellip|[mn]dash|#x?[\da-f]+);",
    re.IGNORECASE,
)
_SAMPLE = 2000
_LEAST_SHARE = 0.05


def is_scraped(cells: Sequence[Any]) -> bool:
    """Say whether markup runs through a column, and is not a stray tag that somebody typed."""
    sample = [cell for cell in cells[:: len(cells) // _SAMPLE + 1] if isinstance(cell, str)]
    marked = sum(("<" in text or "&" in text) and bool(_EVIDENCE.search(text)) for text in sample)
    return marked >= max(2, _LEAST_SHARE * len(sample))


def without_markup(text: str) -> str:
    """Remove formatting tags and decode entities. Anything else, such as `a < b`, stays."""
    text = _BLOCK_TAG.sub("\n\n", _BREAK.sub("\n", _UNSEEN.sub("", text)))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _INLINE_TAG.sub("", text))
    lines = (line.strip() for line in text.replace("\xa0", " ").split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
