import pytest

from tests.builders import corpus_of
from yoten.corpus.fields import fields_of, group_by, rating_field
from yoten.corpus.filters import absent_categories, matching
from yoten.corpus.values import read_date, read_number
from yoten.messages import InputError

CORPUS = corpus_of(
    *"abcd",
    rating=[1, 2, 3.5, None],
    date=["2023-12-31", "2024-02", "2024-03-31", "2024-10-02"],
    City=["Kyoto", "Paris, TX", "ｵｵｻｶ", "kyoto"],
    tags=[["spa", "bar"], ["bar"], [], None],
    **{"Q1: price <= 5?": [1000, 2000, "3000", 4000]},
)


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        (["rating<=2", "rating ≤ 2", "ＲＡＴＩＮＧ＜＝２", "rating≦2", "rating =< 2"], "ab"),
        (["rating=1,2", "rating=1..2", "rating=1-2", "rating:1〜2", "1 <= rating < 3"], "ab"),
        (["rating=3.5", "rating == 3,5", "rating>2", "rating=3.."], "c"),
        (["rating!=2", "rating≠2", "rating<>2"], "acd"),
        (["rating=", 'rating=""'], "d"),
        (["date=2024", "date>=2024-01-01", "date>2023年", "date≥令和6年"], "bcd"),
        (["date<=2024-03", "date<2024/4/1", "date=..March 2024", "date<=31/03/2024"], "abc"),
        (["date=2024-02..2024-03", "date=2024年2月〜3月", "date=Feb 1, 2024 to 2024-03-31"], "bc"),
        (["city=KYOTO", "City = 'kyoto'"], "ad"),
        (["city=Paris, TX", 'city="Paris, TX", "Rome"'], "b"),
        (["city=オオサカ、kyoto", "city=kyoto or オオサカ", "city!=paris, tx"], "acd"),
        (["tags=bar", "Q1: price <= 5? <= 2,000"], "ab"),
        (["date=2023年12月〜2月", "date<=20240229"], "ab"),
        (["city=Rome"], ""),
    ],
)
def test_filters_as_people_type_them(conditions, expected):
    for condition in conditions:
        assert "".join(d.text for d in matching(CORPUS, [condition])) == expected, condition


def test_every_condition_must_hold():
    assert [d.text for d in matching(CORPUS, ["rating<=2", "date=2024"])] == ["b"]


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("stars<=2", "no field “stars”. The fields are: rating, date, City, tags"),
        ("rating", "is not a filter"),
        ("rating<=low", "“low” is not one"),
        ("rating<=", "holds numbers"),
        ("date>03/04/2024", "not a clear date"),
        ("city>Kyoto", "no order"),
        ("city=Kyoto,rating<=2", "more than one condition"),
        ("city=Kyoto or city=Nara", "more than one condition"),
        ("city!=Kyoto and rating>1", "more than one condition"),
        ("rating<=2 and date=2024", "more than one condition"),
    ],
)
def test_a_bad_filter_names_its_fault(condition, message):
    with pytest.raises(InputError, match=message):
        matching(CORPUS, [condition])


@pytest.mark.parametrize(
    "answers",
    [
        ["1 - Poor", "2", "10 - Superb", "Don't know"],
        ["１．不満", "２．やや不満", "５．満足", "わからない"],
        ["（１）", "（２）", "（５）", None],
        ["1/5", "2/5", "4/5", None],
    ],
)
def test_answers_on_a_numbered_scale_have_an_order(answers):
    corpus = corpus_of(*"abcd", q=answers)
    for condition in ("q<=2", f"q<={answers[1]}", "0<q<3"):
        assert [d.text for d in matching(corpus, [condition])] == ["a", "b"]


@pytest.mark.parametrize("labels", [["3/1", "4/2"], ["1.5万円", "8000円"], ["1 day", "1 week"]])
def test_other_categories_that_start_with_digits_have_none(labels):
    with pytest.raises(InputError, match="no order"):
        matching(corpus_of(*"ab", q=labels), ["q<=2"])


def test_a_category_that_no_document_has_is_pointed_out():
    notes = absent_categories(CORPUS, ["city=Kyoto,Narra", "tags!=spa", "city=", "rating=9"])
    assert notes == ["No document has “narra” in the field “City”."]


def test_fields_have_kinds_and_groups_are_in_order():
    assert [f.kind for f in fields_of(CORPUS)] == [
        "number",
        "date",
        "category",
        "category",
        "number",
    ]
    assert list(group_by(CORPUS, "RATING")) == ["1", "2", "3.5", "(no value)"]
    assert list(group_by(CORPUS, "date")) == ["2023-12", "2024-02", "2024-03", "2024-10"]


def test_spellings_of_a_category_are_one_group():
    corpus = corpus_of(*"abcde", city=["KYOTO", "Nara", "Kyoto", "Ｋｙｏｔｏ.", "Kyoto"])
    assert [(k, len(v)) for k, v in group_by(corpus, "city").items()] == [("Kyoto", 4), ("Nara", 1)]


def test_the_rating_is_the_overall_one():
    assert rating_field(corpus_of("a", start=[3], 食事評価=[4], 総合評価=[5])) == "総合評価"
    assert rating_field(corpus_of("a", start=[3], rating=["good"])) is None


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("令和元年5月1日", "2019-05-01"),
        ("H31.4.30", "2019-04-30"),
        ("平成三十年十二月二十一日", "2018-12-21"),
        ("民國113年3月", "2024-03"),
        ("２０２４年３月１日（金） 10時30分", "2024-03-01"),
        ("2024-03-01T23:10:00+09:00", "2024-03-01"),
        ("Friday, March 1st, 2024 at 9:00 AM", "2024-03-01"),
        ("01-Mar-24", "2024-03-01"),
        ("2023-02-29", None),
        ("03/04/2024", None),
        ("Market 2024", None),
    ],
)
def test_dates(written, date):
    assert read_date(written) == date


@pytest.mark.parametrize(
    ("written", "number"),
    [("1,234.5", 1234.5), ("−3", -3), ("▲1,000", -1000), ("(20.5)", -20.5), ("1 234円", 1234)],
)
def test_numbers(written, number):
    assert read_number(written) == number
