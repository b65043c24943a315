"""What the words at the end of one printed line, and the start of the next, say of the break."""

import re

from yoten.reading.wrapping import is_wide

_MARKS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾*†‡"
STOP = re.compile(rf"[。．｡.!?！？][」』”’\")）\]]* ?[{_MARKS},]*$")
STOP_WITHIN = re.compile(
    rf"""[。．｡！？]
       | (?: [^\W\d]{{2}} | (?:\ \S*|^\S{{3,}}) \d (?=\S*$) )  # not that of an initial, or of "1."
         [)”’"]* [.!?] [”’"{_MARKS}]* (?:\s|$)""",
    re.VERBOSE,
)
BULLET = re.compile(r"[•●■◆◇□○◦▪▶►➢➤❖✓✔※☐☑☒\ue000-\uf8ff]|[-–*·] ")
NUMBERING = re.compile(
    r"(?:[(（\[]?(?:\d{1,3}|[A-Za-z]|[ivx]{1,4})[.)）\]．]|\d{1,2}(?:\.\d{1,2})+\.?)(?:\s|$)"
    r"|[(（](?:\d{1,2}|[一二三四五六七八九十ア-ン]{1,2})[)）]|(?:\d{1,2}|[一二三四五六七八九十]{1,2})[、．](?!\d)"
    r"|[①-⒛・]|\[\w{1,10}\] |(?:\d{1,2}|[ア-ン]|第[\d一二三四五六七八九十]+[章節节条條]?)(?:\s|$)"
)
NOTE = re.compile(rf"(?!\*+[^\w\s*])[{_MARKS}]|\d{{1,2}}[A-Z][a-z]|[(（]?注[\d）)：:\s]")
CAPTION = re.compile(
    r"(?i:Fig(?:ure|\.)|Table|Chart|Exhibit|図表?|表|图|圖) ?\d+(?:[.-]\d+)*"
    r"(?:[:：.．](?!\d)|\s[^a-zぁ-ん(]|$)|(?:Source|出典|出所|资料来源)[:：]"
)
LEADER = re.compile(r"(?:[.·・…] ?){5}")  # from an entry to its page or its price
_UNFINISHED = re.compile(
    r"(?:[,，、(（「『“]|[A-Za-z]-|[^\W\d]を|[^\W\dぁ-ん][はがのに]"
    r"|\b(?:the|an?|of|and|or|but|to|in|on|at|as|for|with|from|by|than|that"
    r"|its|their|is|are|was|were|not|The|Mrs?\.|Ms\.|Dr\.))$"
)
_CANNOT_BEGIN = re.compile(
    r"[(“‘\"]?[a-z](?![.)]\s)|[、。，．）」』”ーっゃゅょんッャュョンを々]|[がはにのでとも][^ぁ-ん]"
)


def is_unfinished(line: str) -> bool:
    return _UNFINISHED.search(line[-8:]) is not None


def runs_on(before: str, after: str) -> bool:
    """Whether no sentence could end with the one line, or none begin with the other."""
    return is_unfinished(before) or _CANNOT_BEGIN.match(after) is not None


def first_word(line: str) -> float:
    """Return about how many ems the line before would have needed, to take this one's start."""
    if is_wide(line[0]):
        return 2.2  # punctuation takes the character before it along
    letters = next((n for n, x in enumerate(line) if x == " " or is_wide(x)), len(line))
    return 0.55 * letters + 1
