from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.hearing.english import NO_HISTORY, START, read_english


@pytest.fixture(scope="module")
def english(model):
    lexicon, ngrams = read_english(model / "graph/Gr.fst")
    return lexicon, ngrams()


@pytest.fixture(scope="module")
def states(english):
    """Each history of word ids, oldest first."""
    _, ngrams = english
    parents, oldest = ngrams.parents.tolist(), ngrams.oldest.tolist()
    history = cache(lambda n: () if n == NO_HISTORY else (oldest[n], *history(parents[n])))
    histories = list(map(history, range(len(parents))))
    return histories, {words: state for state, words in enumerate(histories)}


def test_it_knows_which_word_follows_which(english, states):
    lexicon, ngrams = english
    state = states[1][lexicon.ids["thank"],]
    _, words, costs = ngrams.arcs(range(state, state + 1))
    assert words[costs.argmin()] == lexicon.ids["you"]
    assert lexicon.cost("the") < lexicon.cost("dragon")


@given(st.data())
def test_a_word_leads_to_the_longest_history_that_is_known(english, states, data):
    (lexicon, ngrams), (histories, known) = english, states
    source = data.draw(st.integers(START, len(histories) - 1))
    _, following, _ = ngrams.arcs(range(source, source + 1))
    word = data.draw(st.sampled_from([*following.tolist(), lexicon.ids["dragon"]]))
    said = (*histories[source], word)
    longest = next(known[said[n:]] for n in range(len(said) + 1) if said[n:] in known)
    assert ngrams.targets(np.array([source]), np.array([word])).tolist() == [longest]
