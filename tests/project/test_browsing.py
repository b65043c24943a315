import pytest

from tests.builders import corpus_of
from yoten.corpus.documents import Corpus, Document, Origin
from yoten.corpus.scope import Scope
from yoten.work import finish
from yoten.workspace.browsing import Browser, matches_in


def listed(corpus, search="", sort=None, descending=False):
    browser = Browser(corpus)
    columns = {column.name: column for column in finish(browser.listing(Scope())).columns}
    listing = finish(browser.listing(Scope(), search, columns.get(sort), descending))
    return [document.id for document in listing.documents]


@pytest.mark.parametrize(
    ("language", "text", "search", "found"),
    [
        ("ja", "😊𠮷のﾍﾞｯﾄﾞが狭い", "ベッド", ["ﾍﾞｯﾄﾞ"]),
        ("ja", "⽇本の⻑期滞在", "長期　日本", ["⽇本", "⻑期"]),
        ("ja", "㍿の朝\r\n食", "朝食", ["朝\r\n食"]),
        ("ja", "Ｗｉ－Ｆｉが遅い", "wifi", ["Ｗｉ－Ｆｉ"]),
        ("zh", "櫃檯很好", "柜台", ["櫃檯"]),
        ("zh", "柜台很好", "櫃檯", ["柜台"]),
        ("en", "Slow WiFi, slow lift", "Wi-Fi SLOW", ["Slow", "WiFi", "slow"]),
        ("en", "The Sky\nLounge", '"sky lounge"', ["Sky\nLounge"]),
        ("en", "A cafe\u0301 here", "CAFÉ", ["cafe\u0301"]),
        ("en", "It costs (a+b).*", "(a+b).*", ["(a+b).*"]),
        ("en", "A lounge in the sky", '"sky lounge"', []),
        ("en", "In formation", "information", []),
        ("ja", "1-2階", "12", []),
    ],
)
def test_search_folds_spellings_and_marks_the_stored_text(language, text, search, found):
    corpus = corpus_of(text, language=language)
    assert listed(corpus, search) == (["d0"] if found else [])
    spans = finish(matches_in(corpus.documents[0], search))
    assert [text[start:end] for start, end in spans] == found


@pytest.mark.parametrize("before", range(194, 202))
def test_a_match_is_marked_whole_wherever_the_text_is_cut_for_folding(before):
    text = "㍿" * before + "ﾍﾞｯﾄﾞ" + "\u200b" * 450 + "の横のベッド"
    spans = finish(matches_in(Document("d", text, "ja"), "ベッド"))
    assert [text[start:end] for start, end in spans] == ["ﾍﾞｯﾄﾞ", "ベッド"]


def test_a_title_is_searched_but_no_phrase_runs_on_from_it():
    corpus = Corpus([Document("d", "Soup was cold.", "en", title="Bad")])
    assert (listed(corpus, "bad soup"), listed(corpus, '"bad soup"')) == (["d"], [])


def test_every_term_must_be_in_the_text_unless_the_search_is_an_id():
    corpus = corpus_of("Cold soup.", "Cold room.", "Warm soup.", city=["Kyoto", "Kyoto", "Nara"])
    assert listed(corpus, "soup cold") == ["d0"]
    assert listed(corpus, "kyoto") == []
    assert listed(corpus, "d2") == ["d2"]


@pytest.mark.parametrize(
    ("descending", "order"), [(False, ["d2", "d0", "d1", "d3"]), (True, ["d0", "d2", "d1", "d3"])]
)
def test_numbers_sort_as_numbers_with_gaps_last(descending, order):
    corpus = corpus_of(*"abcd", nights=[10, None, 0, ""])
    assert listed(corpus, sort="nights", descending=descending) == order


def test_sources_and_text_sort_naturally():
    corpus = Corpus(
        Document(str(row), text, "en", origin=Origin("r.csv", row=row))
        for row, text in ((10, "apple"), (9, "Room 10"), (100, "room 2"))
    )
    assert listed(corpus, sort="Source") == ["9", "10", "100"]
    assert listed(corpus, sort="Text") == ["10", "100", "9"]


def test_every_part_of_a_scope_holds():
    corpus = Corpus(
        Document(key, "x", language, metadata={"rating": rating})
        for key, language, rating in zip(
            "abcd", ["en", "ja", "en", "en"], [1, 1, 5, 1], strict=True
        )
    )
    scope = Scope(("rating<=2",), ("a", "b", "c"), language="en")
    assert [document.id for document in scope.listed(corpus)] == ["a"]
