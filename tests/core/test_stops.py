import pytest

from assistant.core.wording import stopped


@pytest.mark.parametrize("text", ["Run!", 'He says "Go."', "Well\u2026", "(So it is.)"])
def test_a_last_mark_is_kept(text):
    assert stopped(text) == text


@pytest.mark.parametrize("text", ["a rope", "a rope (frayed)", 'a sword called "Tim"'])
def test_anything_else_gets_a_full_stop(text):
    assert stopped(text) == f"{text}."
