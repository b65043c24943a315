"""The kind of answer that a question asks for, and the wording by which a sentence gives it.

The patterns are model-written, and are matched against folded text.
"""

import re

_ASKS = re.compile(
    r"\?|^(?:wh(?:at|o|om|ose|ich|en|ere|y)|how)\b"
    r"|何|誰|いつ|どこ|どれ|どの|なぜ|いく[つら]|[かは]。?$|什么|[谁哪几]|多少|吗"
)
_ASKS_FOR_A_FIGURE = re.compile(
    r"^when\b|wh(?:at|ich) (?:year|date|time|percent)|how (?:many|much|long|old|far)"
    r"|いつ|何[年月日時分人個回歳度円%]|いく[つら]|ど[のれ][くぐ]らい"
    r"|多[少久]|几|哪一?年|何[时年]|什么时[候间]"
)
_ASKS_FOR_A_COUNT = re.compile(r"(?:何|几|多少|哪一?)([年月日時分人個个回歳岁度円元%次名位])")
_NUMERAL = r"[\d一二两三四五六七八九十百千万亿億] ?"

# What a question asks for, and what then marks an answer.
_CUES = [
    (re.compile(asks), re.compile(gives))
    for asks, gives in (
        (
            r"^when\b|wh(?:at|ich) (?:year|date)|いつ|何时|什么时[候间]",
            rf"\b(?:1\d|20)\d\d|{_NUMERAL}[年月日時]",
        ),
        (
            r"\b(?:costs?|price|spen[dt])\b|いくら|費用|多少钱|费用",
            rf"[$£€¥] ?\d|\b(?:dollar|pound|euro)s\b|{_NUMERAL}(?:円|[美欧日]?元|ドル)",
        ),
        (
            r"\bwhy\b|\b(?:reason|cause)[sd]?\b|なぜ|どうして|理由|原因|为什么|为何",
            r"\b(?:because|(?:due|owing) to|reasons?|cause[sd]?)\b"
            r"|ため|ので|理由|原因|因为|由于|导致",
        ),
    )
]


def is_question(wording: str) -> bool:
    return bool(_ASKS.search(wording))


def asks_for_a_figure(wording: str) -> bool:
    return bool(_ASKS_FOR_A_FIGURE.search(wording))


def answer_cue(wording: str) -> re.Pattern[str] | None:
    """Return what marks an answer to a question about a count, a date, a price or a cause."""
    if counted := _ASKS_FOR_A_COUNT.search(wording):
        return re.compile(_NUMERAL + counted[1])
    return next((gives for asks, gives in _CUES if asks.search(wording)), None)
