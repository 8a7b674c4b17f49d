from hypothesis import given
from hypothesis import strategies as st

from assistant.speaking.phrases import phrases


def cut(reply):
    return [(phrase.text, phrase.ends_sentence) for phrase in phrases(reply)]


def test_the_opening_clause_goes_ahead_and_the_rest_goes_by_sentence():
    assert cut('Mira, twelve: miss. She says "Run!" Bram, you are up.') == [
        ("Mira,", False),
        ("twelve: miss.", True),
        ('She says "Run!"', True),
        ("Bram, you are up.", True),
    ]


def test_numbers_are_not_split():
    assert cut("Pay 1,000 or 2.5 gold.") == [("Pay 1,000 or 2.5 gold.", True)]


def test_what_has_no_words_is_not_said():
    assert cut("") == cut(" ... !? \x01") == []


@given(st.text(st.sampled_from("ab ,.:[]<>\x01\n\x1bé'"), max_size=600))
def test_every_letter_is_said_in_order_and_nothing_that_a_voice_obeys(reply):
    texts = [phrase.text for phrase in phrases(reply)]
    assert list(filter(str.isalpha, "".join(texts))) == list(filter(str.isalpha, reply))
    assert all(text.isprintable() and len(text) <= 240 for text in texts)
    assert not set("".join(texts)) & set("[]<>")
