import hashlib
import http.server
import io
import os
import shutil
import sys
import threading
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from assistant.core.errors import UserError
from assistant.core.expectation import Expectation, Vocabulary
from assistant.hearing import models
from assistant.hearing.acoustics import adjusted
from assistant.hearing.listener import open_listener
from benchmarks.hearing.mixing import padded, quiet
from benchmarks.hearing.synthesis import say


@pytest.fixture(scope="module")
def archive(model):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as file:
        for path in filter(Path.is_file, model.rglob("*")):
            file.writestr(f"{models.NAME}/{path.relative_to(model)}", path.read_bytes())
    return packed.getvalue()


@pytest.fixture
def sources(archive, monkeypatch):
    """Points the download at a local server, whose paths name how it behaves."""
    released = threading.Event()

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path == "/silent":
                released.wait()
            elif self.path == "/missing":
                self.send_error(404)
            else:
                body = b"<html>Sign in to this network</html>" if self.path == "/wrong" else archive
                self.send_response(200)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body[:100_000] if self.path == "/interrupted" else body)

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

        def use(*paths):
            urls = [f"http://127.0.0.1:{server.server_port}/{path}" for path in paths]
            monkeypatch.setattr(models, "SOURCES", urls)

        use()
        monkeypatch.delenv("EGGKEEPER_MODEL")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(models, "SHA256", hashlib.sha256(archive).hexdigest())
        yield use
        released.set()
        server.shutdown()


def test_the_model_is_fetched_once_from_the_first_source_that_works(sources, capsys):
    sources("missing", "whole")
    told = []
    folder = models.find_model(told.append)
    output = capsys.readouterr()
    assert "100%" in output.err
    assert output.out == ""
    sources()
    assert models.find_model(told.append) == folder
    assert len(told) == 1


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("missing", "refused"),
        ("wrong", "checksum"),
        ("interrupted", "connection"),
        ("silent", "connection"),
    ],
)
def test_a_failed_download_names_the_cause_and_leaves_nothing(
    sources, home, monkeypatch, path, cause
):
    monkeypatch.setattr(models, "SILENT_SERVER_SECONDS", 0.5 if path == "silent" else 10)
    sources(path)
    with pytest.raises(models.Unavailable, match=cause):
        models.find_model(print)
    assert [path for path in (home / "models").iterdir() if path.is_dir()] == []


def test_its_own_damaged_model_is_fetched_again(sources, home):
    sources("whole")
    (models.find_model(print) / "am/final.mdl").unlink()
    (leftover := home / "models/download-killed").mkdir()
    told = []
    assert (models.find_model(told.append) / "am/final.mdl").exists()
    assert "am/final.mdl is missing" in told[0]
    assert not leftover.exists()


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("graph/HCLr.fst", lambda data: data[: len(data) // 2]),
        ("graph/Gr.fst", lambda data: data[:-1000]),
        ("am/final.mdl", lambda data: bytes(100) + data[100:]),
        ("ivector/final.ie", lambda data: b""),
        ("conf/model.conf", lambda data: b"nonsense"),
    ],
)
def test_a_damaged_model_gets_one_line(model, tmp_path, monkeypatch, name, damage):
    folder = shutil.copytree(model, tmp_path / "model", copy_function=os.symlink)
    (folder / name).unlink()
    (folder / name).write_bytes(damage((model / name).read_bytes()))
    monkeypatch.setenv("EGGKEEPER_MODEL", str(folder))
    with pytest.raises(UserError, match=name):
        open_listener(Expectation(), live=False, tell=print)


def test_a_model_of_the_stock_size_with_other_weights_is_used(model, tmp_path, monkeypatch):
    folder = shutil.copytree(model, tmp_path / "model", copy_function=os.symlink)
    (folder / "am/final.mdl").unlink()
    (folder / "am/final.mdl").write_bytes(adjusted((model / "am/final.mdl").read_bytes()))
    monkeypatch.setenv("EGGKEEPER_MODEL", str(folder))
    assert models.find_model(pytest.fail) == folder


def test_a_download_whose_bytes_have_changed_is_fetched_again(sources, model):
    sources("whole")
    stock = (model / "am/final.mdl").read_bytes()
    (models.find_model(print) / "am/final.mdl").write_bytes(adjusted(stock))
    assert (models.find_model(print) / "am/final.mdl").read_bytes() == stock


def test_with_no_model_and_no_stopgap_it_says_how_to_get_one(sources, monkeypatch):
    sources("missing")
    monkeypatch.setitem(sys.modules, "pocketsphinx", None)
    with pytest.raises(UserError, match=r"refused.*unzip .* set EGGKEEPER_MODEL"):
        open_listener(Expectation(), live=False, tell=print)


def test_with_no_download_the_recorded_game_is_heard_whole(eggkeeper, offline):
    game = "play", "gungyria", "--players", "Mira,Bram", "--seed", "1", "--json"
    done = eggkeeper(
        *game, "--audio", Path(__file__).parents[2] / "audio_fixtures/game", env=offline
    )
    assert "PocketSphinx" in done.stdout
    heard = [event["intent"] for event in done.events if event["event"] == "heard"]
    scenes = ["quick_start", "roll_skill", "next", "roll_skill", "egg_status"]
    assert heard == [*scenes, "next", "next", "next"]
    assert done.events[-1]["outcome"] == "won"


def test_on_windows_a_path_beyond_ascii_is_given_in_its_short_form(monkeypatch):
    def shorten(path, buffer, _size):
        buffer.value = {"Zoë": "ZO~1"}.get(path, path)

    windll = SimpleNamespace(kernel32=SimpleNamespace(GetShortPathNameW=shorten))
    monkeypatch.setattr(models, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.windll", windll, raising=False)
    assert models.vosk_path(Path("Zoë")) == "ZO~1"
    with pytest.raises(UserError, match="plain names"):
        models.vosk_path(Path("Åsa"))


def test_a_named_model_that_is_not_there(tmp_path, monkeypatch):
    monkeypatch.setenv("EGGKEEPER_MODEL", str(tmp_path / "nowhere"))
    with pytest.raises(UserError, match="no such folder"):
        models.find_model(print)


@pytest.mark.parametrize(
    ("live", "expected"), [(False, ["attack", "whose_turn"]), (True, ["whose_turn"])]
)
def test_with_no_model_the_stopgap_hears_and_says_so(sources, live, expected):
    sources("missing")
    told = []
    listener = open_listener(
        Expectation(Vocabulary("dragon", ("Mira",))), live=live, tell=told.append
    )
    assert listener.recognizer.name == "pocketsphinx"
    assert "only hears well up close" in told[-1]
    lines = "attack the dragon", "we had soup for lunch", "Keeper, whose turn is it"
    heard = [item for line in lines for item in listener.feed(quiet(padded(say(line), after=2)))]
    assert [item.command.intent for item in heard] == expected
