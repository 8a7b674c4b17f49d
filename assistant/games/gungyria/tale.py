"""Keeper's share of the storytelling. The house rule `prompts` turns most of it off."""

from dataclasses import replace

from assistant.core.host import Host
from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import filled, upper_first
from assistant.games.gungyria import content
from assistant.games.gungyria.content import Part
from assistant.games.gungyria.state import KEEPER, Scene, State

_RECALLED = 25  # words of a description: the hatching may recall eight of them


def part_of(state: State, owner: str) -> Part | None:
    """What is written for a threat, unless its player has given it a nature of their own."""
    threat = state.threats[owner]
    written = {name.casefold(): part for name, part in content.PARTS.items()}
    return None if threat.nature else written.get(str(threat.name).casefold())


def setting_out(state: State, host: Host) -> tuple[State, Reply]:
    """A word on the quest, if the table has had none."""
    if state.quest or not state.prompted:
        return state, ()
    quest = state.unseen(content.QUESTS, host.random("quest"))
    return replace(state.having_seen(quest), quest=quest), (Line(quest, Tier.COLOUR),)


def staged(state: State, scene: Scene, host: Host) -> tuple[State, Reply]:
    """The threat, what is happening and something to act; then the hero, and a question."""
    hero, threat = state.heroes[scene.hero], state.threats[scene.owner]
    called, random = state.called(scene.hero), host.random(f"staging/{len(state.seen)}")
    nature = [_colour(upper_first(threat.nature))] * bool(threat.nature)
    skills = _colour(f"{called} is {hero.skills[0].title()}, then {hero.skills[1].title()}.", "")
    entrance = [skills, *[_colour(upper_first(hero.look), "")] * bool(hero.look)]
    if not state.prompted:
        return state, (*nature, *entrance)
    part = part_of(state, scene.owner) or Part(
        "", state.unseen(content.SITUATIONS, random), state.unseen(content.CUES, random), ""
    )
    question = hero.question or state.unseen(content.QUESTIONS, random)
    situation = _colour(filled(part.situation, threat=threat.name, hero=called))
    cue = [_colour(part.line)] * bool(part.line)
    if scene.owner in state.players:
        cue = [_colour(f"{scene.owner}, as the threat, {part.cue}", "")]
    asked = [_colour(f"{called}, before it begins: {question}", "")]
    if not set(content.QUESTIONS) & set(state.seen):
        how = 'To keep it, say "my answer is". Then act the scene out, and roll a skill.'
        asked.append(Line(how, Tier.PROMPT))
    state = state.having_seen(part.situation, part.cue, question, str(threat.name))
    return state.with_hero(scene.hero, question=question), (
        *nature,
        situation,
        *cue,
        *entrance,
        *asked,
    )


def scars(state: State) -> list[str]:
    """What each scene did to the shell."""
    told = []
    for hero in state.heroes.values():
        if hero.faced is not None and (hero.hits or hero.damage):
            part = part_of(state, hero.faced)
            mark = f"{part.mark if part else content.MARKS[min(hero.hits, 3) - 1]}."
            told.append(f"From {state.threats[hero.faced].name}: {_brief(hero.damage) or mark}")
    return told


def hatching(state: State) -> Reply:
    if not state.prompted:
        return ()
    told = ["The shell shows its journey.", *scars(state)]
    if not told[1:]:
        told = ["There is not a mark on the shell."] * (not state.hits)
    return tuple(Line(text, Tier.COLOUR) for text in told)


def reminder(state: State, player: str) -> Reply:
    """A hero's answer, to build the epilogue on."""
    hero = state.heroes[player]
    text = f'I asked {state.called(player)}, {hero.question} "{upper_first(_brief(hero.answer))}"'
    return (Line(text, Tier.COLOUR, tale=""),) * (bool(hero.answer) and state.prompted)


def last_time(previous: State) -> Reply:
    fate = "cracked" if previous.cracked else "came safely home"
    born = next((hero.epilogue for hero in previous.heroes.values() if hero.epilogue), "")
    legend = f' They still say: "{upper_first(_brief(born))}"' * bool(born)
    return (Line(f"Last time, an age ago, the egg {fate}.{legend}", Tier.COLOUR),)


def portrait(state: State, player: str) -> str:
    hero = state.heroes[player]
    who = f"{player} plays {hero.name}," if hero.name else f"{player} is"
    skills = ", then ".join(skill.title() for skill in hero.skills) or "not ranked yet"
    return f"{who} {'who is ' * bool(hero.name)}{skills}. {upper_first(hero.look)}".strip()


def menace(state: State, owner: str) -> str:
    threat, part = state.threats[owner], part_of(state, owner)
    if not threat.name:
        return f"{owner} has no threat yet."
    nature = upper_first(part.nature if part else threat.nature)
    return f"{'Keeper' if owner == KEEPER else owner} plays {threat.name}. {nature}".strip()


def _colour(text: str, tale: str | None = None) -> Line:
    return Line(text, Tier.COLOUR, tale)


def _brief(text: str) -> str:
    words = text.split()
    return text if len(words) <= _RECALLED else f"{' '.join(words[:_RECALLED])}\u2026"
