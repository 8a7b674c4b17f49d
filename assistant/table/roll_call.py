"""Asking for names. One that was heard is read back, and can be spelt, before it is used."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from string import ascii_lowercase

import msgspec

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import MAX_PLAYERS
from assistant.core.host import Host
from assistant.core.question import Awaited, Question
from assistant.core.wording import counted, listed, number
from assistant.language.slots.names import check_name

KEY = "roll call"
_WHO = 'Who is playing? Give the names, or a number, like: "three players".'
LETTERS = (
    *ascii_lowercase,
    *"alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike".split(),  # noqa: SIM905
    *"november oscar papa quebec romeo sierra tango uniform victor whiskey yankee zulu".split(),  # noqa: SIM905
)
"""Each stands for its first letter."""

_NOT_NAMES = {"i", "me", "myself", "we", "us", "you", "everyone", "yes", "no"}
_HELP = (
    'Give everyone\'s name in one go. Or say "one at a time", "let me spell it", '
    'or "three players" for numbered seats that you can name later.'
)
_SPELLING_HELP = "Letters are clearer as radio words: tango, oscar, mike, for Tom."


@dataclass(frozen=True)
class Party:
    players: tuple[str, ...]
    dm: str | None = None  # a person who tells the story and has no hero


def as_answer(command: Command, *, heard: bool) -> str:
    """Several intents answer these questions, so the answer is the command itself."""
    said = Command(command.intent, command.slots, doubtful=heard or command.doubtful)
    return msgspec.json.encode(said).decode()


def checked(names: Iterable[str]) -> tuple[str, ...]:
    given = [name for name in names if name.strip()]
    if not 1 <= len(given) <= MAX_PLAYERS:
        raise Refusal(f"A table seats 1 to {MAX_PLAYERS} players, not {len(given)}.")
    players: list[str] = []
    for name in given:
        players.append(check_name(name, players))
    return tuple(players)


@dataclass
class RollCall:
    """Serves one run of a command. Its questions are numbered, since one may be put again."""

    host: Host
    _turns: count[int] = field(default_factory=count)

    def numbered(self, lead: str = "") -> tuple[str, ...]:
        """Asked as a choice, since "two" and "four" are easily taken down as other words."""
        sizes = [counted(size, "player") for size in range(1, MAX_PLAYERS + 1)]
        advice = f"Say a number up to {number(MAX_PLAYERS)}. You can name the seats later."
        question = Question(
            Awaited.CHOICE, f"{lead}How many are playing?", tuple(sizes), advice=advice
        )
        return _seats(sizes.index(str(self.host.ask("how many", question))) + 1)

    def party(self) -> Party:
        dm, prompt = None, _WHO
        while True:
            said = self._ask(Awaited.NAMES, prompt, _HELP)
            dm, names = said.slots.get("dm", dm), said.slots.get("players")
            if said.intent == "one_by_one":
                return Party(self._one_by_one(spelt=bool(said.slots.get("spelt"))), dm)
            if said.intent == "count_players":
                size = said.slots.get("count")
                return Party(_seats(size) if size else self.numbered(), dm)
            if names:
                return self._whole(names, dm, heard=said.doubtful)
            if said.intent != "name_players":
                raise Refusal(prompt)
            prompt = "And who is playing?"

    def name(self, prompt: str, purpose: str, given: str | None, *, heard: bool) -> str:
        """One name: the one given, or asked for with `prompt`. `purpose` is read back with it."""
        said = Command("name_players", {"players": [given]}, doubtful=heard) if given else None
        way_out = 'Or say "never mind".'
        said = said or self._ask_name(prompt, way_out)
        if not (name := self._settled(said, way_out, f", {purpose}")):
            raise Refusal(f"I need a name. {way_out}")
        return name

    def _whole(self, names: list[str], dm: str | None, *, heard: bool) -> Party:
        try:
            players = checked(name for name in names if name != dm)
            if any(player.casefold() in _NOT_NAMES for player in players):
                raise Refusal("I need a name for everyone, you too. Who is playing?")
        except Refusal:
            if not heard:
                raise
            return Party(self._one_by_one("I did not catch those, so one at a time. "), dm)
        told = f"{counted(len(players), 'player')}: {listed(players)}"
        if not heard or self._is_right(f"I heard {told}{f', with {dm} as DM' * bool(dm)}."):
            return Party(players, dm)
        return Party(self._one_by_one("Let's go one at a time. "), dm)

    def _one_by_one(self, lead: str = "", *, spelt: bool = False) -> tuple[str, ...]:
        players: tuple[str, ...] = ()
        while len(players) < MAX_PLAYERS:
            seat = _seat(len(players) + 1)
            skip = f'Or say "skip" to stay {seat}.'
            way_out = 'Or say "that\'s everyone".' if players else skip
            if spelt:
                said = self._ask_letters(f"{lead}{seat}, spell your name.", way_out)
            else:
                said = self._ask_name(f"{lead}{seat}, your name?", way_out)
            if said.intent == "all_named" and players:
                break
            if size := said.slots.get("count"):
                return checked([*players, *_seats(size)[len(players) :]])
            if said.intent == "all_named":
                raise Refusal(f"I need one player at least. {seat}, your name? {skip}")
            players, lead = checked([*players, self._settled(said, skip) or seat]), ""
        return players

    def _settled(self, said: Command, way_out: str, purpose: str = "") -> str | None:
        """The name that an answer leads to; None, if the table gives up on it."""
        prompt = "Spell it."
        while said.intent in ("name_players", "spell", "one_by_one"):
            letters = [word[0].upper() for word in said.slots.get("letters", ())]
            name = "".join(letters).capitalize() or " ".join(said.slots.get("players", ()))
            spelt = f"{', '.join(letters)}: " * bool(letters)
            if name and (not said.doubtful or self._is_right(f"I heard {spelt}{name}{purpose}.")):
                return name
            prompt = f"Spell it again. {_SPELLING_HELP}" if letters else prompt
            said = self._ask_letters(prompt, way_out)
        return None

    def _ask_name(self, prompt: str, way_out: str) -> Command:
        return self._ask(Awaited.NAMES, f"{prompt} {way_out}", 'You can say "let me spell it".')

    def _ask_letters(self, prompt: str, way_out: str) -> Command:
        advice = "" if _SPELLING_HELP in prompt else _SPELLING_HELP
        return self._ask(Awaited.LETTERS, f"{prompt} {way_out}", advice)

    def _is_right(self, heard: str) -> bool:
        advice = "Say yes, or say no and we will mend it."
        question = Question(Awaited.YES_NO, f"{heard} Is that right?", advice=advice)
        return bool(self.host.ask(f"{KEY} {next(self._turns)}", question))

    def _ask(self, awaited: Awaited, prompt: str, advice: str) -> Command:
        question = Question(awaited, prompt, advice=advice)
        answer = self.host.ask(f"{KEY} {next(self._turns)}", question)
        return msgspec.json.decode(str(answer), type=Command)


def _seats(size: int) -> tuple[str, ...]:
    if not 1 <= size <= MAX_PLAYERS:
        raise Refusal(f"A table seats 1 to {MAX_PLAYERS} players, not {size}.")
    return tuple(map(_seat, range(1, size + 1)))


def _seat(place: int) -> str:
    return f"Player {number(place).title()}"
