"""The table's own words: taking them down, and reading them back. They change no rule."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.reply import Line, Tier
from assistant.core.wording import listed, printable, stopped, upper_first
from assistant.games.gungyria import content, narration, setup, tale
from assistant.games.gungyria.state import State

MAX_NAME = 40
_TOPICS = {
    "look": "{}'s look",
    "threat": "{}'s threat",
    "damage": "The damage",
    "epilogue": "{}'s epilogue",
    "quest": "The quest",
    "answer": "{}'s answer",
}


def name_hero(state: State, command: Command, host: Host) -> Turn[State]:
    player = _maker(state, command, host, "name")
    name = command.slots.get("name") or host.dictate("name", f"{player}, name your hero.", player)
    name = upper_first(printable(name).strip(" .!"))
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(f"A hero's name can have up to {MAX_NAME} characters.")
    return setup.made(state.with_hero(player, name=name), f"{player}'s hero is {name}.")


def describe(state: State, command: Command, host: Host) -> Turn[State]:
    subject = command.slots.get("subject") or host.choose(
        "subject", "A look, a threat, the damage, an epilogue or the quest?", list(_TOPICS)
    )
    player = _teller(state, command, host, subject)
    topic = _TOPICS[subject].format(player)
    asked = None if subject in ("damage", "quest") else player
    text = stopped(command.slots.get("text") or host.dictate("text", f"{topic}: go ahead.", asked))
    state, told = _kept(replace(state, described=state.described + 1), subject, player, text)
    goes_on = state.phase in ("setup", "epilogue") or (subject == "damage" and not state.open_scene)
    return Turn(state, (Line(f"{topic}: {text}", tale=told), *narration.what_now(state) * goes_on))


def recall(state: State, command: Command, host: Host) -> Turn[State]:
    match command.slots.get("subject"):
        case "quest":
            told = [state.quest or 'Nobody has said yet. Say "describe the quest".']
        case "hero":
            player = command.player or state.up
            told = [tale.portrait(state, each) for each in ([player] if player else state.players)]
        case "threat":
            told = [tale.menace(state, owner) for owner in _threats(state, command)]
        case "damage":
            told = [narration.egg(state), *tale.scars(state)]
        case _:
            told = [content.PREMISE]
    return Turn(state, tuple(Line(text, Tier.PROMPT) for text in told))


def _threats(state: State, command: Command) -> list[str]:
    """The owners of those asked about."""
    name = command.slots.get("threat", "").casefold()
    named = [
        who for who, each in state.threats.items() if name and name in str(each.name).casefold()
    ]
    owner = command.slots.get("player", state.scene.owner if state.scene else None)
    return named or (list(state.players) if owner not in state.threats else [owner])


def _teller(state: State, command: Command, host: Host, subject: str) -> str:
    """Whom the words are about."""
    if subject in ("look", "threat"):
        return _maker(state, command, host, subject)
    if subject == "epilogue":
        if not state.ended:
            raise Refusal(f"Epilogues come at the end. {narration.what_now(state)[0].text}")
        return command.player or state.next_teller or setup.whose(state, command, host)
    if subject == "quest":
        return ""
    hurt = [player for player, hero in state.heroes.items() if hero.hits]
    if subject == "damage" and hurt and not (state.scene and state.scene.hero in hurt):
        return hurt[-1]
    if subject == "answer" and command.player and state.heroes[command.player].question:
        return command.player
    if not state.scene or (subject == "answer" and not state.heroes[state.scene.hero].question):
        raise Refusal(f"That belongs in a scene. {narration.what_now(state)[0].text}")
    return state.scene.hero


def _maker(state: State, command: Command, host: Host, part: str) -> str:
    """Someone who has just finished setting up may be adding to it, though another is called."""
    last, up = state.last_maker, state.up
    if not command.player and state.phase == "setup" and last in state.players and last != up:
        hero, threat = state.heroes[last], state.threats[last]
        if not {"name": hero.name, "look": hero.look, "threat": threat.nature}[part]:
            if not up or part == "threat" or not {"name", "text"} & set(command.slots):
                return last
            return host.choose("player", f"For {listed([last, up], 'or')}?", [last, up])
    return setup.whose(state, command, host, "threat" if part == "threat" else "")


def _kept(state: State, subject: str, player: str, text: str) -> tuple[State, str]:
    """The state with the words in it, and how the story gives them."""
    match subject:
        case "look":
            return state.with_hero(player, look=text), ""
        case "threat":
            return state.with_threat(player, nature=text), ""
        case "quest":
            return replace(state, quest=text), upper_first(text)
        case "damage":
            damage = f"{state.heroes[player].damage} {upper_first(text)}".strip()
            return state.with_hero(player, damage=damage), upper_first(text)
        case "answer":
            asked = f"{state.called(player)}, {state.heroes[player].question}"
            return state.with_hero(player, answer=text), f'{asked} "{upper_first(text)}"'
    if player == state.next_teller:
        state = replace(state, epilogues=state.epilogues[state.epilogues.index(player) :])
    return state.with_hero(player, epilogue=text), f'{player}: "{upper_first(text)}"'
