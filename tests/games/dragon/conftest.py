import pytest

from assistant.authoring.shelf import Shelf
from assistant.core.dice import Roll
from assistant.core.host import Host
from assistant.games.dragon.game import Dragon


@pytest.fixture(scope="session")
def shelf():
    return Shelf()


@pytest.fixture(scope="session")
def dragon(shelf):
    return Dragon(shelf)


@pytest.fixture
def will_roll(monkeypatch):
    """Loads the next rolls, whoever makes them: a total, or "hit", "miss", "sixes" or "ones"."""
    waiting, honest = [], Host.roll

    def loaded(host, key, pool, prompt):
        if not waiting:
            return honest(host, key, pool, prompt)
        n, wanted = pool.size, waiting.pop(0)
        total = {"hit": 3 * n, "miss": 3 * n - 1, "sixes": 6 * n, "ones": n}.get(wanted, wanted)
        host.rolls[key], host.pools[key] = Roll(pool.by, total, foe=pool.foe), pool
        return host.rolls[key]

    monkeypatch.setattr(Host, "roll", loaded)
    yield lambda *rolls: waiting.extend(rolls)
    assert not waiting, "some loaded dice were never rolled"


@pytest.fixture
def table(open_table):
    return open_table("dragon")


@pytest.fixture
def meet(open_table, shelf, monkeypatch):
    """A table that has just met the encounter of that name."""

    def met(name, **rules):
        chosen = [encounter for encounter in shelf.encounters() if encounter.name == name]
        table = open_table("dragon", **rules)
        with monkeypatch.context() as patch:
            patch.setattr(Shelf, "encounters", lambda shelf: chosen)
            table.say("quick start", "next")
        return table

    return met
