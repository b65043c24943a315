"""A PDF's text comes out as a reader would copy it from the page."""

import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.reading import files
from tests.reading.files import pdf, pdf_text, pdf_vertical, read, texts

PROSE = [
    "The lift was out of order for nine days in",
    "March. The people who live on the top floor",
    "could not leave their flats, and the firm in",
    "Leeds never called.",
]
SAID = " ".join(PROSE)
JAPANESE = [
    "地震が起きたときは、まず机の下に入",
    "って頭を守ります。揺れが止まったら",
    "避難所まで歩きます。",
]


def column(lines, x=50, y=600, size=10, pitch=12):
    return pdf_text(*((x, y - pitch * n, line) for n, line in enumerate(lines)), size=size)


@pytest.fixture
def paragraphs(tmp_path):
    def of(*pages, **options):
        pages = ["\n".join(page) if isinstance(page, list) else page for page in pages]
        return texts(read(pdf(tmp_path / "a.pdf", *pages, **options)))[0].split("\n\n")

    return of


def test_a_pdf_flows_across_pages_without_heads_or_numbers(tmp_path):
    bodies = ["The river rose and the wa-", "ter reached the old bridge", "by night."]
    pages = [
        pdf_text((50, 770, f"Flood report, part {n}"), (50, 600, body), (300, 30, f"- {n} -"))
        for n, body in enumerate(bodies, 1)
    ]
    [document] = read(pdf(tmp_path / "a.pdf", *pages)).corpus
    assert document.text == "The river rose and the water reached the old bridge by night."
    cited = [document.origin.cite(document.text.index(w)) for w in ("river", "bridge", "by")]
    assert cited == ["a.pdf, page 1", "a.pdf, page 2", "a.pdf, page 3"]


def test_pdf_columns_are_read_in_turn(tmp_path):
    page = pdf_text(
        (150, 690, "A heading over both of the columns"),
        *[(50, 600, "Left one is here and it"), (320, 600, "Right one is here and it")],
        *[(50, 588, "goes on below."), (320, 588, "ends the page.")],
    )
    assert texts(read(pdf(tmp_path / "a.pdf", page)))[0].split("\n\n") == [
        "A heading over both of the columns",
        "Left one is here and it goes on below.",
        "Right one is here and it ends the page.",
    ]


def test_vertical_pdf_lines_run_from_right_to_left(tmp_path):
    page = files.pdf_vertical((480, 600, "とても静かだった。"), (500, 600, "山の宿に泊まった夜は"))
    assert texts(read(pdf(tmp_path / "a.pdf", page))) == ["山の宿に泊まった夜はとても静かだった。"]


def test_vertical_text_drawn_glyph_by_glyph_with_ruby_and_digits_set_across(paragraphs):
    lines = ["山の宿に泊まった夜は、気温が", "度まで下がった。"]
    page = [pdf_text((500, 600 - 10 * n, letter)) for n, letter in enumerate(lines[0])]
    page += [pdf_text((485, 600, "12"), size=8.4)]
    page += [pdf_text((485, 590 - 10 * n, letter)) for n, letter in enumerate(lines[1])]
    page += [pdf_text((510, 584, "や"), (510, 579, "ど"), size=5)]
    assert paragraphs(page) == ["12".join(lines)]


def test_a_sentence_runs_past_a_footnote_which_is_still_cited_by_its_own_page(tmp_path):
    first = [column(PROSE[:3], y=200), pdf_text((50, 120, "* Repairs took a week."), size=8)]
    [document] = read(pdf(tmp_path / "a.pdf", "\n".join(first), column(PROSE[3:]))).corpus
    assert document.text == f"{SAID}\n\n* Repairs took a week."
    pages = [document.origin.page(document.text.index(w)) for w in ("lift", "Leeds", "Repairs")]
    assert pages == [1, 2, 1]


def test_a_sentence_runs_past_a_caption_into_the_next_column(paragraphs):
    caption = pdf_text((330, 650, "Figure 2. The east wing"))
    page = [column(PROSE[:3], y=650), caption, column(PROSE[3:], x=330, y=620)]
    assert paragraphs(page) == [SAID, "Figure 2. The east wing"]


@pytest.mark.parametrize(
    "stray",
    [
        (1, 770, "Housing report, continued"),
        (0, 30, "Printed by the housing office for"),
        (0, 100, "[1] See the report."),
    ],
)
def test_a_head_or_a_note_on_one_page_only_joins_no_sentence(paragraphs, stray):
    pages = [[column(PROSE[:3], y=200)], [column(PROSE[3:], y=720)]]
    pages[stray[0]].append(pdf_text((50, *stray[1:])))
    assert paragraphs(*pages) == [SAID, stray[2]]


def test_an_indented_paragraph_is_never_the_rest_of_a_sentence(paragraphs):
    second = pdf_text((70, 700, "Costs rose by a tenth in the year, said"), (50, 688, "the firm."))
    assert len(paragraphs(column(PROSE[:3]), second)) == 2


def test_a_heading_is_never_the_rest_of_a_sentence(paragraphs):
    page = [pdf_text((50, 700, "Costs"), size=14), column(["rose by a tenth."], y=670)]
    assert paragraphs(column(PROSE[:3]), page) == [" ".join(PROSE[:3]), "Costs", "rose by a tenth."]


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_turned_page_reads_the_same(paragraphs, turn):
    assert paragraphs(column(PROSE), page=f"/Rotate {turn}") == [SAID]


@pytest.mark.parametrize("matrix", ["0 1 -1 0 700 0", "-1 0 0 -1 600 800", "1 .03 -.03 1 30 0"])
def test_text_drawn_sideways_or_askew_reads_the_same(paragraphs, matrix):
    assert paragraphs(f"{matrix} cm {column(PROSE)}") == [SAID]


@pytest.mark.parametrize("lines", [PROSE, JAPANESE])
def test_text_printed_twice_for_bold_is_read_once(paragraphs, lines):
    assert paragraphs([column(lines), column(lines, x=50.4, y=600.2)]) == paragraphs(column(lines))


def test_letters_printed_twice_are_read_once_and_double_letters_stay(paragraphs):
    letters = enumerate("Staff good")
    page = [pdf_text((50 + 6 * n + shift, 600, x)) for n, x in letters for shift in (0, 0.3, 0.6)]
    assert paragraphs(page) == ["Staff good"]


@pytest.mark.parametrize(
    "mark",
    [
        f"q .7 .7 -.7 .7 100 500 cm {pdf_text((0, 0, 'DRAFT'), size=60)} Q",
        f"q .8 g {pdf_text((60, 570, 'DRAFT'), size=48)} Q",
        f"q .8 g {pdf_text((90, 583, 'Copy for Ann'), size=14)} Q",
        f"q .85 g {pdf_text((100, 300, 'CONFIDENTIAL'), size=50)} Q",
        f"/Artifact << /Subtype /Watermark >> BDC {pdf_text((90, 582, 'Copy for Ann'))} EMC",
        f"q 1 g {pdf_text((50, 500, 'White on white.'))} Q",
        f"q 3 Tr {pdf_text((50, 500, 'Invisible.'))} Q",
        pdf_text((50, 900, "Off the page.")),
    ],
)
def test_watermarks_and_hidden_text_are_left_out(paragraphs, mark):
    assert paragraphs([mark, column(PROSE)]) == [SAID]


def test_a_pale_note_is_read(paragraphs):
    page = [column(PROSE), ".7 g", column(["Figures are rounded."], y=500)]
    assert paragraphs(page) == [SAID, "Figures are rounded."]


def test_white_text_on_colour_is_read(paragraphs):
    assert paragraphs(["0 0 1 rg 40 550 300 70 re f 1 g", column(PROSE)]) == [SAID]


@pytest.mark.parametrize("x", [25, 340])
def test_line_numbers_in_either_margin_are_left_out(paragraphs, x):
    numbers = column(["41", "42", "43", "44"], x=x, size=8)
    last = [column(["45"], x=x, size=8), column(["That is all."])]
    assert paragraphs([numbers, column(PROSE)], last) == [SAID, "That is all."]


def test_every_fifth_line_may_be_numbered(paragraphs):
    page = [column(PROSE * 3), pdf_text((25, 552, "5"), (25, 492, "10"))]
    assert " ".join(paragraphs(page)) == " ".join(PROSE * 3)


def test_the_numbers_of_a_list_are_kept(paragraphs):
    page = [column("123", x=30), column(["Mend the lift", "Call the tenants", "Pay the firm"])]
    assert paragraphs(page) == ["1 Mend the lift", "2 Call the tenants", "3 Pay the firm"]


def test_ruby_is_left_out_and_the_room_it_takes_ends_no_paragraph(paragraphs):
    lines = pdf_text(*zip([50] * 3, [600, 588, 570], JAPANESE, strict=True))
    ruby = pdf_text((52, 610, "じしん"), (52, 580, "ひなんじょ"), size=5)
    assert paragraphs([ruby, lines]) == ["".join(JAPANESE)]


def test_spaces_inside_japanese_words_go_and_one_between_names_stays(paragraphs):
    page = pdf_text(
        (50, 600, "駐車 場 の 案内 が 分かり に くい 。"), (50, 500, "担当は山田 太郎です。")
    )
    assert paragraphs(page) == ["駐車場の案内が分かりにくい。", "担当は山田 太郎です。"]


def test_an_opening_mark_set_tight_keeps_its_place(paragraphs):
    page = pdf_text((50, 600, "晴、"), (59, 600, "「雨」です。"))
    assert paragraphs(page) == ["晴、「雨」です。"]


def test_letter_spacing_and_stretched_spaces_part_only_words(paragraphs):
    spread = [(50, 588, "March."), (135, 588, "Nobody"), (220, 588, "ever"), (293, 588, "got")]
    page = [f"q 4 Tc {pdf_text((50, 680, 'OUR FINDINGS'))} Q", pdf_text(*spread)]
    page += [pdf_text((50, 600, "The lift was out of order for nine days in"), size=10.36)]
    page += [pdf_text((50, 576, "an answer."))]
    assert paragraphs(page) == ["OUR FINDINGS", f"{PROSE[0]} March. Nobody ever got an answer."]


def test_raised_figures_never_join_the_number_before_them(paragraphs):
    page = [pdf_text((50, 600, "It holds 10"), (124, 600, "litres.")), column("6", 116, 604, 6)]
    assert paragraphs(page) == ["It holds 10⁶ litres."]


@pytest.mark.parametrize(
    ("head", "tail", "word"),
    [
        ("investiga-", "tion", "investigation"),
        ("well-", "known", "well-known"),
        ("Stoke-", "on-Trent", "Stoke-on-Trent"),
        ("COVID-", "19", "COVID-19"),
        ("short-", "and long-term", "short- and long-term"),
        ("www.example.", "org", "www.example.org"),
    ],
)
def test_only_the_typesetters_hyphens_are_removed(paragraphs, head, tail, word):
    lines = [f"All of the tenants. They had written of the {head}", f"{tail} matter."]
    assert paragraphs(column(lines))[0].endswith(f" {word} matter.")


@pytest.mark.parametrize("is_ruled", [True, False])
def test_cells_never_run_together_and_a_wrapped_one_stays_whole(paragraphs, is_ruled):
    page = [
        pdf_text((55, 600, "Ann"), (55, 570, "Bob"), (55, 552, "Cy")),
        column(["the room was clean and the", "staff were kind"], x=105),
        pdf_text((105, 570, "the bed was far too soft to"), (105, 552, "not recommended at all")),
        pdf_text((285, 600, "4"), (285, 570, "2"), (285, 552, "1")),
    ]
    rules = [f"50 {y} m 310 {y} l S" for y in (612, 582, 564, 546)]
    rules += [f"{x} 612 m {x} 546 l S" for x in (50, 100, 275, 310)]
    assert paragraphs(page + rules * is_ruled) == [
        *("Ann", "the room was clean and the staff were kind", "4"),
        *("Bob", "the bed was far too soft to", "2"),
        *("Cy", "not recommended at all", "1"),
    ]


def test_a_table_of_two_bare_columns_is_read_by_rows(paragraphs):
    page = [column(["Room service", "Breakfast"]), column(["good but cold", "not for us"], x=200)]
    assert paragraphs(page) == ["Room service", "good but cold", "Breakfast", "not for us"]


def test_the_items_of_two_lists_side_by_side_stay_apart(paragraphs):
    good = ["Friendly staff at the desk", "Quiet rooms at the back", "Close to the station"]
    bad = ["Slow lift in the morning", "Thin walls between rooms", "No parking for guests"]
    assert paragraphs([column(good), column(bad, x=320)]) == good + bad


def test_numbered_headings_and_figures_near_the_edge_are_no_running_heads(paragraphs):
    pages = [
        [
            pdf_text((50, 760, f"Interview {n}"), size=14),
            column([f"{name} said that the lift was slow."]),
            pdf_text((50, 60, name), (200, 60, f"{n * 37}")),
        ]
        for n, name in enumerate(["Ann", "Bob"], 1)
    ]
    assert {"Interview 1", "Interview 2", "37", "74"} <= set(paragraphs(*pages))


def test_a_forms_answers_stand_by_their_questions(paragraphs):
    def field(kind, y, rest, right=400):
        return (
            f"<< /Subtype /Widget /FT /{kind} /T (f{y}) /Rect [50 {y} {right} {y + 10}] {rest} >>"
        )

    states = "/AP << /N << /Yes 4 0 R /Off 4 0 R >> >>"
    fields = [
        field("Tx", 580, f"/V <feff{'駅から遠い。'.encode('utf-16-be').hex()}>"),
        field("Btn", 548, f"/V /Yes /AS /Yes {states}", right=60),
        field("Btn", 528, f"/V /Off /AS /Off {states}", right=60),
        field("Ch", 500, "/Ff 131072 /V (2) /Opt [[(1) (Weekly)] [(2) (Never)]]"),
        field("Tx", 480, "/F 2 /V (Hidden)"),
        field("Tx", 460, "/Ff 8192 /V (Password)"),
        "<< /Subtype /FreeText /Rect [50 400 400 420] /Contents (Typed on top.) >>",
    ]
    numbers = " ".join(f"{5 + n} 0 R" for n in range(len(fields)))
    page = pdf_text((50, 600, "What was hard?"), (66, 550, "The bus"), (66, 530, "The fees"))
    form = f"/AcroForm << /Fields [{numbers}] >>"
    assert paragraphs(page, page=f"/Annots [{numbers}]", catalogue=form, more=fields) == [
        *("What was hard?", "駅から遠い。", "☑ The bus", "☐ The fees", "Never", "Typed on top.")
    ]


def test_a_symbol_font_gives_the_characters_that_it_shows(tmp_path):
    mapping = "1 beginbfchar <6d> <f06d> endbfchar"  # as Word writes it
    page = f"{pdf_text((50, 600, 'Add 5'), (92, 600, 'g.'))} BT /S 10 Tf 86 600 Td (m) Tj ET"
    more = [f"<< /Length {len(mapping)} >>\nstream\n{mapping}\nendstream"]
    font = (
        "/S << /Subtype /TrueType /BaseFont /ABCDEF+SymbolMT /FirstChar 109 /LastChar 109 "
        "/Widths [600] /ToUnicode 5 0 R /FontDescriptor << /Flags 4 >> >>"
    )
    assert texts(read(pdf(tmp_path / "a.pdf", page, more=more, fonts=font))) == ["Add 5 μg."]


def test_a_damaged_page_is_listed(tmp_path):
    whole = zlib.compress(pdf_text((50, 600, "Some text.")).encode())
    broken = whole[:2] + b"\xff" * 20
    reading = read(pdf(tmp_path / "a.pdf", whole, broken))
    assert texts(reading) == ["Some text."]
    assert [item.reason[:17] for item in reading.skipped] == ["Page 2 is damaged"]
    assert "damaged" in files.refusal(pdf(tmp_path / "b.pdf", broken))
    assert not read(pdf(tmp_path / "c.pdf", whole, zlib.compress(b""))).skipped


def test_a_page_that_would_exhaust_memory_is_refused(tmp_path):
    endless = zlib.compress(b"BT /H 1 Tf " + b"(a) Tj " * 8_000_000, 1)
    assert "50 MB" in files.refusal(pdf(tmp_path / "a.pdf", endless))


def test_an_unread_figure_is_noted(tmp_path):
    page = f"{column(PROSE, y=750)} {files.SCAN.replace('700', '400')}"
    [note] = read(pdf(tmp_path / "a.pdf", page)).notes
    assert note.endswith("were not read: 1.")


def test_files_are_read_side_by_side_in_threads(tmp_path):
    path = pdf(tmp_path / "a.pdf", *[pdf_vertical((500, 600, "静かな宿。")), column(PROSE)] * 5)
    with ThreadPoolExecutor(4) as pool:
        assert len({text for each in pool.map(read, [path] * 8) for text in texts(each)}) == 1
