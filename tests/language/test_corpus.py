import pytest

from assistant.core.command import UNCLEAR, Command
from assistant.core.expectation import Expectation, Vocabulary
from assistant.language.corpus import agreed, corpus
from assistant.language.grammar import shipped
from assistant.language.phrasebook import Phrasebook

BOOK = Phrasebook(shipped("dragon"), Expectation(Vocabulary("dragon", ("Aoife", "Kwame"))))
ATTACK, REST, NOTHING = Command("attack"), Command("rest"), Command(UNCLEAR)
IDEA = Command("attempt", {"text": "juggle the sheep"})


def test_the_corpus_is_repeatable_and_has_this_tables_names():
    lines = corpus(BOOK)
    words = {word for line in lines for word in line.split()}
    assert lines == corpus(BOOK)
    assert {"aoife", "kwame", "dragon"} <= words
    assert not {"mira", "bram"} & words


@pytest.mark.parametrize(
    ("general", "tuned", "outcome"),
    [
        (NOTHING, ATTACK, Command("attack", doubtful=True)),
        (ATTACK, NOTHING, Command("attack", doubtful=True)),
        (ATTACK, ATTACK, ATTACK),
        (IDEA, NOTHING, IDEA),
        (IDEA, ATTACK, Command("attack", doubtful=True)),
        (REST, ATTACK, Command("attack", doubtful=True)),
        (Command("cancel"), ATTACK, Command("attack", doubtful=True)),
    ],
)
def test_two_transcripts_act_only_if_they_agree(general, tuned, outcome):
    assert agreed(general, tuned, BOOK) == outcome


def test_the_nearest_sentence_can_back_the_tuned_transcript():
    assert agreed(NOTHING, ATTACK, BOOK, nearest=ATTACK) == ATTACK
