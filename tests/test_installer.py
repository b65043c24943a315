import re
import shutil
import site
import struct
import subprocess
import sys
import threading
import tomllib
from pathlib import Path

import pytest
import unidic_lite
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from installer import bootstrap, freeze
from installer.dictionaries import write_trimmed
from installer.licences import third_party_licences
from installer.macos.versions import too_new
from installer.windows.package import removal_commands
from yoten.language.japanese import events, words
from yoten.meaning.catalogue import MODELS
from yoten.workspace.samples import samples


def test_every_dependency_is_pinned_within_its_range_and_without_an_address():
    lines = bootstrap.PINS.read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    versions = {canonicalize_name(pin.name): next(iter(pin.specifier)).version for pin in pins}
    project = tomllib.loads((freeze.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for wanted in map(Requirement, project["dependencies"]):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier
    assert not any("://" in line for line in lines)


def test_the_uninstaller_names_each_file_and_empties_folders_before_removing_them(tmp_path):
    (tmp_path / "lib" / "deep").mkdir(parents=True)
    (tmp_path / "lib" / "deep" / "$a.dll").touch()
    (tmp_path / "yoten.exe").touch()
    assert removal_commands(tmp_path) == [
        r'Delete "$INSTDIR\lib\deep\$$a.dll"',
        r'RMDir "$INSTDIR\lib\deep"',
        r'RMDir "$INSTDIR\lib"',
        r'Delete "$INSTDIR\yoten.exe"',
    ]


@pytest.mark.parametrize(
    ("path", "unused"),
    [
        (r"PySide6\translations\qtbase_de.qm", True),
        (r"PySide6\translations\qtbase_ja.qm", False),
        ("PySide6/Qt/translations/qtbase_zh_CN.qm", False),
        ("yoten_resources/translations/yoten_ja.qm", False),
        ("simplemma/strategies/dictionaries/data/enm.plzma", True),
        ("simplemma/strategies/dictionaries/data/en.plzma", False),
        ("onnxruntime/capi/libonnxruntime.so.1.32.0", True),
        (r"onnxruntime\capi\onnxruntime.dll", True),
        (r"onnxruntime\capi\onnxruntime_providers_shared.dll", False),
        (r"onnxruntime\capi\onnxruntime_pybind11_state.pyd", False),
        ("zh_core_web_sm/ner/model", True),
        ("zh_core_web_sm/parser/model", False),
    ],
)
def test_only_unused_files_are_left_out_of_the_frozen_app(path, unused):
    assert freeze.is_unused(path) == unused


def test_a_library_under_the_gpl_is_found_in_a_build(tmp_path):
    for name in ("libreadline.so.8", "libx264.164.dylib", "libz.so.1"):
        (tmp_path / name).touch()
    assert freeze.under_the_gpl(tmp_path) == ["libreadline.so.8", "libx264.164.dylib"]


def test_without_root_the_line_that_installs_qts_libraries_is_printed(monkeypatch, capsys):
    monkeypatch.setattr(bootstrap.ctypes.util, "find_library", lambda name: name != "xcb-cursor")
    monkeypatch.setattr(bootstrap.shutil, "which", lambda _name: None)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: pytest.fail("nothing may be run"))
    assert not bootstrap.install_system_packages()
    assert "install -y -qq libxcb-cursor0 fontconfig fonts-noto-cjk" in capsys.readouterr().err


def test_the_licences_cover_what_ships_and_no_tool(monkeypatch):
    monkeypatch.setattr("installer.licences.PACKAGES", {"ja": "ja_ginza"})
    text = third_party_licences(freeze.ROOT)
    names = {name.lower() for name in re.findall(r"^=+\n(\S+).*\n=+$", text, re.MULTILINE)}
    assert {"yoten", "python", "qt", "unidic-lite", "sudachidict-core", "llvmlite"} <= names
    assert not {"pytest", "ruff", "tomotopy", "opencv-python-headless"} & names
    assert "The FreeType Project LICENSE" in text  # PDFium holds it
    assert re.search(r"^sentencepiece .*\n=+\s+Licence: .*\s+Apache License", text, re.MULTILINE)
    assert "Built with tiny-skia" in text  # inside resvg
    assert all(f"{model.repository} (model)" in text for model in MODELS)
    declared = re.findall(r"^(?:Licence:|Built with .*, under) (.*)", text, re.MULTILINE)
    assert [x for x in declared if re.search(r"\bA?GPL", x) and " OR " not in x] == []
    assert "RapidOCR Model License" in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text


def test_a_checkout_under_a_japanese_folder_starts_in_any_locale(tmp_path, monkeypatch):
    packages, source = tmp_path / "Lib" / "site-packages", tmp_path / "デスクトップ" / "engine"
    packages.mkdir(parents=True)
    (file := packages / "_editable_impl_yoten.pth").write_text(str(source), encoding="utf-8")
    monkeypatch.setattr(bootstrap, "ENVIRONMENT", tmp_path)
    for _ in range(2):
        bootstrap.respell_source_paths()
    assert file.read_bytes().isascii()
    monkeypatch.setattr(sys, "path", [])
    site.addsitedir(str(packages))
    assert sys.path == [str(packages), str(source)]


@pytest.mark.parametrize(
    ("kind", "machine", "macos", "said"),
    [
        ("macosx-10.9-universal2", "x86_64", "15.1", "Intel Mac"),
        ("win-arm64", "ARM64", "", "x64 Python"),
        ("macosx-10.9-universal2", "arm64", "13.7.1", "macOS 14"),
        ("macosx-10.9-universal2", "arm64", "14.0", "installing"),
        ("win-amd64", "ARM64", "", "installing"),
    ],
)
def test_set_up_stops_at_once_where_it_cannot_work(monkeypatch, kind, machine, macos, said):
    monkeypatch.setattr(bootstrap.platform, "mac_ver", lambda: (macos, (), machine))
    monkeypatch.setattr(bootstrap.sysconfig, "get_platform", lambda: kind)
    monkeypatch.setattr(bootstrap.platform, "machine", lambda: machine)
    monkeypatch.setattr(bootstrap, "install_python_packages", lambda: sys.exit("installing"))
    monkeypatch.setattr(sys, "argv", ["bootstrap.py"])
    with pytest.raises(SystemExit, match=said):
        bootstrap.main()


def test_a_binary_for_a_later_macos_than_is_promised_is_named(tmp_path):
    header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 6, 1, 24, 0, 0)  # an Arm library
    for major, minor in ((11, 0), (14, 0), (14, 5), (15, 0)):
        build_version = struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 26 << 16, 0)
        (tmp_path / f"{major}-{minor}.so").write_bytes(header + build_version)
    (tmp_path / "notes.txt").write_text("not a binary")
    assert list(too_new(tmp_path)) == ["14-5.so needs macOS 14.5.", "15-0.so needs macOS 15.0."]


def test_the_trimmed_dictionaries_are_smaller_and_read_japanese_the_same(tmp_path, monkeypatch):
    text = samples()[0].path.read_text(encoding="utf-8") + '1,000.5円の"ヴァイオリンズ"、一万二千。'
    sentences = re.split(r"(?<=。)|\n", text)

    def read():
        for module in (words, events):
            monkeypatch.setattr(module, "_threads", threading.local())
        return [(words.japanese_words(x), events._sudachi_words(x)) for x in sentences]

    expected = read()
    whole = Path(unidic_lite.DICDIR)
    trimmed = tmp_path / "unidic_lite" / "dicdir"
    shutil.copytree(whole, trimmed, ignore=shutil.ignore_patterns("sys.dic"))
    write_trimmed(tmp_path)
    monkeypatch.setattr(unidic_lite, "DICDIR", str(trimmed))
    monkeypatch.setattr("sudachidict_core.__file__", str(tmp_path / "sudachidict_core" / "x.py"))
    assert read() == expected
    assert freeze.megabytes(tmp_path) < 310  # of 478
