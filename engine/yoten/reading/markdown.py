"""Markdown, as the text that a reader of the page would see."""

import re

from yoten.reading.html import text_of_fragment
from yoten.reading.records import Contents, ReadOptions, Source, one_document
from yoten.reading.text import decode_document
from yoten.work import Work

_FRONT_MATTER = re.compile(r"\A---\n(\w[\w-]*:.*?\n)---\n", re.DOTALL)
_TITLE = re.compile(r"^title: *[\"']?(.*?)[\"']?$", re.MULTILINE)


def read_markdown(source: Source, options: ReadOptions) -> Work[Contents]:
    from markdown_it import MarkdownIt

    text, title = decode_document(source, options).text, ""
    if front := _FRONT_MATTER.match(text):
        text, title = text[front.end() :], "".join(_TITLE.findall(front[1])[:1])
    page = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)
    text, heading = yield from text_of_fragment(source, page)
    return one_document(source, text, title or heading)
