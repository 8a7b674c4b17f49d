"""Making heroes and threats, and changing who plays and by what rules."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.question import Awaited, Question
from assistant.core.reply import Line, Tier
from assistant.core.wording import listed
from assistant.games.gungyria import narration, odds
from assistant.games.gungyria.content import PARTS
from assistant.games.gungyria.rules import Skill, Stack
from assistant.games.gungyria.state import State, Threat

MAX_THREAT_NAME = 80


def rank_skills(state: State, command: Command, host: Host) -> Turn[State]:
    player = _maker(state, command, host, "skills")
    if state.open_scene and state.open_scene.tried and state.up == player:
        raise Refusal(f"{player} has rolled in this scene, so the skills stand. Undo goes back.")
    named = list(command.slots.get("skills", ()))
    while len(named) < 2:
        left = [skill for skill in Skill if skill not in named]
        prompt = f"{player}, your {'next ' * len(named)}best skill: {narration.either(left)}?"
        named.append(host.choose(f"skill {len(named)}", prompt, left, player))
    state = state.with_hero(player, skills=_stack(named))
    hero = state.heroes[player]
    lacking = [
        say
        for say, has in (("name my hero", hero.name), ("describe my look", hero.look))
        if not has
    ]
    return made(state, narration.hero(state, player), by=player, offers=lacking)


def name_threat(state: State, command: Command, host: Host) -> Turn[State]:
    name = command.slots.get("threat")
    mended = _namesake(state, name) if name and not command.player else None
    player = mended or _maker(state, command, host, "threat")
    name = name or host.dictate("name", f"{player}, name your threat.", player)
    if len(name) > MAX_THREAT_NAME:
        raise Refusal(f"A threat's name can have up to {MAX_THREAT_NAME} characters.")
    name = name.rstrip(". ")
    offers = ["describe my threat"] * (not state.threats[player].nature)
    state = state.with_threat(player, name=name)
    return made(state, f"{player}'s threat is {name}.", by=player, offers=offers)


def set_stack(state: State, command: Command, host: Host) -> Turn[State]:
    owner = _stack_owner(state, command, host)
    prompt = f"{owner}, type your threat's skills, best first; they will not show."
    question = Question(Awaited.SECRET, f"{prompt} Or say never mind.", of=owner)
    order = command.slots.get("skills") or str(host.ask("stack", question)).split(",")
    state = state.with_threat(owner, keeping="set", stack=_stack(order))
    return made(state, f"{owner}'s stack is set.", by=owner)


def keep_stack(state: State, command: Command, host: Host) -> Turn[State]:
    owner = _stack_owner(state, command, host)
    state = state.with_threat(owner, keeping="head", stack=())
    return made(
        state, f"{owner} keeps the stack in mind. I will ask when a roll needs it.", by=owner
    )


def deal_stack(state: State, command: Command, host: Host) -> Turn[State]:
    owner = _stack_owner(state, command, host)
    return made(
        _with_dealt_stack(state, owner, host), f"{owner}'s stack is dealt in secret.", by=owner
    )


def show_stack(state: State, command: Command, host: Host) -> Turn[State]:
    raise Refusal(
        "Not with everyone here. A player's own phone shows their stack, "
        "and you can reveal the stacks at the end."
    )


def dealt(state: State, host: Host) -> State:
    """The same game with everything that nobody has chosen left to chance."""
    for player in state.players:
        if not state.heroes[player].skills:
            skills = host.random(f"skills/{player}").sample(list(Skill), len(Skill))
            state = state.with_hero(player, skills=tuple(skills))
        owner = state.opponent(player)
        threat = state.threats.get(owner, Threat())
        if not threat.name:
            taken = {other.name for other in state.threats.values()}
            names = [name for name in PARTS if name not in taken] or list(PARTS)
            name = state.unseen(names, host.random(f"threat/{owner}"))
            state = state.with_threat(owner, name=name)
        if threat.keeping == "unset":
            state = _with_dealt_stack(state, owner, host)
    return state


def join(state: State, command: Command, host: Host) -> Turn[State]:
    if state.phase == "over":
        raise Refusal("This game is over. Say play again, and then add them.")
    player = command.slots["player"]
    state = replace(state, players=(*state.players, player)).with_hero(player).with_threat(player)
    if state.ended:
        return Turn(
            replace(state, epilogues=(*state.epilogues, player)),
            (Line(f"{player} joins, in time for an epilogue."),),
        )
    if not state.cracked:
        state = replace(state, limit=max(state.limit, odds.limit(len(state.heroes), state.rules)))
    return made(state, f"{player} joins.", narration.egg(state))


def leave(state: State, command: Command, host: Host) -> Turn[State]:
    player = command.slots["player"]
    was_up = state.up == player
    if state.open_scene and was_up:
        state = state.with_scene_closed()
    if state.threats[player].keeping == "head":
        state = _with_dealt_stack(state, player, host)
    state = replace(
        state,
        players=tuple(other for other in state.players if other != player),
        epilogues=tuple(other for other in state.epilogues if other != player),
    )
    if state.ended and not state.epilogues:
        state = replace(state, phase="over")
    return Turn(state, (Line(f"{player} leaves."), *(narration.what_now(state) if was_up else ())))


def rename(state: State, command: Command, host: Host) -> Turn[State]:
    old, new = command.slots["player"], command.slots["name"]
    if new in state.heroes:
        raise Refusal(f"{new} has already played in this game.")
    return made(state.with_name(old, new), f"{old} is now {new}.")


def set_rule(state: State, command: Command, host: Host) -> Turn[State]:
    rule, value = command.slots["rule"], command.slots["value"]
    state = replace(state, rules={**state.rules, rule: value})
    if not state.cracked and not state.ended and rule != "prompts":
        state = replace(state, limit=odds.limit(len(state.heroes), state.rules))
        if state.cracked:
            raise Refusal("That would crack the egg at once. Set the hits lower first.")
    news = [f"{rule.title()} set to {value}.", *[narration.egg(state)] * (rule != "prompts")]
    return Turn(state, tuple(Line(text, tale="") for text in news))


def whose(state: State, command: Command, host: Host, part: str = "") -> str:
    """The player named, else the one called. In a scene that is the hero, who has no threat."""
    called = state.up if state.phase == "setup" or part in ("", "skills") else None
    alone = state.players[0] if len(state.players) == 1 else None
    known = command.player or called or alone
    return known or host.choose("player", "For which player?", state.players)


def _maker(state: State, command: Command, host: Host, part: str) -> str:
    """When the player who is called has that part already, "my" may be the next one speaking."""
    player = whose(state, command, host, part)
    lacking = [each for each in state.players if part in state.unchosen(each)]
    if command.player or state.phase != "setup" or player in lacking or not lacking:
        return player
    either = [player, *lacking]
    return host.choose("maker", f"For {listed(either, 'or')}?", either)


def _namesake(state: State, name: str) -> str | None:
    """Whose threat a name respells, unless the player who is called has been asked for one."""
    if state.up and state.unchosen(state.up)[:1] == ["threat"]:
        return None
    owners = {str(state.threats[player].name).casefold(): player for player in state.players}
    return next(
        (owners[near] for near in get_close_matches(name.casefold(), owners, 1, 0.85)), None
    )


def _stack_owner(state: State, command: Command, host: Host) -> str:
    owner = whose(state, command, host, "stack")
    host.permit(owner)
    if state.threats[owner].shown or state.ended:
        raise Refusal(f"{owner}'s threat has been in play, so its stack is fixed.")
    return owner


def _with_dealt_stack(state: State, owner: str, host: Host) -> State:
    stack = host.random(f"stack/{owner}").choice(state.threats[owner].possible_stacks)
    return state.with_threat(owner, keeping="dealt", stack=stack)


def _stack(named: Sequence[str]) -> Stack:
    """Two skills imply the third."""
    if len(set(named)) != len(named) or len(named) < 2:
        raise Refusal("Name two or three different skills, best first.")
    return (*map(Skill, named), *(skill for skill in Skill if skill not in named))


def made(
    state: State, *news: str, by: str | None = None, offers: Sequence[str] = ()
) -> Turn[State]:
    """The story leaves this news out, since it opens with the cast."""
    lines = [Line(text, tale="") for text in news]
    if state.phase != "setup":
        return Turn(state, tuple(lines))
    if offers and state.prompted:
        quoted = listed((f'"{sentence}"' for sentence in offers), "or")
        lines.append(Line(f"If you like, say {quoted}.", Tier.PROMPT))
    state = replace(state, last_maker=by or state.last_maker)
    return Turn(state, (*lines, *narration.what_now(state)))
