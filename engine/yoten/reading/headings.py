"""What a column's heading says of its cells, in English, Japanese and Chinese."""

import re

from yoten.corpus.values import plain

# Matched whole, against a heading without its spaces.
_TEXT = re.compile(
    r"(?:review|comment|full|free|open)?(?:text|body|content|review|comment|answer|response|"
    r"feedback|message|verbatim|abstract|description|sentence|opinion)s?"
    r"|本文|テキスト|(?:回答|投稿|口コミ)?内容|コメント|口コミ|クチコミ|レビュー(?:本文)?|ご?感想|ご?意見"
    r"|回答|自由(?:記述|回答)|正文|文本|(?:评论|评价)(?:内容)?|(?:評論|評價)?內容|評論|意见|留言|反馈"
)
_BLURB = re.compile(r"(?:description|abstract)s?")
_TITLE = re.compile(
    r"(?:review)?(?:title|headline)|subject|タイトル|件名|題名|表題|見出し|标题|標題|题目"
)
_ID = re.compile(
    r"(?:doc|document|comment|文書|レビュー|评论|評論)?id"
    r"|(?:review|respon(?:se|dent)|submission|回答者?|受付|整理|[答问問]卷)"
    r"(?:id|no\.?|number|#|番号|[编編序][号號])"
)
_ANSWER = re.compile(r"(?:response|answer)s?(?:text|body)?|(?:回答|応答|答案)(?:文|[内內]容)?")

# Searched for, in a heading whose words are parted by spaces.
_OWNER = r"owner|host|hotel|manage\w+|business|company|seller|store|shop|staff|agent|developer|our"
_SHOP = r"店舗?|宿|ホテル|施設|会社|当社|弊社|担当者?|事務局|運営|オーナー|[市区町県]"
_REPLY = re.compile(
    rf"\brepl(?:y|ies)\b|\bresolution$|\b(?:{_OWNER}|official|admin|support)(?:'s)? "
    r"(?:response|answer|comment|message)|\bresponse (?:from|by|to review)\b"
    rf"|^(?:from )?(?:the )?(?:owner|host|management|seller)$|(?:{_SHOP})(?:から|より)(?:一言)?$"
    r"|(?:返信|返答|返事|回[复覆復应應]|答[复覆])(?:文|本文|[内內]容|コメント)?\d*$"
    rf"|(?:{_SHOP})(?:側|から)?の?(?:回答|コメント|メッセージ|考え方|見解)|対応(?:内容|結果)"
    r"|[处處]理(?:结果|結果|意[见見])|(?:商家|掌柜|店家|[卖賣]家|官方|客服)(?:解[释釋]|回答|留言)"
)
# As the first word of a heading, these may only say whose date or channel the column holds.
_REMARKS = (
    r"\b(?:comments?|feedback|remarks?|reviews?|[ie]nquiry)\b|コメント|口コミ|レビュー|投稿|の声"
    r"|問い?合わ?せ|留言|[评評][论論]|反[馈饋]"
)
_WANTS_VIEWS = re.compile(
    r"\b(?:pros?|cons?|(?:dis)?liked?s?|improve\w*|suggest\w*|complaints?|opinions?|thoughts"
    r"|positives?|negatives?|(?:dis)?advantages|strengths|weaknesses|anything else|open ended"
    r"|worst|free text)\b"
    r"|(?:[良よ悪]かった|[良悪]い|気になった|残念な|困った|満足した|不便な)(?:点|こと|ところ)"
    r"|改善|不満|要望|感想|意見|指摘|自由[記回]|苦情|長所|短所|メリット"
    r"|[优優缺][点點]|建[议議]|意见|改[进進]|不足|[满滿]意的|喜[欢歡]|看法|投[诉訴]|[追好差][评評]"
    rf"|(?:{_REMARKS})(?: text|欄|[内內]容)? ?(?:$|[\d(?:]|on |about |for |[がを])"
)
_ASKS = re.compile(
    r"[?？]|ください|下さい|ますか|ですか|请|請|please|^q ?\d|^[問问]|設問|^第.{1,3}[题題]"
    r"|^(?:\d+\W+)?(?:tell us|let us know|describe|explain|share|rate|what|why|how)\b"
)
_ASKS_MORE = re.compile(
    rf"\b(?:reasons?|other|answer|response)|理由|原因|について|その他|其他|回答|{_REMARKS}"
)
_PERSONAL = re.compile(
    r"\byour (?:\w+ )?(?:name|address|e-?mail|job|occupation|role|phone)|お名前|氏名|住所|職業"
    r"|姓名|地址|[职職][业業]"
)
_PARTICULARS = re.compile(
    r"(?:\b(?:name|title|address|location|url|link|author|user|reviewer|product|item|category|type"
    r"|tags?|keywords?|labels?|status|source|summary|description|question|prompt|query|notes?|memo"
    r"|bio|id|date|time|count|score|rating|sentiment|language|en|ja|zh)"
    r"|名|名[前称稱]|者|人|[种種][别別類类]|分[類类]|区分|要約|摘要|概要|説明|说明|質問文?|備考|备注"
    r"|メモ|タイトル|[标標][题題]|プラン|日時?|[时時][间間])$"
    r"|\b(?:translat|clean|normali[sz]|token|lemma|internal)\w*|[翻英和]訳|翻[译譯]|译文"
)


def key_of(name: str) -> str:
    """Return a heading without differences of case, width, spaces and underscores."""
    return re.sub(r"[ _-]", "", plain(name))


def is_text_name(name: str) -> bool:
    return _TEXT.fullmatch(key_of(name)) is not None


def is_blurb_name(name: str) -> bool:
    """Alone, a `description` is the text. Beside a review it is the product's."""
    return _BLURB.fullmatch(key_of(name)) is not None


def is_title_name(name: str) -> bool:
    return _TITLE.fullmatch(key_of(name)) is not None


def is_id_name(name: str) -> bool:
    return _ID.fullmatch(key_of(name)) is not None


def is_usual_name(name: str) -> bool:
    """Say whether `name` is one that the text, title or id column often has."""
    return is_text_name(name) or is_title_name(name) or is_id_name(name)


def is_answer_name(name: str) -> bool:
    """A `response` is the respondent's in a survey, and the business's beside a comment."""
    return _ANSWER.fullmatch(key_of(name)) is not None


def is_reply_name(name: str) -> bool:
    return not asks(name) and _REPLY.search(_words(name)) is not None


def asks(name: str) -> bool:
    """Say whether a heading is a question, or the number of one."""
    return _ASKS.search(_words(name)) is not None


def may_ask(name: str) -> bool:
    """Say whether a heading could stand over written answers, or as well over choices."""
    return asks(name) or _ASKS_MORE.search(_words(name)) is not None


def wants_views(name: str) -> bool:
    """Say whether a heading asks what people think, so that even one word is an answer."""
    return _WANTS_VIEWS.search(_words(name)) is not None


def names_particulars(name: str) -> bool:
    """Say whether a column tells who, what or when, or is someone else's work on the text."""
    if is_text_name(name) or (wants_views(name) and asks(name)):
        return False
    words = _words(name)
    return bool(_PERSONAL.search(words) or (not asks(name) and _PARTICULARS.search(words)))


def _words(name: str) -> str:
    return plain(re.sub(r"_|(?<=[a-z])(?=[A-Z])|(?<=\w)-(?=\w)", " ", name))
