"""Who is in the books, and whom a command is about."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.books.names import gist, known, needed, new_name, singular
from assistant.books.state import MAX_ENTRIES, Books, Duration, Figure, Tally, without
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.wording import listed, number

MAX_FOES = MAX_ENTRIES - 1  # so that each one's number is a word


def subjects(books: Books, command: Command, host: Host) -> list[str]:
    """Those named; else the speaker, or whoever is up."""
    if command.slots.get("who") == "everyone":
        return books.heroes
    if "foe" in command.slots:
        said = new_name(command.slots["foe"])
        if hero := known(said, books.heroes):
            host.permit(hero)
        names = foes_called(books, said) or [needed(said, books.foes, "foe")]
        if names[1:] and singular(said) == said:
            return [host.choose("which", f"Which {said}?", names)]
        return names
    if hero := command.player or (books.up if books.up in books.heroes else None):
        return [needed(hero, books.heroes, "hero")] if hero not in books.figures else [hero]
    if len(books.heroes) == 1:
        return books.heroes
    return [host.choose("whose", "For whom?", list(books.figures))]


def foes_called(books: Books, said: str) -> list[str]:
    """One by its name, or all of a kind."""
    if name := known(said, books.figures):
        return [name]
    return [name for name in books.foes if gist(books.figures[name].kind) == gist(said)]


def with_foes(books: Books, kind: str, count: int) -> tuple[Books, list[str]]:
    """One of a kind goes by that alone, and several by number."""
    if not 1 <= count <= MAX_FOES - len(books.foes):
        raise Refusal(f"I can keep 1 to {MAX_FOES} foes, and I have {len(books.foes)}.")
    if hero := known(kind, books.heroes):
        raise Refusal(f"{hero} is a hero's name. Call the foe something else.")
    kind = known(kind, (figure.kind for figure in books.figures.values())) or kind
    numbered = [f"{kind} {number(n)}" for n in range(1, MAX_FOES + 1)]
    if kind in books.figures and numbered[0] not in books.figures:
        books = renamed(books, kind, numbered[0])
    alone = count == 1 and not foes_called(books, kind)
    names = [kind] if alone else [name for name in numbered if name not in books.figures][:count]
    return replace(books, figures=books.figures | dict.fromkeys(names, Figure(kind))), names


def seated(books: Books, players: Sequence[str]) -> Books:
    """With just these heroes. One who comes back finds everything as it was."""
    if clash := next((player for player in players if player.lower() in books.foes), None):
        raise Refusal(f"A foe is called {clash}. Choose another name, or remove the foe.")
    starting = {
        name: Tally(track.start, track.most)
        for name, track in books.system.counters.items()
        if track.start is not None
    }
    everyone = books.away | books.figures
    heroes = {player: everyone.get(player, Figure(counters=starting)) for player in players}
    gone = [hero for hero in books.heroes if hero not in players]
    books = out_of_order(books, gone)
    away = without(everyone, *players, *books.foes)
    return replace(books, figures=heroes | without(books.figures, *books.heroes), away=away)


def renamed(books: Books, old: str, new: str) -> Books:
    def swap[T: str | None](name: T) -> T | str:
        return new if name == old else name

    def timed(figure: Figure) -> Figure:
        spans = {c: d and Duration(d.rounds, swap(d.since)) for c, d in figure.conditions.items()}
        return replace(figure, conditions=spans)

    return replace(
        books,
        figures={swap(name): timed(figure) for name, figure in books.figures.items()},
        order={swap(name): initiative for name, initiative in books.order.items()},
        up=swap(books.up),
        last_roll=None,
    )


def out_of_order(books: Books, names: Sequence[str]) -> Books:
    """If one of them was up, the turn passes on."""
    line, order = list(books.order), without(books.order, *names)
    if not books.up or books.up not in names:
        return replace(books, order=order)
    later = [name for name in line[line.index(books.up) :] if name in order]
    wraps = bool(order) and not later
    up = next(iter(later or order), None)
    return replace(books, order=order, up=up, round=books.round + wraps if order else 0)


def called(books: Books, names: Sequence[str]) -> str:
    """As they are said: "Mira", "the ogre", "goblin one", or "goblin one to four"."""
    kinds = {books.figures[name].kind for name in names}
    if names[2:] and len(kinds) == 1 and (kind := kinds.pop()):
        first, last = books.foes.index(names[0]), names[-1].removeprefix(f"{kind} ")
        if list(names) == books.foes[first : first + len(names)]:
            return f"{names[0]} to {last}"
    return listed(f"the {name}" if name == books.figures[name].kind else name for name in names)
