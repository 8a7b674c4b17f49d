"""Beginning and resuming games, and their house rules."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from secrets import randbits

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Rules, View, house_rules
from assistant.core.host import SEED_BITS, Host
from assistant.core.phones import Phones
from assistant.core.reply import Line, Tier, unprompted
from assistant.core.wording import listed, upper_first
from assistant.table.handlers.manners import meaning, recap
from assistant.table.records import Action, Pending, Place, Step
from assistant.table.roll_call import KEY, Party, RollCall
from assistant.table.sitting import Rerun, Result, Sitting

HUMAN_DM = {"dm": "human"}


@dataclass(frozen=True)
class Wish:
    """What was asked for at launch."""

    game: str | None = None
    players: tuple[str, ...] = ()
    rules: Rules = field(default_factory=dict)
    seed: int | None = None
    new: bool = False
    reopen: int | None = None  # the number of an earlier game
    offer: bool = False  # ask before resuming


def arrive(sitting: Sitting, wish: Wish) -> Result | Rerun:
    """Resume the table's unfinished game, or else begin the one wished for."""
    if wish.reopen is not None:
        places = {place.number: place for place in sitting.journal.places()}
        if wish.reopen not in places:
            raise Refusal(f"this table has no game {wish.reopen}; see eggkeeper tables")
        sitting = sitting.at(places[wish.reopen]).with_desk(questions=(), threads={})
    if sitting.step and not wish.new and (wish.reopen or not sitting.view.over):
        return _resume(sitting, wish)
    if wish.game:
        house_rules(sitting.games[wish.game](), wish.rules)
    elif wish.rules:
        raise Refusal("--rule needs a game, as in: eggkeeper play gungyria --rule failure=rescue")
    slots = {
        "game": wish.game,
        "players": wish.players,
        "rules": wish.rules,
        "seed": wish.seed,
        "afresh": wish.new,
    }
    sitting = sitting.with_desk(questions=()).with_people(phones=Phones())
    return Rerun(sitting, Action(Command("new_game", slots)))


def offer_to_resume(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    if host.confirm("resume", f"Resume {_description(sitting)}? Yes or no."):
        return Result(sitting, recap(sitting))
    return Rerun(sitting, Action(Command("new_game", {"afresh": True})))


def new_game(sitting: Sitting, command: Command, host: Host) -> Result:
    slots = command.slots
    if not slots.get("afresh") and not _may_set_aside(sitting, host):
        return sitting.says("We play on.")
    name, quick = slots.get("game"), bool(slots.get("quick"))
    if not name and quick and "game" not in host.answers:
        name = next(iter(sitting.games))
    if not name:
        titles = {make().title: name for name, make in sitting.games.items()}
        prompt = f'Which game: {listed(titles, "or")}? Or say "quick start", or "help".'
        name = titles[host.choose("game", prompt, list(titles))]
    game = sitting.games[name]()
    party = Party(tuple(slots.get("players", ())))
    party = party if party.players else _party(sitting, command, host, game.title)
    seed = randbits(SEED_BITS) if slots.get("seed") is None else slots["seed"]
    sequel = not slots.get("afresh") and sitting.view.game == name
    rules, news = dict(slots.get("rules", {})), ""
    if party.dm and HUMAN_DM["dm"] in game.house_rules.get("dm", ()):
        rules, news = rules | HUMAN_DM, f"{party.dm} is the DM."
    elif party.dm:
        news = f'{party.dm} has no hero. To give them one, say "add a player".'
    begun = _begin(sitting, name, party.players, rules, seed, sequel, quick=quick)
    return replace(begun, reply=(Line(news, Tier.PROMPT), *begun.reply)) if news else begun


def play_again(sitting: Sitting, command: Command, host: Host) -> Result:
    place, view = sitting.place, sitting.view
    if not has_begun(sitting):
        return Result(sitting, (Line("A new game has just begun."), *recap(sitting)))
    if not _may_set_aside(sitting, host):
        return sitting.says("We play on.")
    seed = host.random("again").getrandbits(SEED_BITS)  # as secret, or repeatable, as the last
    return _begin(sitting, place.game, view.players, view.rules, seed, sequel=True)


def checked_rule(sitting: Sitting, command: Command, host: Host) -> Command:
    known, slots = sitting.game.house_rules, command.slots
    owners = (rule for rule in known if slots.get("value") in known[rule])
    rule = slots.get("rule") or next(owners, None)
    rule = rule or host.choose("rule", f"Which rule: {listed(known, 'or')}?", list(known))
    value = slots.get("value", "")
    if rule in known and not value:
        value = host.choose("value", upper_first(f"{listed(known[rule], 'or')}?"), known[rule])
    house_rules(sitting.game, {rule: value})
    return command.amended(rule=rule, value=value)


def read_rules(sitting: Sitting, command: Command, host: Host) -> Result:
    known, rules = sitting.game.house_rules, sitting.view.rules
    if not known:
        return sitting.says("This game has no house rules.")
    if (rule := command.slots.get("rule", "")) in known:
        return sitting.says(
            f"{rule.title()} is {rules[rule]}.", meaning(sitting.game.glossary, rule)
        )
    chosen = listed(f"{rule} is set to {value}" for rule, value in rules.items())
    return sitting.says(
        upper_first(f"{chosen}."), f'To hear more, ask "what is {next(iter(known))}".'
    )


def _resume(sitting: Sitting, wish: Wish) -> Result | Rerun:
    opening = sitting.at(replace(sitting.place, depth=0))  # the same command line always resumes
    conflict = _conflict(wish, sitting.view) and _conflict(wish, opening.view)
    if wish.seed not in (None, sitting.place.seed):
        conflict = conflict or "the seed"
    if conflict:
        raise Refusal(
            f"{conflict} conflicts with the unfinished game on table {sitting.journal.name} "
            f"({_description(sitting)}); add --new to begin another and keep that one"
        )
    sitting = sitting.without(*filter(_leads_elsewhere, sitting.desk.questions))
    if wish.offer and not sitting.desk.questions:
        return Rerun(sitting, Action(Command("offer_to_resume")))
    return Result(
        sitting, (Line(f"Back to {_description(sitting)}.", Tier.PROMPT), *recap(sitting))
    )


def _leads_elsewhere(pending: Pending) -> bool:
    """Whether a question is about another game than this one, which the launch has settled."""
    command = pending.action.command
    return command.intent in ("offer_to_resume", "new_game") and not command.slots.get("again")


def _conflict(wish: Wish, view: View) -> str:
    if wish.game not in (None, view.game):
        return f"the game {wish.game}"
    if wish.players and [*map(str.casefold, wish.players)] != [*map(str.casefold, view.players)]:
        return "the list of players"
    differing = (rule for rule, value in wish.rules.items() if view.rules.get(rule) != value)
    return next((f"the rule {rule}" for rule in differing), "")


def _party(sitting: Sitting, command: Command, host: Host, title: str) -> Party:
    seated, named = sitting.view.players, any(key.startswith(KEY) for key in host.answers)
    may_stay = seated and not named and not command.slots.get("again")
    if may_stay and host.confirm("same", f"With {listed(seated)} again? Yes or no."):
        return Party(seated)
    if command.slots.get("quick") and not named:
        return Party(RollCall(host).numbered(f"{title}, then. "))
    return RollCall(host).party()


def has_begun(sitting: Sitting) -> bool:
    return bool(sitting.state != sitting.at(replace(sitting.place, depth=0)).state)


def _may_set_aside(sitting: Sitting, host: Host) -> bool:
    in_play = sitting.step and has_begun(sitting) and not sitting.view.outcome
    prompt = f"Set this game aside, unfinished? Say {sitting.settings.address}, yes, or no."
    return not in_play or host.confirm("set aside", prompt, destructive=True)


def _begin(
    sitting: Sitting,
    name: str,
    players: tuple[str, ...],
    rules: Rules,
    seed: int,
    sequel: bool,
    *,
    quick: bool = False,
) -> Result:
    game = sitting.games[name]()
    previous = sitting.state if sequel and sitting.view.outcome else None
    turn = game.begin(players, house_rules(game, rules), Host(seed), previous)
    if quick:
        with suppress(Refusal):  # a game may have nothing to skip
            started = game.play(turn.state, Command("quick_start"), Host(seed))
            turn = replace(started, reply=(*unprompted(turn.reply), *started.reply))
    place = Place(len(sitting.journal.places()) + 1, name, seed, date.today().isoformat())
    sitting = sitting.with_desk(place=place, questions=(), threads={})
    return Result(replace(sitting, step=Step(turn.state, turn.reply)), turn.reply)


def _description(sitting: Sitting) -> str:
    return f"{sitting.game.title}, with {listed(sitting.view.players)}"
