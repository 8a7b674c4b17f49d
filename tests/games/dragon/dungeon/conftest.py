import pytest

from assistant.authoring.shelf import Shelf
from assistant.core.command import Command


@pytest.fixture(scope="session")
def wake_in(open_table):
    """A table whose party has just woken in the named dungeon."""

    def wake(name):
        table = open_table("dragon")
        table.say(Command("start_dungeon", {"dungeon": name}))
        return table

    return wake


@pytest.fixture(scope="session")
def dungeons():
    return {dungeon.name: dungeon for dungeon in Shelf().dungeons()}
