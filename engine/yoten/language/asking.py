"""What the wording of a query shows of the answer that it wants. The patterns are model-written."""

import re

from yoten.language.figures import figures_in, plain_figures_in
from yoten.language.forms import asks

_INTERROGATIVE = re.compile(
    r"""\b(?:what|which|who|whom|whose|when|where|why|how|whether)\b
      | ^(?:is|are|was|were|do|does|did|can|will|has|have)\b
      | 何|なに|誰|だれ|いつ|どこ|どれ|どの|どちら|どんな|どう|なぜ|いく[つら]|[ぁ-ん]か\W*$
      | 什[么麼]|哪|谁|多[少久]|[几幾]|怎|是否|有[没沒]有|[吗嗎]""",
    re.VERBOSE | re.IGNORECASE,
)
# Those that open no relative clause, and so still ask wherever they stand.
_OPEN = re.compile(
    r"""\b(?:why|how|whether)\b | 誰|どこ|どの|どんな|どう|なぜ|いくら
      | 什[么麼]|哪|谁|多少|怎|如何|是否""",
    re.VERBOSE | re.IGNORECASE,
)
_QUANTITY = re.compile(
    r"""\bhow\ (?:many|much|long|far|old|high|tall|deep|big|large|heavy|often|soon)\b
      | ^when\b | \b(?:what|which)\ (?:year|decade|century|date|time|percent(?:age)?|size)\b
      | いつ(?!も)|いく[らつ]|ど[れの][くぐ]らい|何[年月日時人個回歳度分秒円名台件%％世割倍]
      | 多[少久长長高深大远遠重]|[几幾](?!乎)|[哪何]一?[年天]|何时|什[么麼][时時]候""",
    re.VERBOSE | re.IGNORECASE,
)


def seeks_a_fact(query: str) -> bool:
    """Whether a query is a question, rather than keywords or a request to be told of them."""
    return asks(query) or bool(_INTERROGATIVE.search(query))


def asks_alike(question: str, sentence: str) -> bool:
    """Whether the sentence has the question's own "how" or 什么, with a question mark or none."""
    return not set(_OPEN.findall(question.lower())).isdisjoint(_OPEN.findall(sentence.lower()))


def lacks_the_figure(question: str, sentence: str) -> bool:
    """Whether the question asks how many or when, and the sentence brings no number of its own."""
    if not _QUANTITY.search(question):
        return False
    # A 1 that is not plainly a number is mostly an article, or part of a word.
    figures = {*figures_in(sentence)} - {"1"} | {*plain_figures_in(sentence)}
    return figures <= {*figures_in(question)}
