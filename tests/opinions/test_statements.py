import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.builders import corpus_of, text_of
from yoten.corpus.vocabulary import Vocabulary
from yoten.opinions import counterparts
from yoten.opinions.lexicon import lexicon_of
from yoten.opinions.qualities import QUALITIES
from yoten.work import finish


def read(text, language):
    return finish(text_of(text, language=language).opinions())


def verdicts(opinions, subject):
    found = (opinions.statements[number] for number in opinions.about([subject]))
    return {statement.polarity for statement in found} - {"neutral"}


@pytest.mark.parametrize(
    ("language", "text", "subject", "expected"),
    [
        ("ja", "部屋は清潔だった。", "部屋", "positive"),
        ("ja", "部屋は去年と比べれば良くなっている。", "部屋", "positive"),
        ("ja", "部屋は前回と比べると良い。", "部屋", "positive"),
        ("ja", "部屋は清潔ではなかった。", "部屋", "negative"),
        ("ja", "部屋は清潔とは言えません。", "部屋", "negative"),
        ("ja", "朝食に特に不満はない。", "朝食", "positive"),
        ("ja", "部屋では騒音も気になりませんでした。", "部屋", "positive"),
        ("ja", "部屋で困ることはありませんでした。", "部屋", "positive"),
        ("ja", "部屋ではゆっくり眠れませんでした。", "部屋", "negative"),
        ("ja", "部屋は広いだけでなく清潔です。", "部屋", "positive"),
        ("ja", "朝食はもう少し種類が欲しかった。", "朝食", "negative"),
        ("ja", "朝食に果物があれば良かったです。", "朝食", "negative"),
        ("ja", "この温泉はぜひ入ってほしい。", "温泉", None),
        ("ja", "風呂に入りたかったので、風呂があって助かりました。", "風呂", "positive"),
        ("ja", "露天風呂を堪能してみてほしい。", "風呂", "positive"),
        ("ja", "朝食の種類が少ない。", "朝食", "negative"),
        ("ja", "アプリは不具合が少ない。", "アプリ", "positive"),
        ("ja", "値段が高い。", "値段", "negative"),
        ("ja", "カメラの画質が高い。", "カメラ", "positive"),
        ("ja", "残業が多い。", "残業", "negative"),
        ("ja", "蓋が開けにくい。", "蓋", "negative"),
        ("ja", "ﾍﾞｯﾄﾞが硬かった。", "ベッド", "negative"),
        ("ja", "従業員は親切で、気持ちよく部屋まで案内してくれた。", "部屋", None),
        ("ja", "繁華街から少し離れた立地で、静かに過ごすことが出来ました。", "立地", "positive"),
        ("ja", "部屋は狭いかと心配でしたが、快適でした。", "部屋", "positive"),
        ("ja", "部屋は狭く、朝食は美味しかった。", "部屋", "negative"),
        ("ja", "サポートから返事が来ない。", "サポート", "negative"),
        ("ja", "有給は取れません。", "有給", "negative"),
        ("ja", "プールは利用しませんでした。", "プール", None),
        ("ja", "立地は駅から遠いが、むしろ静かでいい。", "立地", "positive"),
        ("ja", "疲れたら温泉に行きます。", "温泉", None),
        ("ja", "雨にぬれないで駐車場に行く。", "駐車場", None),
        ("ja", "家では作れない料理でした。", "料理", None),
        ("en", "The earbuds won't pair.", "earbud", "negative"),
        ("en", "I couldn't get an appointment.", "appointment", "negative"),
        ("en", "We didn't visit the pool.", "pool", None),
        ("en", "There is no television, so it is wonderfully peaceful.", "television", "positive"),
        ("zh", "房间很干净，没有电梯。", "电梯", "negative"),
        ("zh", "照片根本传不上。", "照片", "negative"),
        ("zh", "草稿無法保存。", "草稿", "negative"),
        ("zh", "屏幕在阳光下看不清楚。", "屏幕", "negative"),
        ("ja", "朝食は七時からです。", "朝食", None),
        ("en", "The room wasn't very clean.", "room", "negative"),
        ("en", "The room was not dirty or noisy.", "room", "positive"),
        ("en", "No complaints about the staff.", "staff", "positive"),
        ("en", "The staff could not have been more helpful.", "staff", "positive"),
        ("en", "The room was not only clean, it was huge.", "room", "positive"),
        ("en", "I wish the battery were better.", "battery", "negative"),
        ("en", "The price is high.", "price", "negative"),
        ("en", "The quality of the screen is high.", "screen", "positive"),
        ("en", "The HINGES are flimsy.", "hinge", "negative"),
        ("en", "Room service was slow.", "room", None),
        ("en", "Breakfast is served at seven.", "breakfast", None),
        ("zh", "房间不太干净。", "房间", "negative"),
        ("zh", "房間很乾淨。", "房间", "positive"),
        ("zh", "早餐没有什么问题。", "早餐", "positive"),
        ("zh", "早餐的种类太少了。", "早餐", "negative"),
        ("zh", "要是早餐有咖啡就好了。", "早餐", "negative"),
        ("zh", "风扇噪音不大。", "风扇", "positive"),
        ("zh", "价格高。", "价格", "negative"),
        ("zh", "早餐七点开始。", "早餐", None),
        # A fault that is taken away, or that tends to happen.
        ("ja", "洗剤で汚れが落ちます。", "洗剤", "positive"),
        ("ja", "洗剤は汚れが落ちにくい。", "洗剤", "negative"),
        ("ja", "靴底が滑りにくい。", "靴底", "positive"),
        ("ja", "画面に傷がつきやすい。", "画面", "negative"),
        ("ja", "駐車場は盗難の心配がありません。", "駐車場", "positive"),
        ("ja", "イヤホンは耳が痛くならない。", "イヤホン", "positive"),
        ("en", "The spray removes stains.", "spray", "positive"),
        ("en", "The screen scratches easily.", "screen", "negative"),
        ("en", "I have never had a problem with the battery.", "battery", "positive"),
        ("zh", "风扇一点噪音都没有。", "风扇", "positive"),
        ("zh", "房间连热水都没有。", "房间", "negative"),
        ("zh", "屏幕容易刮伤。", "屏幕", "negative"),
        ("zh", "电池发热很厉害。", "电池", "negative"),
        # Too much of a good thing, unless it is said in delight.
        ("ja", "授業が速すぎる。", "授業", "negative"),
        ("ja", "朝食が美味しすぎる。", "朝食", "positive"),
        ("en", "The screen is a bit better.", "screen", "positive"),
        ("zh", "键盘太灵敏。", "键盘", "negative"),
        ("zh", "性价比太高了。", "性价比", "positive"),
        ("zh", "床太硬。", "床", "negative"),
        # The writer's own circumstances.
        ("ja", "到着が遅れましたが、フロントは快く迎えてくれました。", "到着", None),
        ("ja", "配送が遅れましたが、丁寧に対応してくれました。", "配送", "negative"),
        ("ja", "天気が悪かった。", "天気", None),
        ("ja", "パンが絶品で、何度もお代わりしてしまいます。", "パン", "positive"),
        # Requests, and answers that make none.
        ("ja", "バスを増やしてください。", "バス", "negative"),
        ("ja", "スタッフが丁寧に対応してくださいました。", "スタッフ", "positive"),
        ("ja", "朝食について改善してほしい点は特にありません。", "朝食", None),
        ("en", "I have no opinion on the menu.", "menu", None),
        ("en", "Nothing in the menu needs to change.", "menu", None),
        # Conditions and comparisons.
        ("en", "The screen freezes if you rotate it.", "screen", "negative"),
        ("en", "If the screen freezes, restart it.", "screen", None),
        ("en", "The camera is sharper than my blurry old one.", "camera", "positive"),
        ("en", "The battery is less reliable.", "battery", "negative"),
        ("zh", "系统还不如旧版好用。", "系统", "negative"),
        # Words that are not what they seem.
        ("en", "The pizza was gooood.", "pizza", "positive"),
        ("en", "The staff were dissapointing.", "staff", "negative"),
        ("en", "The battery life is poor.", "battery", "negative"),
        ("zh", "房间近30平米。", "房间", None),
        ("zh", "键盘一般家用。", "键盘", None),
        ("zh", "内容实用性不强。", "内容", "negative"),
        ("zh", "前台办好手续。", "前台", None),
        ("zh", "屏幕太棒了。", "屏幕", "positive"),
        ("zh", "没有电梯很不方便。", "电梯", "negative"),
        ("ja", "部屋では騒音も、気になりません。", "部屋", "positive"),
        ("ja", "スタッフには感謝しかありません。", "スタッフ", "positive"),
        ("ja", "ロビーには高い天井がある。", "ロビー", "positive"),
        ("ja", "アメニティは小さいパックです。", "アメニティ", None),
        ("ja", "部屋は欲しい設備が揃っている。", "部屋", "positive"),
        ("ja", "この宿をまた利用させていただきたい。", "宿", "positive"),
        ("ja", "清潔感のある部屋でした。", "部屋", "positive"),
        ("ja", "エアコンが効きません。", "エアコン", "negative"),
        ("ja", "ランチは量の割に高い。", "ランチ", "negative"),
        ("en", "The keyboard is good for a small laptop.", "keyboard", "positive"),
        ("en", "If you like shopping the location is great.", "location", "positive"),
    ],
)
def test_polarity_on_the_subject(language, text, subject, expected):
    assert verdicts(read(text, language), subject) == {expected} - {None}


@pytest.mark.parametrize(
    ("language", "text", "liked", "disliked"),
    [
        ("ja", "朝食は美味しかったが、部屋は狭かった。", "朝食", "部屋"),
        ("ja", "部屋は広く風呂は狭い。", "部屋", "風呂"),
        ("en", "The staff were friendly but the room was dirty.", "staff", "room"),
        ("en", "Great screen, terrible battery.", "screen", "battery"),
        ("en", "Great location indifferent service.", "location", "service"),
        ("en", "A nice lobby with a dirty pool.", "lobby", "pool"),
        ("zh", "虽然早餐很好吃，但是房间太小。", "早餐", "房间"),
        ("zh", "房间干净服务很差", "房间", "服务"),
    ],
)
def test_each_side_of_a_contrast_keeps_its_own_subject(language, text, liked, disliked):
    opinions = read(text, language)
    assert (verdicts(opinions, liked), verdicts(opinions, disliked)) == ({"positive"}, {"negative"})


@pytest.mark.parametrize(
    ("language", "text", "subject", "expected"),
    [
        ("ja", "朝食はバイキングでした。ただ、少し混んでいました。", "朝食", {"negative"}),
        ("ja", "朝食はバイキングでした。パンが冷たかった。", "朝食", {"negative"}),
        ("ja", "朝食はバイキングでした。駐車場が狭かった。", "朝食", set()),
        ("ja", "朝食はバイキングでした。全体的には満足です。", "朝食", set()),
        ("en", "We had breakfast. It was awful.", "breakfast", {"negative"}),
        ("en", "We had breakfast. I would recommend this hotel.", "breakfast", set()),
        ("zh", "早餐是自助的。种类很少。", "早餐", {"negative"}),
    ],
)
def test_a_subject_is_carried_on_until_another_comes(language, text, subject, expected):
    assert verdicts(read(text, language), subject) == expected


@pytest.mark.parametrize(
    ("language", "text", "quality"),
    [
        ("ja", "浴室が綺麗でした。", "cleanliness"),
        ("ja", "夜景が綺麗でした。", "looks"),
        ("ja", "店員の態度が冷たい。", "manner"),
        ("en", "A great lobby for the price.", "general"),
        ("zh", "键盘很好用。", "ease"),
    ],
)
def test_the_noun_decides_the_theme_of_a_loose_word(language, text, quality):
    assert [statement.qualities for statement in read(text, language).statements] == [(quality,)]


def test_a_subject_is_not_carried_into_the_next_document():
    analysis = text_of("朝食はバイキングでした。", "少し混んでいました。", language="ja")
    assert verdicts(finish(analysis.opinions()), "朝食") == set()


def test_a_statement_covers_its_clause_and_names_the_owner():
    opinions = read("😊😊最高。部屋は広いが、朝食の種類が少ない。", "ja")
    last = len(opinions.statements) - 1
    assert opinions.quote(last).text == "朝食の種類が少ない"
    assert opinions.statements[last].subject == "朝食"


def test_the_users_terms_and_synonyms_are_subjects(workspace):
    workspace.project.set_vocabulary(Vocabulary((), ("Sky Lounge",), (("wifi", "network"),)))
    corpus = corpus_of("The Sky Lounge was noisy.", "The network is slow.")
    opinions = finish(finish(workspace.analyse(corpus)).opinions())
    assert "sky lounge" in {each.subject for each in opinions.statements}
    assert opinions.ids_of(opinions.about(["Wi-Fi"])) == ("d1",)


def test_reviews_are_mostly_opinions_and_minutes_are_not():
    reviews = text_of("The room was lovely.", "The bed was awful.", "We came by train.")
    assert reviews.kind.is_mostly_opinions
    assert np.sign(finish(reviews.opinions()).sentence_scores).tolist() == [1, -1, 0]
    minutes = text_of("The board met on Monday. " * 9 + "The coffee was awful.")
    assert not minutes.kind.is_mostly_opinions


@pytest.mark.parametrize("language", ["ja", "zh", "en"])
def test_lexicons_use_known_qualities_and_families(language):
    lexicon = lexicon_of(language)
    senses = lexicon.senses.values()
    used = {each.quality for sense in senses for each in (sense.cue, sense.aspect) if each}
    assert used | lexicon.theme_names.keys() <= QUALITIES.keys()
    assert lexicon.parts.keys() <= lexicon.families.keys()


PIECES = {
    "ja": "朝食 は が ない 、 。 欲しかった ただ 広く て ので のに ★ ( の さ",
    "zh": "房间 不 太小 ， 。 但是 没有 就好了 如果 好 ★ 了 、",
    "en": "room_ not_ but_ ,_ ._ and_ too_ good_ no_ - wish_ could_ ★ is_ (",
}


@pytest.mark.parametrize("language", PIECES)
@given(data=st.data())
def test_every_sentence_has_statements_in_order_within_it(language, data):
    pieces = data.draw(st.lists(st.sampled_from(PIECES[language].split()), min_size=1, max_size=14))
    opinions = read("".join(pieces).replace("_", " "), language)
    for sentence, (start, end) in enumerate(opinions.text.spans.tolist()):
        found = [
            opinions.statements[number] for number in opinions.statements.in_sentence(sentence)
        ]
        edges = [start, *(edge for each in found for edge in (each.start, each.end)), end]
        assert found
        assert edges == sorted(edges)


def test_every_listed_counterpart_is_a_subject_of_its_lexicon():
    for row in counterparts._rows():
        for language, word in row.items():
            assert word in lexicon_of(language).families
