from assistant.core.expectation import Expectation, Vocabulary
from assistant.language.corpus import corpus
from assistant.language.grammar.automaton import ANY
from assistant.language.grammar.files import shipped
from assistant.language.grammar.phrasebook import Phrasebook

TABLE = Vocabulary("dragon", ("Aoife", "Kwame"), aliases={"tally ho": "attack the dragon"})
BOOK = Phrasebook(shipped("dragon"), Expectation(TABLE))


def test_the_corpus_is_repeatable_and_has_this_tables_words():
    lines = corpus(BOOK)
    words = {word for line in lines for word in line}
    assert lines == corpus(BOOK)
    assert {"aoife", "kwame", "dragon"} <= words
    assert not {"mira", "bram"} & words
    assert ["tally", "ho"] in lines


def test_free_text_is_left_open():
    assert ["our", "answer", "is", ANY] in corpus(BOOK)
