"""The translation files against the source. `python -m installer.translations` mends them."""

import ast
import re
import tomllib

import pytest

from installer import translations
from installer.translations import LANGUAGES, catalogue, fields_of, read, templates


@pytest.fixture(scope="module")
def uses():
    return list(translations.find_uses())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_template_is_translated_and_none_is_left_over(uses, language):
    assert set(read(language)) == {use.template for use in uses if use.template}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_keeps_the_fields_and_flags_of_its_template(language):
    for template, translation in read(language).items():
        assert fields_of(translation) == fields_of(template), template
        flags = (set(re.findall(r"--[a-z][a-z-]*", each)) for each in (template, translation))
        assert next(flags) == next(flags), template


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_is_left_in_english(language):
    worded = {a: b for a, b in read(language).items() if re.search("[a-z]{2} [a-z]{2}", a)}
    assert len(worded) > 500
    assert [template for template, translation in worded.items() if translation.isascii()] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_file_is_up_to_date(language, tmp_path):
    translations.compile_catalogue(catalogue(language), tmp_path / "fresh.qm")
    shipped = catalogue(language).with_suffix(".qm")
    assert shipped.read_bytes() == (tmp_path / "fresh.qm").read_bytes()


def test_no_template_is_put_together_at_run_time(uses):
    def hides_text(node):
        # A name, an index or a call gives what `later` has marked elsewhere.
        if isinstance(node, ast.IfExp | ast.BoolOp):
            choices = node.values if isinstance(node, ast.BoolOp) else (node.body, node.orelse)
            return any(isinstance(each, ast.Constant) or hides_text(each) for each in choices)
        return isinstance(node, ast.JoinedStr | ast.BinOp)

    assert [f"{use.file}:{use.node.lineno}" for use in uses if hides_text(use.node)] == []


SOURCE = """
class FarError(NearError): ...
class NearError(messages.InputError): ...
tr("Open {file}", file="not this")
trn(2, "{n} row", "{n} rows")
size = setting(1, "Size", help="How large.")
raise FarError(later("Too far.") if "nor this" else name)
raise FarError("Too "  "near.") from ValueError("nor this")
"""


@pytest.fixture
def wanted(tmp_path):
    (tmp_path / "module.py").write_text(SOURCE)
    return templates((tmp_path,))


def test_templates_are_collected_from_each_kind_of_call(wanted):
    expected = ["Open {file}", "{n} row", "{n} rows", "Size", "How large.", "Too far.", "Too near."]
    assert list(wanted) == expected


def test_the_form_is_merged_and_asks_only_for_what_is_still_missing(wanted, tmp_path):
    form = tomllib.loads(translations.untranslated(wanted, tmp_path))
    assert "{n} row" not in form
    form["{n} rows"] = {"ja": "{n}行", "zh": "{n} 行"}
    form["Size"]["ja"] = "<大きさ>"
    translations.update(wanted, form | {"Gone": {"ja": "消えた"}}, tmp_path)

    assert read("ja", tmp_path) == {"{n} row": "{n}行", "{n} rows": "{n}行", "Size": "<大きさ>"}
    left = tomllib.loads(translations.untranslated(wanted, tmp_path))
    assert "{n} rows" not in left
    assert left["Size"] == {"zh": ""}


def test_a_wrong_field_is_refused_before_anything_is_written(wanted, tmp_path):
    with pytest.raises(ValueError, match="same fields"):
        translations.update(wanted, {"Open {file}": {"ja": "{file}", "zh": "{文件}"}}, tmp_path)
    assert not catalogue("ja", tmp_path).exists()
