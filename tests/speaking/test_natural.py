"""Fetching is tested against a server on this machine, with a model that Piper must refuse."""

import hashlib
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest

from assistant.core.errors import UserError
from assistant.core.settings import Settings
from assistant.speaking import natural
from assistant.speaking.voice import Voice

CONTENT = b"not a model"


@pytest.fixture
def served(tmp_path, monkeypatch):
    model = tmp_path / "en_US-test-medium.onnx"
    model.write_bytes(CONTENT)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(natural, "SOURCE", f"http://127.0.0.1:{server.server_port}/")
        checksum = hashlib.sha256(CONTENT).hexdigest()
        monkeypatch.setattr(natural, "VOICES", {"test": {".onnx": checksum}})
        monkeypatch.setattr(natural, "obstacle", lambda: None)
        yield model
        server.shutdown()


def test_a_damaged_voice_is_fetched_again(served):
    natural.fetch()
    [model] = natural.installed()
    model.write_bytes(b"not")
    natural.fetch()
    assert model.read_bytes() == CONTENT


def test_a_failed_or_corrupt_download_leaves_no_voice(served):
    served.write_bytes(b"something else")
    with pytest.raises(UserError, match="checksum"):
        natural.fetch()
    served.unlink()
    with pytest.raises(UserError, match="could not be downloaded"):
        natural.fetch()
    assert natural.installed() == []


def test_a_natural_voice_that_fails_gives_way_to_the_system_voice(served):
    natural.fetch()
    news = []
    with closing(Voice(news.append)) as voice:
        assert len(voice.render("One.", Settings()))
        assert len(voice.render("Two.", Settings()))
    assert len(news) == 1
    assert "eggkeeper setup" in news[0]


def test_voices_that_this_python_cannot_run_are_explained_once(monkeypatch, tmp_path):
    monkeypatch.setattr(natural, "fetched", lambda: [tmp_path / "voice.onnx"])
    monkeypatch.setattr(natural, "find_spec", lambda name: None)
    monkeypatch.setattr(natural, "sys", SimpleNamespace(platform="linux", version_info=(3, 15)))
    news = []
    with closing(Voice(news.append)) as voice:
        assert all(len(voice.render(text, Settings())) for text in ("One.", "Two."))
    [told] = news
    assert "not made for Python 3.15" in told
