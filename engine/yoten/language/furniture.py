"""What stands in a document without saying anything: navigation, bylines and agenda lines.

The patterns are model-written.
"""

import re

_BULLET = r"[・•●◆■▶►*\-–→>]"
_SIGNS = r"[^\w\n.。]{0,4}"
_LINKS_HEADING = r"""
      関連の?(?:記事|リンク|情報|サイト|ニュース)(?:一覧)?
    | (?:おすすめ|オススメ|人気|新着)の?記事 | あわせて読みたい
    | 相[关關](?:[阅閱][读讀]|文章|[链鏈][接結]|新[闻聞]|[报報]道|推[荐薦])
    | (?:推[荐薦]|延伸)[阅閱][读讀]
    | (?=[A-Z])(?i: related(?:\ (?:articles|stories|links|posts|coverage))? | see\ also
        | read\ (?:more|next) | you\ (?:may|might)\ also\ like | more\ on\ this\ story)"""
_NAME = r"[A-Z][\w.'’-]*(?:\ (?:and\ )?[A-Z][\w.'’-]*){1,5}"
_CREDIT = r"(?:(?:取材・)?文|(?:記事)?執筆|ライター|[责責]任[编編][辑輯]|[编編][辑輯])"
# Whole lines. What is wrongly taken for one is never quoted, so each pattern is narrow.
_NAVIGATION = re.compile(
    rf"""^{_SIGNS}(?:
        # A heading over links, with the bullets or unfinished lines after it.
          (?:{_LINKS_HEADING}){_SIGNS}$ (?: (?:\n\s*{_BULLET}.*)+ | (?:\n.*[^\s。.]$){{0,10}} )
        | (?:{_LINKS_HEADING})[:：】].{{1,120}}
        | (?:Home|HOME|TOP|ホーム|トップ(?:ページ)?|(?:[当當]前位置[:：])?首[页頁])
          (?:\ ?[>＞›»|｜][^\n>＞›»|｜。.]{{1,40}})+
        | (?i: skip\ to\ (?:main\ )?content | back\ to\ top | share\ this(?:\ \w+)? )
        | .{{0,30}}記事を?もっと(?:見る|みる|読む) | 続きを読む
        | (?:ページの?)?(?:トップ|先頭)[へに]戻る | 返回[顶頂首][部页頁]
        | (?:By|(?:Written|Reporting|Photos?|Edit(?:ed|ing))\ by)\ {_NAME}(?:[,|][^\n.]{{1,40}})?
        | {_CREDIT}[:：/／＝=・][^\n。、，？！?!]{{2,20}}
        | (?:本[报報])?[记記]者\ [^\n。、，？！?!]{{2,12}}
        | (?:Copyright\ ?(?:©|\([cC]\)|\d{{4}})|(?<=©)).{{0,100}}
    ){_SIGNS}$""",
    re.VERBOSE | re.MULTILINE,
)
# Whole sentences, which name a subject only to say that it comes next.
_AGENDA = re.compile(
    r"""[^。]{1,45}(?:について|に関して|につきまして)(?:の|、)?
        (?:[^、。]{1,8}(?:に|から)、?)?(?:[0-9０-９一二三四五数]点、?)?
        (?: [ごお]?(?:質問|説明|報告|答え|尋ね|聞き|伺い)を?
            (?:いたし|し|申し上げ|させていただき) | 伺い )ます。?$
      | (?:次に|続いて|[初始]めに|最後に|まず|次は)[^。]{1,40}
        (?:について(?:です|であります)?|に移ります|を議題と(?:いた)?します)。?$
      | (?:下面|接下[来來])[,，]?(?:我[们們]?)?(?:先|再|[来來])?
        (?:[进進]入|[讨討][论論]|[谈談]{2}|[谈談说說]一下|[审審][议議])[^,，。]{1,25}。?$
      | (?:[\w ]{1,30}:\ )?(?:(?:Next|Now|First|Finally),?\ )?
        (?i: (?:I|we)(?:\ would|'d)\ (?:now\ )?like\ to\ (?:ask\ about|turn\ to|move\ (?:on\ )?to)
           | (?:let's|let\ us|let\ me|(?:I|we)(?:\ will|'ll)?)(?:\ now)?
             \ (?:move\ on|turn\ now|now\ turn)\ to
           | (?:let's|let\ us|let\ me)\ turn\ to
           | (?:the\ )?next\ (?:item|topic)(?:\ on\ the\ agenda)?\ is
        )\ [^,;]{1,60}$""",
    re.VERBOSE,
)


def navigation_in(text: str) -> list[tuple[int, int]]:
    """The spans of a document's link lists, menus, bylines and copyright lines."""
    # A one-line answer that only looks like one has nothing to navigate.
    return [found.span() for found in _NAVIGATION.finditer(text)] if "\n" in text else []


def is_agenda(sentence: str) -> bool:
    return bool(_AGENDA.match(sentence))
