"""Markdown, as the text that a reader of the page would see."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from yoten.reading.html import text_of_fragment
from yoten.reading.records import Contents, ReadOptions, Source, one_document
from yoten.reading.text import decode_document
from yoten.work import Work

_FRONT_MATTER = re.compile(
    r"\A(?P<rule>---|\+\+\+) *\n(\w[\w-]* ?[:=].*?\n)(?P=rule) *\n", re.DOTALL
)
_TITLE = re.compile(r"^title ?[:=] *[\"']?(.*?)[\"']? *$", re.MULTILINE)
_MARKUP = re.compile(
    r"<!--|</?(?:a|abbr|b|big|br|center|cite|code|del|details|div|em|font|i|img|ins|kbd|li|mark|ol"
    r"|p|q|r[bpt]|ruby|s|small|span|strike|strong|su[bp]|summary|tt|u|ul|wbr)[\s/>]",
    re.IGNORECASE,
)


def read_markdown(source: Source, options: ReadOptions) -> Work[Contents]:
    from markdown_it import MarkdownIt

    text, title = decode_document(source, options).text, ""
    if front := _FRONT_MATTER.match(text):
        text, title = text[front.end() :], "".join(_TITLE.findall(front[2])[:1])
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    markdown.add_render_rule("html_inline", _render_tag)
    text, heading = yield from text_of_fragment(source, markdown.render(text))
    return one_document(source, text, title or heading)


def _render_tag(_renderer: object, tokens: Sequence[Any], index: int, *_: object) -> str:
    """Within a line, `List<T>` and `the <button> tag` are words, and must hide nothing."""
    tag: str = tokens[index].content
    return tag if _MARKUP.match(tag) else escape(tag)
