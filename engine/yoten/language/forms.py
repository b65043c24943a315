"""What the wording of one sentence shows: how it ends, who speaks, and whether it leans back.

The patterns are model-written.
"""

import re
from enum import IntFlag

from yoten.corpus.documents import Language
from yoten.language.furniture import is_agenda
from yoten.language.marks import ends_in_mark
from yoten.language.normalise import fold
from yoten.language.wordlists import word_classes

_ENDING = 8  # characters
_FULL_STOP = re.compile(r"[.!?。｡．！？…♪][\W_]*$|[(（][笑泣汗涙][)）]$")
_CUT_SHORT = re.compile(r"[:：,，、]$")
_MARKED_HEADING = re.compile(r"#+\s|[■□◆◇▼].*[^。.]$|【[^】]*】$|第.{1,4}[章節节]\s")
# A predicate ends in kana, and a heading in a noun or a particle.
_JAPANESE_ENDING = re.compile(r"[ぁ-ん](?<![へにをのはもとや])(?<!付き|向け)(?<!ついて|まとめ)\W*$")
_SPEAKER = re.compile(
    r"[A-Z][\w.]*(?: [A-Z\d][\w.]*){0,2} ?:(?: |$)|[^\W\dぁ-ん]{1,6}\d{0,2}(?:さん|くん)?："
    r"|[^\W\dぁ-んa-zA-Z]{1,6}(?:さん|くん)?: |[―—─]{2}(?=[^\x00-\x7f])"
    # As assemblies' minutes have it: ○市長（山田太郎君）
    r"|[○◯◆◎]\w{1,20}(?:（[\w\u3000 ]{2,16}(?:君|さん|議員)）"
    r"|(?<=[君員長臣事])(?:（[\w\u3000 ]{2,16}）)?(?=\u3000))\u3000?"
)
# Any of these is a label if the name is that of a part in an interview.
_PART = re.compile(
    r"[【\[（(](\w{1,12})[】\]）)][:：]? ?|(\w{1,12}(?: \d+)?) ?[:：] ?|([QＱ]\d*)[.．] ?"
)
_AROUND_NAME = "【】[]（）():：.． "

_QUESTION = re.compile(r"[?？]\W*$|[吗嗎]。$|(?:です|ます|でしょう|[でま]した|ません)か。$")
_REQUEST = re.compile(
    r"(?:伺い|お尋ね|お聞き|お伺い|質問)(?:いた|致)?し?(?:ます|たい)|お聞かせ|答弁を(?:求め|お願い)|教えてください"
    r"|[请請][问問教]|想[问問]|\b(?:[Tt]ell (?:me|us)|like to ask|[Pp]lease (?:explain|describe))\b"
)
_SPEECH = re.compile(r"""^["“「]|["”」]$|, ?["“]|[,.?!]["”] |[:：] ?[“「]""")

_COURTESY = re.compile(r"\b[Tt]hanks?\b(?! to)|ありがとう|よろしくお願い|[感谢謝][谢謝]|大家好")

_RESUMING = re.compile(r"(?:and|but|or|so|because|which|that)\b")
_FILLER = re.compile(
    r"\b(?:[Uu][hm]|[Ee]rm|[Mm]m|[Yy]eah|[Oo]kay)\b|えー|えっと|あのー|就是说|对吧|[呃嗯]"
)

# Each pattern has the same three parts: a pronoun or connective that opens the sentence; a
# demonstrative that opens it (the group `points`); and words that refer back from further on.
_LEANING: dict[Language, re.Pattern[str]] = {
    "en": re.compile(
        r"""^\W*(?:(?:and|but|so|yet|however|also|then|because\ of|after|despite),?\ )?
            (?: (?: he|she|they|his|her|their|its|the\ (?:former|latter|same)
                  | therefore|thus|hence|consequently|as\ a\ result|for\ (?:example|instance)
                  | instead(?!\ of)|otherwise|likewise|similarly|so\ (?:was|were|did|is|are)
                  | it(?!(?:'s|\ \w+)(?:\ \w+){0,3}\ (?:to|that)\b)
                )\b
              | (?P<points>this|that|these|those|such)\b
                (?!\ (?:who|morning|evening|week|weekend|month|year|time)\b)
            )
            | \b(?:was|were|is|are)\ (?:the\ same|no\ (?:better|different))\W*$
            | \b(?:this|these|those|d(?:o|oes|id|one)\ so)\W*$""",
        re.VERBOSE,
    ),
    "ja": re.compile(
        r"""^\W*(?:(?:また|しかし|ただし?|でも|そして|なお|さらに|一方)、?)?
            (?: 彼(?!岸)|前者|後者|同[社氏年日書作国店校]|どちらも|いずれも
              | だから|ですので|ですから|なので|したがって|従って|おかげで
              | 例えば|たとえば|つまり|というのも|そう(?:い|し|する|な)|こうし
              | (?P<points>これ(?!から|まで)|それ(?!ぞれ|ほど|なり)|そこ(?!そこ|まで)|そちら|そんな
                  | この(?!度|たび|前|間|頃)|その(?!他|まま))
            )
            | も(?:同様|同じ)(?!よう)""",
        re.VERBOSE,
    ),
    "zh": re.compile(
        r"""^\W*(?:(?:但是?|而且?|不过|然而|因为|由于|对于?|在),?)?
            (?: [他她它]|其(?![实他它次])|前者|后者|上述
              | 因此|因而|所以|于是|例如|比如|否则|同样|结果,
              | (?P<points>这(?!次|几天)|那[些里种时样]|该|此(?![外次]))
            )
            | 也(?:是)?(?:一样|如此|这样)""",
        re.VERBOSE,
    ),
}


class Mark(IntFlag):
    """What can be seen of a sentence at a glance. The numbers are stored with its tokens."""

    STOPPED = 1  # it ends as a sentence does
    CUT_SHORT = 2  # it ends in a comma or a colon
    HEADING = 4  # by a sign, such as ■
    OPENS_LINE = 8  # a line break parts it from the sentence before
    AGENDA = 16  # it only says what comes next
    NAVIGATION = 32  # a link, a menu or a byline
    NON_ANSWER = 128  # its whole text is one


def marks_of(sentence: str, gap_before: str, language: Language) -> int:
    ending = sentence[-_ENDING:]
    stopped = _FULL_STOP.search(ending) or (language == "ja" and _JAPANESE_ENDING.search(ending))
    found = (
        stopped or ends_in_mark(sentence, language),
        _CUT_SHORT.search(ending),
        _MARKED_HEADING.match(sentence),
        "\n" in gap_before,
        is_agenda(sentence),
    )
    return sum(1 << bit for bit, holds in enumerate(found) if holds)


def speaker_label(sentence: str) -> str:
    """Return the `Name:` with which a sentence opens, or nothing."""
    part = _PART.match(sentence)
    found = part if part and role_of(part[0]) else _SPEAKER.match(sentence)
    return found[0] if found else ""


def speaker_name(label: str) -> str:
    return label[1:].strip() if label.startswith(tuple("○◯◆◎")) else label.strip(_AROUND_NAME)


def role_of(speaker: str) -> str:
    """Return ASKS for "Interviewer 2", Q or 聞き手, ANSWERS for their partner, or nothing."""
    name = fold(speaker_name(speaker)).rstrip("0123456789 ")
    # Magazines open the interviewer's turn with a long dash.
    return "ASKS" if name and not name.strip("―—─") else word_classes("interviewers").get(name, "")


def is_aside(sentence: str, language: Language) -> bool:
    """Whether a sentence asks, thanks, quotes someone or starts in mid-thought."""
    return (language == "en" and sentence[0].islower()) or bool(
        asks(sentence) or _SPEECH.search(sentence) or _COURTESY.search(sentence)
    )


def asks(sentence: str) -> bool:
    return bool(_QUESTION.search(sentence[-_ENDING:]))


def requests_an_answer(sentence: str) -> bool:
    """Whether it asks without being a question, as in 見解を伺います."""
    return bool(_REQUEST.search(sentence))


def resumes(sentence: str) -> bool:
    """Whether a turn goes on from where it was interrupted: "Ann: because of the cost"."""
    return bool(_RESUMING.match(sentence, len(speaker_label(sentence))))


def count_fillers(sentence: str) -> int:
    """Count the sounds and set phrases with which a speaker plays for time."""
    return len(_FILLER.findall(sentence))


def leaning(sentence: str, language: Language) -> re.Match[str] | None:
    """Find the words by which a sentence refers back. A demonstrative is in the group `points`."""
    said = sentence.removeprefix(speaker_label(sentence))
    return _LEANING[language].search(fold(said, language))
