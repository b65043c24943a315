"""Installing is tried on a tiny model of the same build, served from this computer."""

import hashlib
import io
import json
import shutil
import socket
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import sentencepiece
from safetensors.numpy import save
from scipy.special import erf, softmax

from yoten.cli import main
from yoten.inference import open_session
from yoten.meaning import files, installing
from yoten.meaning.catalogue import ENCODER, RERANKER, SourceFile
from yoten.meaning.graph import build_graph
from yoten.meaning.installing import install_models
from yoten.meaning.networks import installed_models
from yoten.messages import InputError
from yoten.work import finish

TINY = replace(ENCODER, layers=1)


def tiny_weights(layers):
    random = np.random.default_rng(0)
    shapes = {f"attention.self.{part}": (384, 384) for part in ("query", "key", "value")}
    shapes |= {"attention.output.dense": (384, 384)}
    shapes |= {"intermediate.dense": (32, 384), "output.dense": (384, 32)}
    shapes |= dict.fromkeys(("attention.output.LayerNorm", "output.LayerNorm"), (384,))
    shapes = {f"encoder.layer.{n}.{k}": v for n in range(layers) for k, v in shapes.items()}
    shapes |= {"embeddings.LayerNorm": (384,), "embeddings.token_type_embeddings": (1, 384)}
    shapes |= dict.fromkeys(
        ("embeddings.word_embeddings", "embeddings.position_embeddings"), (64, 384)
    )
    weights = {}
    for name, shape in shapes.items():
        weights[f"{name}.weight"] = random.normal("Norm" in name, 0.06, shape).astype(np.float32)
        weights[f"{name}.bias"] = random.normal(0, 0.06, shape[0]).astype(np.float32)
    return weights


def plain_bert(weights, pieces, layers):
    """The slow twin of the graph."""

    def dense(state, name):
        return state @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(state, name):
        state = (state - state.mean(1, keepdims=True)) / state.std(1, keepdims=True)
        return state * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    state = pieces + weights["embeddings.position_embeddings.weight"][2 : 2 + len(pieces)]
    state = norm(state + weights["embeddings.token_type_embeddings.weight"], "embeddings")
    for name in (f"encoder.layer.{layer}" for layer in range(layers)):
        parts = (dense(state, f"{name}.attention.self.{p}") for p in ("query", "key", "value"))
        heads = zip(*(np.hsplit(part, 12) for part in parts), strict=True)
        seen = np.hstack([softmax(q @ k.T / 32**0.5, axis=1) @ v for q, k, v in heads])
        state = norm(
            state + dense(seen, f"{name}.attention.output.dense"), f"{name}.attention.output"
        )
        wide = dense(state, f"{name}.intermediate.dense")
        wide = wide * (1 + erf(wide / 2**0.5)) / 2
        state = norm(state + dense(wide, f"{name}.output.dense"), f"{name}.output")
    return state[0]


def test_the_graph_computes_what_bert_does():
    weights = tiny_weights(2)
    pieces = weights["embeddings.word_embeddings.weight"][:7]
    session = open_session(build_graph(replace(ENCODER, layers=2), weights))
    found = session.run(None, {"pieces": pieces[None]})[0].ravel()
    assert found == pytest.approx(plain_bert(weights, pieces, 2), abs=0.15)


@pytest.fixture(scope="module")
def published():
    pieces = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(["the wall fell", "the water rose", "стена упала"] * 9),
        model_writer=pieces,
        vocab_size=30,
        user_defined_symbols=["▁the", "▁стена", *"стена"],
        hard_vocab_limit=False,
        minloglevel=2,
    )
    return {
        "model.safetensors": save(tiny_weights(1)),
        "sentencepiece.bpe.model": pieces.getvalue(),
    }


@pytest.fixture
def originals(tmp_path, monkeypatch, published, no_models):
    """The folder of the tiny model's files, which is now the only model that Yoten wants."""
    folder = tmp_path / "hub" / TINY.repository / "resolve" / TINY.revision
    folder.mkdir(parents=True)
    for name, content in published.items():
        (folder / name).write_bytes(content)
    weights, pieces = (
        SourceFile(name, len(content), hashlib.sha256(content).hexdigest())
        for name, content in published.items()
    )
    monkeypatch.setattr(installing, "MODELS", (replace(TINY, weights=weights),))
    monkeypatch.setattr(installing, "PIECES", pieces)
    return folder


def use_hub(monkeypatch, port):
    template = f"http://127.0.0.1:{port}/{{repo_id}}/resolve/{{revision}}/{{filename}}"
    monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)


@pytest.fixture
def hub(tmp_path, monkeypatch, originals):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "hub")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        use_hub(monkeypatch, server.server_port)
        yield originals
        server.shutdown()


def states():
    return [status.state for status in finish(install_models())]


def test_only_the_converted_files_are_kept_and_a_killed_install_is_cleared(hub, no_models):
    (no_models / f"{files.folder_name(TINY)}x.partial").mkdir(parents=True)
    assert states() == ["installed"]
    (folder,) = no_models.iterdir()
    assert "model.safetensors" not in {path.name for path in folder.iterdir()}
    kept = sentencepiece.SentencePieceProcessor(
        model_proto=(folder / files.PIECE_LIST).read_bytes()
    )
    assert kept.encode("the стена", out_type=str) == ["▁the", "▁", *"стена"]


@pytest.mark.parametrize("spoil", [lambda c: c[:1000], lambda c: c[:-1] + b"?", lambda c: c * 2])
def test_a_spoilt_download_installs_nothing(hub, no_models, spoil):
    (hub / "model.safetensors").write_bytes(spoil((hub / "model.safetensors").read_bytes()))
    with pytest.raises(InputError, match="damaged in transit"):
        states()
    assert list(no_models.iterdir()) == []


def test_a_stopped_download_leaves_nothing(hub, no_models):
    work = install_models()
    next(step for step in work if step.done)
    work.close()
    assert list(no_models.iterdir()) == []


def test_a_refusal_names_the_model(hub):
    (hub / "model.safetensors").unlink()
    with pytest.raises(InputError, match=r"granite.* could not be downloaded.*404"):
        states()


def test_a_silent_server_is_given_up_on(originals, monkeypatch):
    monkeypatch.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "1")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        use_hub(monkeypatch, silent.getsockname()[1])
        with pytest.raises(InputError, match=r"could not be downloaded.*timed out"):
            states()


@pytest.mark.parametrize("name", [files.GRAPH, files.QUICK_TABLE, "manifest.json"])
def test_a_damaged_model_says_so_and_is_fetched_again(hub, name):
    path = finish(install_models())[0].path / name
    path.write_bytes(path.read_bytes()[:-9])
    assert files.model_status(TINY).state == "damaged"
    with pytest.raises(files.ModelError, match=r"山田 花子.* is damaged.*yoten models install"):
        files.read_model_file(TINY, files.GRAPH if name == "manifest.json" else name)
    assert states() == ["installed"]


def test_installing_from_published_files_and_then_from_a_copy(originals, no_models, tmp_path):
    (installed,) = finish(install_models(tmp_path / "hub"))
    expected = files.read_files(installed.path)
    copy = shutil.move(no_models, tmp_path / "stick")
    assert files.read_files(finish(install_models(copy))[0].path) == expected

    shutil.rmtree(no_models)
    (copy / installed.path.name / files.GRAPH).unlink()
    with pytest.raises(InputError, match="Copy it again"):
        finish(install_models(copy))


def test_a_folder_without_the_models_says_what_it_lacks(no_models, tmp_path):
    with pytest.raises(InputError, match=r"neither.*model\.safetensors"):
        finish(install_models(tmp_path))
    with pytest.raises(InputError, match="not a folder"):
        finish(install_models(tmp_path / "nowhere"))


def test_the_list_command(no_models, capsys):
    (no_models / files.folder_name(RERANKER)).mkdir(parents=True)
    with pytest.raises(SystemExit):
        main(["models", "list", "--json"])
    listed = json.loads(capsys.readouterr().out)["models"]
    assert [(row["role"], row["state"]) for row in listed] == [
        ("encoder", "missing"),
        ("reranker", "damaged"),
    ]
    assert installed_models() is None
