import os

import pytest

from assistant.cli.main import SUBCOMMANDS


@pytest.mark.parametrize("words", ["", "dungeon check", *SUBCOMMANDS])
def test_help_is_plain_text_even_where_colour_is_on(eggkeeper, words):
    done = eggkeeper(*words.split(), "--help", env={**os.environ, "PYTHON_COLORS": "1"})
    assert done.stdout.startswith("usage: eggkeeper")
    assert "\x1b" not in done.stdout
