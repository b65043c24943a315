import hashlib
import io
import json
import socket
import sys
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from yoten.cli import main
from yoten.language import installing, parsers
from yoten.language.events import find_events
from yoten.language.installing import install_from_folder, install_parsers
from yoten.language.parsers import ParserMissingError, events_version
from yoten.messages import InputError
from yoten.work import finish

PIPELINE = {
    "config.cfg": "",
    "meta.json": json.dumps(
        {"lang": "en", "name": "core_web_sm", "version": "3.8.9", "pipeline": ["parser"]}
    ),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """No parser but Japanese is installed."""
    folder = tmp_path / "山田 花子" / "parsers"
    monkeypatch.setenv(parsers.FOLDER_VARIABLE, str(folder))
    for language in ("en", "zh"):
        monkeypatch.setitem(sys.modules, parsers.PACKAGES[language], None)
    return folder


def write_pipeline(folder):
    folder.mkdir(parents=True)
    for name, text in PIPELINE.items():
        (folder / name).write_text(text)


@pytest.fixture
def channel(tmp_path):
    """The address of a folder served on this computer, for `publish` to fill."""
    pytest.importorskip("rattler")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}/channel"
        server.shutdown()


def publish(folder, *, intact):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:bz2") as package:
        for name, text in PIPELINE.items():
            member = tarfile.TarInfo(f"site-packages/en_core_web_sm/en_core_web_sm-3.8.9/{name}")
            member.size = len(text)
            package.addfile(member, io.BytesIO(text.encode()))
    record = {
        "name": "spacy-model-en_core_web_sm",
        "version": "3.8.9",
        "build": "0",
        "build_number": 0,
        "sha256": hashlib.sha256(archive.getvalue() if intact else b"other").hexdigest(),
    }
    file = "spacy-model-en_core_web_sm-3.8.9-0.tar.bz2"
    (folder / "noarch").mkdir(parents=True)
    (folder / "noarch" / file).write_bytes(archive.getvalue())
    (folder / "noarch" / "repodata.json").write_text(json.dumps({"packages": {file: record}}))


def test_a_missing_parser_says_how_to_get_it():
    with pytest.raises(ParserMissingError, match=r"Chinese.*yoten parsers install"):
        events_version("zh")
    assert events_version("ja") != events_version("ja", fast=True)


def test_installing_from_a_channel(tmp_path, folder, channel):
    publish(tmp_path / "channel", intact=True)
    finish(install_parsers(["en"], channel))
    assert "3.8.9" in events_version("en")
    assert [path.name for path in folder.iterdir()] == ["en_core_web_sm"]


def test_a_wrong_checksum_installs_nothing(tmp_path, folder, channel):
    publish(tmp_path / "channel", intact=False)
    with pytest.raises(InputError, match="damaged"):
        finish(install_parsers(["en"], channel))
    assert list(folder.iterdir()) == []


def test_a_failed_download_names_the_parser(channel):
    with pytest.raises(InputError, match="zh_core_web_sm could not be downloaded"):
        finish(install_parsers(["zh"], channel))


def test_a_silent_server_is_given_up_on(monkeypatch, folder):
    pytest.importorskip("rattler")
    monkeypatch.setattr(installing, "TIMEOUT_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        channel = f"http://127.0.0.1:{silent.getsockname()[1]}/channel"
        with pytest.raises(InputError, match="stopped answering"):
            finish(install_parsers(["en"], channel))
    assert list(folder.iterdir()) == []


def test_installing_from_a_folder(tmp_path):
    with pytest.raises(InputError, match="holds no"):
        install_from_folder(tmp_path / "copied")
    write_pipeline(tmp_path / "copied" / "en_core_web_sm")
    installed = {s.language for s in install_from_folder(tmp_path / "copied") if s.path}
    assert installed == {"ja", "en"}


def test_an_installed_package_is_used(tmp_path, monkeypatch):
    write_pipeline(tmp_path / "site" / "en_core_web_sm" / "en_core_web_sm-3.8.9")
    monkeypatch.delitem(sys.modules, "en_core_web_sm")
    monkeypatch.syspath_prepend(tmp_path / "site")
    assert "3.8.9" in events_version("en")


def test_a_damaged_parser_names_its_folder(folder):
    write_pipeline(folder / "en_core_web_sm")
    with pytest.raises(InputError, match=r"山田 花子.*cannot be loaded"):
        find_events(["The room was clean."], "en")


def command(capsys, *arguments):
    with pytest.raises(SystemExit) as ended:
        main([*map(str, arguments), "--json"])
    printed = capsys.readouterr()
    return ended.value.code, printed.out and json.loads(printed.out), printed.err


def test_the_list_command(capsys):
    _, listed, _ = command(capsys, "parsers", "list")
    installed = {row["language"]: row["installed"] for row in listed["parsers"]}
    assert installed == {"ja": True, "zh": False, "en": False}


def test_the_events_command_goes_on_without_a_missing_parser(tmp_path, capsys):
    rows = [
        {"id": "a", "text": "😊最高。部屋は広くない。"},
        {"id": "b", "text": "The room was clean."},
    ]
    source = tmp_path / "reviews.jsonl"
    source.write_text("\n".join(map(json.dumps, rows)))
    code, printed, warnings = command(capsys, "events", source, "--fast-events")
    assert code == 0
    assert printed["events"] == [
        {
            "document": "a",
            "start": 4,
            "end": 12,
            "dependent": "部屋",
            "head": "広い",
            "negated": True,
        }
    ]
    assert "yoten parsers install" in warnings
    assert command(capsys, "events", source, "--language", "en")[:2] == (1, "")
