import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.english import folded, opening_numbers, root
from assistant.language.words import number_words


@pytest.mark.parametrize(
    "forms",
    ["tap taps tapped tapping", "story stories", "pixie pixies", "go goes going", "glass glasses"],
)
def test_the_forms_of_a_word_share_a_root(forms):
    assert len(set(map(root, forms.split()))) == 1


def test_folding():
    assert folded("Zo\u00cb\u2019s") == "zoe's"


@given(st.integers(0, 999_999))
def test_a_number_in_words_is_read_back(n):
    words = number_words(n)
    assert list(opening_numbers([*words, "dice"]))[-1] == (n, len(words))


def test_numbers_side_by_side_stay_apart():
    assert list(opening_numbers(["six", "four"])) == [(6, 1)]
