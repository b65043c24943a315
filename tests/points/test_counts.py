import pytest
from scipy import stats

from tests.builders import corpus_of
from tests.points.conftest import survey_of
from yoten.language.parsers import ParserMissingError
from yoten.language.pool import AnalysisPool
from yoten.language.tokens import Event
from yoten.messages import InputError
from yoten.models.association import log_likelihood
from yoten.opinions.corrections import StatementCorrection, WordCorrection
from yoten.points import edits, tables
from yoten.points.codes import Code
from yoten.points.contrast import chi_squared
from yoten.points.editing import with_code
from yoten.points.groups import groupings
from yoten.points.report import Grouping, OpinionReport, OpinionRequest
from yoten.points.run import count_opinions, statement_at
from yoten.project.encoding import decode, encode
from yoten.project.project import Project
from yoten.work import finish
from yoten.workspace.workspace import Workspace

CORPUS = corpus_of(
    "朝食の種類が少ない。朝食の品数が少ない。部屋は広い。",
    "朝食は美味しいが、部屋は狭い。",
    "朝食なので種類はそこまで多くなかった。",
    "朝ごはんの会場が混んでいた。夕食は最高。",
    "朝食はもう少し種類が欲しかった。",
    "朝食は七時からでした。部屋はエモい。",
    "★★★",
    language="ja",
    rating=[1, 4, 2, 2, 5, 5, 3],
    date=["2024-10-01", "2024-02-03", "2024-10-09", "2024-02-11", "2024-02-12", None, None],
)


@pytest.fixture(autouse=True)
def no_parser(monkeypatch):
    def missing(*_arguments):
        raise ParserMissingError("No parser.")

    monkeypatch.setattr(AnalysisPool, "events", missing)


def count(workspace, query="", corpus=CORPUS, **more):
    return finish(count_opinions(workspace, corpus, OpinionRequest(query, **more)))


def themes(report):
    return {theme.quality: sorted(theme.count.statements) for theme in report.subjects[0].themes}


def coded(workspace, rule, **more):
    return sorted(count(workspace, codes=(Code("x", rule, **more),)).codes[0].count.statements)


def test_themes_count_documents_whatever_their_words_with_the_denominator(workspace, models):
    report = count(workspace, "朝食の不満")
    assert themes(report) == {
        "朝食の種類が少ない": ["d0", "d2", "d4"],
        "朝ごはんの会場が混んでいた": ["d3"],
    }
    assert tables.theme_table(report.subjects[0]).table.rows[0] == (
        "朝食の種類が少ない",
        "Complaint",
        3,
        3 / 6,
        "about 3",
        pytest.approx(8 / 3),
    )


def test_five_mentions_in_one_review_weigh_less_than_three_reviews(workspace):
    corpus = corpus_of("騒音がひどい。" * 5, *["朝食が美味しい。"] * 3, language="ja")
    rows = tables.subject_table(count(workspace, corpus=corpus)).table.rows
    assert rows == [("朝食", 3, 3, 0), ("騒音", 1, 0, 1)]


def test_every_count_in_every_table_equals_its_listing(workspace):
    report = count(workspace, "朝食", grouping=Grouping("date"), codes=(Code("x", "部屋"),))
    makers = (tables.subject_table, tables.group_table, tables.event_table, tables.code_table)
    for counts in (*(make(report) for make in makers), tables.theme_table(report.subjects[0])):
        assert counts.table.rows
        for number, row in enumerate(counts.table.rows):
            for column in (at for at, cell in enumerate(row) if isinstance(cell, int)):
                listed = counts.listing(number, column).count.statements.values()
                assert row[column] == len(
                    {report.statements[n].sentence.document for n, *_ in listed}
                )


def test_a_report_survives_saving(workspace):
    report = count(workspace, grouping=Grouping("rating"), codes=(Code("x", "NOT 部屋"),))
    assert decode(encode(report), OpinionReport) == report


def test_a_corrected_statement_moves_and_is_kept_in_the_project(tmp_path):
    with Workspace(Project.create(tmp_path / "a.yoten")) as workspace:
        said = finish(statement_at(workspace, CORPUS, OpinionRequest(), "d5", 4))
        correction = StatementCorrection(said.quotation, "negative", quality="early")
        edits.correct(workspace.project, correction)
    with Workspace(Project.open(tmp_path / "a.yoten")) as workspace:
        assert themes(count(workspace, "朝食の不満"))["early"] == ["d5"]
        other = corpus_of(*["朝食は和食でした。朝食が少ない。"] * 6, language="ja")
        assert "early" not in themes(count(workspace, "朝食の不満", other))
        edits.withdraw(workspace.project, correction)
        assert "early" not in themes(count(workspace, "朝食の不満"))


def test_a_corrected_word_holds_in_its_inflections_and_under_negation(workspace):
    corpus = corpus_of("部屋が渋かった。", "部屋は渋くない。", "部屋は古い。", language="ja")
    edits.correct(workspace.project, WordCorrection("渋い", "positive"))
    edits.correct(workspace.project, WordCorrection("古い", "neutral"))
    (subject,) = count(workspace, "部屋", corpus).subjects
    assert (list(subject.praise.statements), list(subject.complaints.statements)) == (
        ["d0"],
        ["d1"],
    )


@pytest.mark.parametrize(
    ("rule", "documents"),
    [
        ("朝ごはん OR 夕食", "3"),
        ("朝食 AND 部屋", "015"),
        ("朝食　ＮＯＴ　部屋", "24"),
        ("夕食 | 朝食 & 狭い", "13"),
        ("(朝食 or 朝ごはん) AND polarity:negative", "0234"),
        ("部屋 polarity:negative", "1"),
        ("朝食 AND theme:variety AND NOT 部屋", "24"),
        ("theme:crowding OR theme:size", "013"),
        ("NOT (朝食 OR 朝ごはん)", "6"),
        ("「そこまで多く」", "2"),
        ("欲しい", "4"),
    ],
)
def test_rules(workspace, rule, documents):
    assert coded(workspace, rule) == [f"d{number}" for number in documents]


def test_a_rule_can_look_within_one_sentence(workspace):
    assert coded(workspace, "朝食 AND 部屋", unit="sentence") == ["d1"]


def test_english_rules_match_whole_words_in_any_form(workspace):
    corpus = corpus_of("The BEDS sag.", "A big bedroom.", "Front\ndesk was slow.")
    codes = (Code("a", "bed"), Code("b", '"front desk"'))
    assert tables.document_code_table(count(workspace, "", corpus, codes=codes)).rows == [
        ("d0", 1, 0),
        ("d1", 0, 0),
        ("d2", 0, 1),
    ]


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("朝食 OR", "word is missing"),
        ("(朝食", "no partner"),
        ("朝食)", "no partner"),
        ('"朝食', "no partner"),
        ("polarity:bad", "positive, negative or neutral"),
        ("theme:nothing", "no point"),
        ("(" * 500 + "朝食", "levels deep"),
    ],
)
def test_a_bad_rule_names_its_fault(workspace, rule, cause):
    with pytest.raises(InputError, match=cause):
        coded(workspace, rule)


def save_code(project, code, replacing=None):
    edits.keep_codes(project, with_code(edits.codes_in(project), code, replacing))


def test_rulings_outlast_an_edit_of_the_rule_and_stay_with_their_text(workspace):
    project = workspace.project
    save_code(project, Code("room", "部屋"))
    edits.rule_on(project, "room", CORPUS.find("d0"), applies=False)
    edits.rule_on(project, "room", CORPUS.find("d6"), applies=True)
    edited = Code("rooms", "部屋 OR 夕食", rulings=edits.codes_in(project)[0].rulings)
    save_code(project, edited, replacing="room")
    assert sorted(count(workspace).codes[0].count.statements) == ["d1", "d3", "d5", "d6"]
    other = corpus_of("部屋です。", language="ja")
    assert list(count(workspace, corpus=other).codes[0].count.statements) == ["d0"]
    with pytest.raises(InputError, match="already a code"):
        save_code(project, Code("rooms", "x"))


def test_a_saved_code_that_cannot_apply_is_noted_and_stays_listed(workspace):
    save_code(workspace.project, Code("odd", "theme:nothing"))
    report = count(workspace)
    assert [code.name for code in report.codes] == ["odd"]
    assert "“odd” was not applied" in report.notes[-1]


def test_groups_stand_side_by_side_with_months_in_order(workspace, models):
    table = tables.group_table(count(workspace, "朝食の不満", grouping=Grouping("date"))).table
    assert table.columns[1:7:2] == ("2024-02", "2024-10", "(no value)")
    variety = next(row for row in table.rows if "種類が少ない" in row[0])
    assert variety[1:7] == (1, 1 / 3, 2, 1.0, 0, 0.0)


def test_low_against_high_ratings_is_offered():
    assert next(iter(groupings(CORPUS))).conditions == ("rating<=2", "rating>=4")


def test_events_of_the_answering_clauses_set_a_group_apart(workspace, monkeypatch):
    def parse(_pool, sentences, *_arguments):
        pairs = (("種類", "少ない"), ("朝食", "美味しい"), ("部屋", "狭い"))
        for at, text in enumerate(sentences):
            found = [Event(a, b, head_at=text.find(b)) for a, b in pairs if a in text and b in text]
            yield [(at, found)]

    monkeypatch.setattr(AnalysisPool, "events", parse)
    report = count(workspace, "朝食", grouping=Grouping(conditions=("rating<=2", "rating>=4")))
    assert tables.event_table(report).table.rows == [
        ("rating<=2", "種類 → 少ない", 1, 0),
        ("rating>=4", "朝食 → 美味しい", 1, 0),
    ]


def test_without_a_parser_words_stand_in_and_a_note_says_so(workspace):
    report = count(workspace, "朝食", grouping=Grouping(conditions=("rating<=2", "rating>=4")))
    assert "少ない" in [event.name for event in report.groups[0].events]
    assert "Words stand in for events. No parser." in report.notes


def test_too_many_groups_are_refused(workspace):
    corpus = corpus_of(*["Good."] * 61, serial=range(61))
    with pytest.raises(InputError, match="61 groups"):
        count(workspace, corpus=corpus, grouping=Grouping("serial"))


def test_statistics_match_scipy():
    table = [[12, 18], [5, 45]]
    pearson = stats.chi2_contingency(table, correction=False)
    assert chi_squared([12, 5, 0], [30, 50, 0]) == pytest.approx(pearson[:2])
    ratio = stats.chi2_contingency(table, correction=False, lambda_="log-likelihood")
    assert log_likelihood(12, 30, 17, 80) == pytest.approx(ratio[0])
    assert chi_squared([0, 0], [3, 4]) is None


def test_small_counts_are_not_called_significant():
    assert stats.chi2_contingency([[3, 0], [0, 3]], correction=False).pvalue < 0.02
    exact = stats.fisher_exact([[3, 0], [0, 3]]).pvalue
    assert chi_squared([3, 0], [3, 3]) == pytest.approx((6, exact), abs=0.01)


@pytest.mark.parametrize(("second", "tested"), [("rating>=3", True), ("rating>=2", False)])
def test_groups_that_overlap_are_not_tested(workspace, second, tested):
    texts = ["The room was dirty.", "The room was dirty.", "The room was lovely."]
    corpus, grouping = corpus_of(*texts, rating=[1, 2, 5]), Grouping("", ("rating<=2", second))
    rows = tables.group_table(count(workspace, corpus=corpus, grouping=grouping)).table.rows
    assert any(row[-1] is not None for row in rows) == tested


@pytest.mark.parametrize(
    ("rule", "documents"), [("3階", ["d0", "d2"]), ("私", ["d3"]), ("階段", ["d4"])]
)
def test_a_rule_matches_whole_words_numbers_and_pronouns(workspace, rule, documents):
    texts = (
        "3階の部屋は静かだ。",
        "13階の眺め。",
        "３階の廊下が暗い。",
        "私は待った。",
        "私立の階段。",
    )
    report = count(workspace, "", corpus_of(*texts, language="ja"), codes=(Code("x", rule),))
    assert list(report.codes[0].count.documents) == documents


def test_synonyms_count_however_many_documents_answer_without_them(workspace):
    corpus = corpus_of(*["部屋が狭かった。"] * 7, "客室が古かった。", language="ja")
    assert len(count(workspace, "部屋の不満", corpus).subjects[0].complaints) == 8


@pytest.mark.parametrize("query", ["部屋の不満", "complaints about the room", "对房间的不满"])
def test_no_language_is_left_out_of_a_count(workspace, models, query):
    texts = (
        "部屋が汚かった。",
        "部屋が広い。",
        "The room was filthy.",
        "The soup was cold.",
        "房间很脏。",
    )
    report = count(workspace, query, survey_of(dict(zip("abcde", texts, strict=True))))
    (room,) = report.subjects
    assert (room.complaints.documents, len(room.mentions)) == (("a", "c", "e"), 4)
