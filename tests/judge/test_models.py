import hashlib
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from panout.errors import InvalidInput, Unavailable
from panout_scorer.local import load_judge
from panout_scorer.models.files import GRANITE, MMARCO, fetch_model, model_folder
from panout_scorer.models.network import Network
from panout_scorer.models.settings import ModelSettings
from panout_scorer.models.vocabulary import vocabulary_in

pytestmark = pytest.mark.slow

# The untuned model's, from sentence-transformers in float32.
REFERENCE = json.loads(Path(__file__).with_name("reference_vectors.json").read_text("utf-8"))
TINY = replace(GRANITE, sha256={"model.safetensors": hashlib.sha256(b"weights").hexdigest()})


def first_tokens(network, texts):
    vocabulary = vocabulary_in(model_folder(GRANITE, ModelSettings()))
    found = dict(network.run([vocabulary.ids(text, 128) for text in texts]))
    return np.array([found[row][0] for row in range(len(texts))])


@pytest.fixture
def hub(monkeypatch):
    """Stands in for the download, serving whatever `hub.content` is."""

    def download(repository, name, revision, local_dir):
        download.calls += 1
        if isinstance(download.content, Exception):
            raise download.content
        (local_dir / name).write_bytes(download.content)

    download.calls, download.content = 0, b"weights"
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    return download


def test_the_graph_gives_the_vectors_of_sentence_transformers():
    network = Network(GRANITE, model_folder(GRANITE, ModelSettings()))
    vectors = first_tokens(network, list(REFERENCE))
    assert (
        np.abs(
            vectors / np.linalg.norm(vectors, axis=1, keepdims=True) - list(REFERENCE.values())
        ).max()
        < 2e-5
    )


@pytest.mark.parametrize("spec", [GRANITE, MMARCO], ids=["retriever", "cross-encoder"])
def test_an_output_does_not_depend_on_its_batch(spec):
    network = Network(spec, model_folder(spec, ModelSettings()))
    texts = [f"fix {'the ' * (n % 3)}bug {n}" for n in range(20)] + ["", "登入", "long " * 300]
    alone = np.concatenate([first_tokens(network, [text]) for text in texts])
    assert np.array_equal(first_tokens(network, texts), alone)


def test_fetches_at_once_download_once(hub, tmp_path):
    start = threading.Barrier(4)

    def fetch(_):
        start.wait()
        return fetch_model(TINY, tmp_path)

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(fetch, range(4))) == {tmp_path}
    assert hub.calls == 1


def test_a_damaged_file_is_fetched_again(hub, tmp_path):
    (tmp_path / "model.safetensors").write_bytes(b"wei")
    assert (fetch_model(TINY, tmp_path) / "model.safetensors").read_bytes() == b"weights"


@pytest.mark.parametrize(
    ("content", "cause"), [(b"other", "SHA-256"), (ConnectionError("no route"), "no route")]
)
def test_a_bad_download_names_its_cause_and_how_to_fetch(hub, tmp_path, content, cause):
    hub.content = content
    with pytest.raises(Unavailable, match=f"{cause}.*panout model fetch"):
        fetch_model(TINY, tmp_path)


def test_a_named_folder_without_the_model_is_an_error_and_no_download(hub, monkeypatch, tmp_path):
    monkeypatch.setenv("PANOUT_MODEL_DIR", str(tmp_path))
    with pytest.raises(Unavailable, match=r"PANOUT_MODEL_DIR.*model\.safetensors is missing"):
        load_judge()
    assert hub.calls == 0


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("PANOUT_THREADS", "many")
    with pytest.raises(InvalidInput, match="PANOUT_THREADS"):
        load_judge()


def test_a_named_folder_with_only_one_of_the_models_is_an_error_too(monkeypatch, tmp_path):
    for name in GRANITE.sha256:
        (tmp_path / name).symlink_to(model_folder(GRANITE, ModelSettings()) / name)
    monkeypatch.setenv("PANOUT_MODEL_DIR", str(tmp_path))
    with pytest.raises(Unavailable, match="mmarco"):
        load_judge()
