import pytest

from assistant.core.expectation import Expectation, Vocabulary
from assistant.language.interpreter import Interpreter

PLAYERS = ("Mira", "Bram", "Thorgrim", "Zyx'thal")


@pytest.fixture(scope="session")
def understand():
    def understand(text, game="gungyria", question=None, **vocabulary):
        words = Vocabulary(game, **{"players": PLAYERS, **vocabulary})
        return Interpreter().understand(text, Expectation(words, question))

    return understand


@pytest.fixture(scope="session")
def means(understand):
    """The intent and slots that Keeper would act on; the intent ends in "?" if it would ask."""

    def means(*args, **kwargs):
        command = understand(*args, **kwargs)
        return command.intent + "?" * command.doubtful, dict(command.slots)

    return means
