from importlib.resources import files

import pytest


@pytest.fixture(scope="session")
def example():
    return files("assistant.authoring").joinpath("example.yaml").read_text(encoding="utf-8")


@pytest.fixture
def written(tmp_path, example):
    """The example as a file, with one piece of it replaced."""

    def write(old="", new="", encoding="utf-8"):
        assert old in example
        path = tmp_path / "mine.yaml"
        path.write_bytes(example.replace(old, new, 1).encode(encoding))
        return path

    return write
