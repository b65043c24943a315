import pytest

from tests.builders import corpus_of
from yoten.analysis import entries
from yoten.corpus.scope import Scope
from yoten.corpus.vocabulary import Vocabulary
from yoten.messages import InputError
from yoten.words import concordance, run
from yoten.words.run import (
    ContextRequest,
    TermsRequest,
    in_context,
    list_terms,
)
from yoten.words.terms import TermSettings
from yoten.work import finish

WIND = corpus_of(
    "The wind turbines are tall. Two wind turbines stand by the old wind turbine blade.",
    "A wind turbine blade is long. Wind\nturbines are loud near New Haven.",
    "We saw a windmill in New Haven. The tip-speed ratio is low, and a tip speed ratio is useful.",
    year=[1, 1, 2],
)


def terms_of(workspace, corpus, scope=None, **settings):
    request = TermsRequest(scope or Scope(), TermSettings(**settings))
    return finish(list_terms(workspace, corpus, request))


def counts(terms):
    return {term.text: (term.count, term.documents) for term in terms}


def lines_of(workspace, corpus, keyword, **options):
    return finish(in_context(workspace, corpus, ContextRequest(keyword, **options)))


def test_english_terms_are_counted_across_forms_with_names_apart(workspace):
    report = terms_of(workspace, WIND)
    assert counts(report.terms) == {
        "wind turbine blade": (2, 2),
        "tip-speed ratio": (2, 1),
        "wind turbine": (5, 2),
    }
    assert counts(report.names) == {"New Haven": (2, 2)}
    turbine = report.terms[-1]
    assert (turbine.c_value, turbine.longer) == (3, ("wind turbine blade",))
    assert (turbine.entry, turbine.example.text) == ("wind turbine", turbine.text)


@pytest.mark.parametrize(
    ("language", "text", "term"),
    [
        ("ja", "広い部屋で送迎バスを待つ。広い部屋から送迎\nバスが見える。", "送迎バス"),
        ("zh", "我们研究土壤种子。他们也研究了土壤種子。", "土壤种子"),
        ("en", "They will inspect rotor hubs. We inspect rotor hubs.", "rotor hubs"),
        ("en", "Various rotor hubs cracked. So did the various rotor hubs.", "rotor hubs"),
        ("zh", "这是主要土壤种子。那也是主要土壤种子。", "土壤种子"),
        ("zh", "取10 cm土壤种子。再取20cm土壤种子。", "土壤种子"),
        ("ja", "防水端末SH-07Dを買う。防水端末SH-09Dも買う。", "防水端末"),
    ],
)
def test_noun_terms_need_no_parser(workspace, monkeypatch, tmp_path, language, text, term):
    monkeypatch.setenv("YOTEN_PARSERS", str(tmp_path))
    report = terms_of(workspace, corpus_of(text, language=language))
    assert counts(report.terms) == {term: (2, 1)}


def test_termhood_prefers_what_ordinary_language_lacks(workspace, no_models):
    said = ("We like the people. It was a big city.",) * 4 + (
        "It is a nacelle on a rotor hub.",
    ) * 3
    report = terms_of(workspace, corpus_of(*said), rank="termhood")
    listed = [term.text for term in report.terms]
    assert listed[0] == "rotor hub"
    assert listed.index("nacelle") < listed.index("people")
    assert "rotor" not in listed  # it never stands alone
    assert "models are not installed" in report.notes[0]
    assert [t.text for t in terms_of(workspace, corpus_of(*said)).terms] == [
        "big city",
        "rotor hub",
    ]


def test_meaning_lifts_the_terms_of_the_field_over_stray_words(workspace, models, monkeypatch):
    field = "artery aorta ventricle angina stent statin infarction cardiologist arrhythmia valve"
    field += (
        " thrombosis aneurysm ischemia hypertension cholesterol pulse vein murmur stroke bypass"
    )
    stray = "paragraph appendix footnote modality invoice trombone parquet meringue gazebo lasso"
    corpus = corpus_of(*(f"It is the {word}." for word in f"{field} {stray}".split() * 3))

    def strays_among_the_best():
        best = terms_of(workspace, corpus, rank="termhood", top=15).terms
        return sum(term.text in stray.split() for term in best)

    with_meaning = strays_among_the_best()
    monkeypatch.setattr(run, "installed_models", lambda: None)
    assert with_meaning < strays_among_the_best()


def test_collocations_take_in_particles_and_inflections(workspace):
    corpus = corpus_of("辞書を引いた。毎日辞書を引く。辞書を引いて読む。", language="ja")
    assert terms_of(workspace, corpus).terms == ()
    (found,) = terms_of(workspace, corpus, collocations=True).terms
    assert (found.entry, found.count, found.c_value) == ("辞書を引く", 3, 6)


def test_no_term_crosses_a_sentence_or_a_document(workspace):
    report = terms_of(workspace, corpus_of("rotor", "hub rotor", "hub. Rotor. Hub"))
    assert report.terms == ()
    assert "No term" in report.notes[0]


def test_a_long_repeated_line_does_not_fill_the_list_with_its_pieces(workspace):
    line = "alpha beta gamma delta sigma kappa omega theta lambda zeta."
    assert terms_of(workspace, corpus_of(line, line)).terms == ()


def test_the_scope_is_respected_and_an_empty_one_refused(workspace):
    assert counts(terms_of(workspace, WIND, Scope(("year=2",))).terms) == {
        "tip-speed ratio": (2, 1)
    }
    with pytest.raises(InputError, match="No document is in the scope"):
        terms_of(workspace, WIND, Scope(("year>5",)))


def test_text_without_words_gives_empty_lists(workspace):
    report = terms_of(workspace, corpus_of("★★★"))
    assert (report.terms, report.names) == ((), ())
    assert not terms_of(workspace, corpus_of("★★★"), rank="termhood").terms


def test_a_kept_term_stays_listed_and_is_one_word_for_the_models(workspace):
    entry = terms_of(workspace, WIND).terms[-1].entry
    workspace.project.set_vocabulary(Vocabulary(terms=(entry,)))
    assert counts(terms_of(workspace, WIND).terms)["wind turbine"] == (5, 2)
    words = finish(workspace.analyse(WIND)).words
    assert words.counts[:, words.known([entry])].sum() == 5


def test_synonyms_are_counted_together_and_stop_words_left_out(workspace):
    workspace.project.set_vocabulary(Vocabulary(("ratio",), (), (("wind turbine", "windmill"),)))
    report = terms_of(workspace, WIND)
    assert counts(report.terms)["wind turbine"] == (6, 3)
    assert not any("ratio" in term.text for term in report.terms)
    assert lines_of(workspace, WIND, "windmills").count == 6
    assert lines_of(workspace, WIND, "ratio").count == 2


def test_a_concordance_agrees_with_the_list_and_points_into_the_text(workspace):
    for term in terms_of(workspace, WIND).terms:
        found = lines_of(workspace, WIND, term.text.upper())
        assert (found.count, len(found.documents), found.out_of) == (term.count, term.documents, 3)
    keyword = lines_of(workspace, WIND, "wind turbine").lines[-1].keyword
    assert WIND.find(keyword.document).text[keyword.start : keyword.end] == "Wind\nturbines"


def test_lines_sort_from_the_keyword_outward(workspace):
    corpus = corpus_of("A zinc cup broke.", "Her blue cups ache.", "One gold cup cracked.")

    def order(by):
        return [x.keyword.document for x in lines_of(workspace, corpus, "cup", order=by).lines]

    assert order("before") == ["d1", "d2", "d0"]
    assert order("after") == ["d1", "d0", "d2"]
    assert order("keyword") == ["d0", "d2", "d1"]


def test_part_of_a_word_is_found_by_its_letters_and_says_so(workspace):
    found = lines_of(workspace, WIND, "mill")
    assert [line.keyword.text for line in found.lines] == ["mill"]
    assert "by its letters" in found.notes[0]
    assert lines_of(workspace, WIND, "(.*").count == 0


def test_a_long_concordance_is_sampled_but_counted_whole(workspace, monkeypatch):
    monkeypatch.setattr(concordance, "MAX_LINES", 2)
    found = lines_of(workspace, WIND, "wind")
    assert (len(found.lines), found.count) == (2, 5)
    assert "2 of 5" in found.notes[0]


def test_events_are_found_apart_from_their_negation(workspace):
    texts = ("😊部屋が広かった。", "部屋がとても広い。", "部屋は広くない。")
    corpus = corpus_of(*texts, language="ja")
    found = lines_of(workspace, corpus, "部屋->広い", fast_events=True)
    assert [line.keyword.text for line in found.lines] == ["部屋が広かっ", "部屋がとても広い"]


def test_the_vocabulary_is_read_a_few_times_and_not_once_for_each_group(workspace, monkeypatch):
    read, tokenise = [], entries.tokenise
    monkeypatch.setattr(entries, "tokenise", lambda *given: read.append(given) or tokenise(*given))
    groups = tuple((f"name{number}", f"alias{number}") for number in range(100))
    workspace.project.set_vocabulary(Vocabulary(synonyms=(("power plant", "station"), *groups)))
    corpus = corpus_of("The station hums.", "A station fails.")
    [term] = finish(list_terms(workspace, corpus, TermsRequest())).terms
    assert (term.text, term.count) == ("power plant", 2)
    assert len(read) <= 2 * 202
