"""How Keeper puts a game of Gungyria into words."""

from collections.abc import Iterable

from assistant.core.balance import EXPLAINED
from assistant.core.dice import Pool
from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import counted, faces, listed, number, percent, upper_first
from assistant.games.gungyria import tale
from assistant.games.gungyria.rules import Skill, Stack, Verdict
from assistant.games.gungyria.state import Scene, State

SETUP_SENTENCES = {
    "skills": "my skills are smart, strong, social",
    "threat": "name my threat",
    "stack": "keep my stack in my head",
}
_SETUP_PROMPTS = {
    "skills": "{}, rank your skills, best first, like: " + SETUP_SENTENCES["skills"] + ".",
    "threat": "{}, name a threat, like: my threat is the Toll King.",
    "stack": "{}, its skills are secret. Say set my stack to type them unseen, "
    "keep my stack in my head, or deal my stack.",
}

_MEANS = {Skill.STRONG: "strength", Skill.SMART: "cunning", Skill.SOCIAL: "persuasion"}

GLOSSARY = {
    "": "A story game, in which you bring a precious egg home without cracking it. "
    "Each hero acts out one scene against another player's threat, then rolls Strong, Smart or "
    "Social to overcome it. Poor rolls put hits on the egg. If it gets home whole, you win.",
    "stack": "A threat's stack is its secret ranking of Strong, Smart and Social. "
    "Its top skill adds two dark dice to a roll, its middle one, and its bottom none.",
    "threat": "Each player makes a threat: a person, a group or a force of nature. "
    "You play yours in the scene of the hero seated before you.",
    "skill strong smart social hero rank": "A hero ranks Strong, Smart and Social. "
    "The best rolls two light dice, the middle one light, and the worst one dark.",
    "neutral succe": "Neutralized means the hero beat the threat, with a four or more.",
    "light dark dice die roll": "The highest die decides. A six succeeds; four or five succeeds, "
    "but the egg takes a hit; less fails, and it takes two. A dark die costs one more.",
    "hit crack win lose damage limit": "Hits are damage to your egg. "
    "You win if it is still uncracked after everyone's scene.",
    "scene": "In a scene, a hero and a threat act out their meeting, until the hero rolls.",
    "epilogue ending": "At the end, each player tells of one thing that comes out of the egg.",
    "failure retry rescue": "Failure can be retry, where a hero who fails must try another skill; "
    "or rescue, where the party steps in at once.",
    "prompt": "Prompts can be on, where I set each scene, ask each hero a question and recall the "
    "damage; or off, where the storytelling is all yours.",
    "difficulty gentle fair grim written": EXPLAINED,
}


def either(skills: Iterable[Skill]) -> str:
    return listed((skill.title() for skill in skills), "or")


def ranking(stack: Stack) -> str:
    return ", then ".join(skill.title() for skill in stack)


def threat_name(state: State, owner: str) -> str:
    return state.threats[owner].name or f"{owner}'s threat"


def played_by(state: State, scene: Scene) -> str:
    return scene.owner if scene.owner in state.players else "Keeper"


def egg(state: State) -> str:
    """Counts down rather than giving a fraction, because "eight" and "egg" blur by ear."""
    if state.cracked:
        return "The egg is cracked."
    if state.ended:
        return "The egg is safely home."
    left = state.limit - state.hits
    count = f"{number(left)} more" if state.hits else counted(left, "hit")
    return upper_first(f"{count} crack{'s' if left == 1 else ''} the egg.")


def egg_status(state: State) -> Reply:
    status = f"{upper_first(counted(state.hits, 'hit'))} so far. {egg(state)}"
    if state.phase == "scene" and not state.waiting and not state.cracked:
        status += ' But every scene is played, so you have won. Say "next" for the ending.'
    return (Line(status),)


def facing(state: State, scene: Scene) -> str:
    threat = threat_name(state, scene.owner)
    name = state.heroes[scene.hero].name
    hero = f"{scene.hero}, as {name}," if name else scene.hero
    return f"{hero} faces {threat}, played by {played_by(state, scene)}."


def scene_opened(state: State, scene: Scene) -> Reply:
    called, threat = state.called(scene.hero), threat_name(state, scene.owner)
    return (
        Line(f"{called} and {threat}", Tier.HEADING),
        Line(facing(state, scene), tale=f"{called} faces {threat}."),
        Line("Act the scene out. When the hero uses a skill on the threat, roll it.", Tier.RULE),
    )


def attempt(hero: str, skill: Skill, against: Skill | None) -> str:
    return f"{hero}, {skill.title()}{f' against {against.title()}' if against else ''}."


def given_away(hero: str, skill: Skill, resisting: Skill) -> str:
    return (
        f"{hero}'s {skill.title()} is unspent, "
        f"but the dice I named gave away where the threat ranks {resisting.title()}."
    )


def dice_due(pool: Pool) -> str:
    counts = {"light": pool.light, "dark": pool.dark}
    return f"Roll {listed(f'{number(n)} {colour}' for colour, n in counts.items() if n)}."


def rolled(before: State, after: State, scene: Scene, who: str, verdict: Verdict) -> Reply:
    """Who acted, the outcome, its cost and the new total, in that order."""
    deciding = f"{'Dark' if verdict.highest_is_dark else 'Light'} {number(verdict.highest)}"
    twice = " more than once" if verdict.several_dark_sixes else ""
    outcome = "neutralized" if verdict.neutralized else "failed"
    cracks = after.cracked and not before.cracked
    lines = [
        Line(
            f"{who} {deciding}{twice}: {outcome}, {counted(verdict.hits, 'hit')}.",
            tale=_as_a_tale(after, verdict),
        ),
        Line("The egg cracks!") if cracks else Line(egg(after), tale=""),
        Line(_every_die(verdict), Tier.DETAIL),
        Line(_reason(verdict), Tier.RULE),
    ]
    if after.open_scene:
        return (*lines, Line(f"Try {either(after.untried(after.open_scene))}.", Tier.PROMPT))
    if not verdict.neutralized:
        lines.append(Line("The party fends the threat off."))
    if after.heroes[scene.hero].hits:
        teller = scene.owner if scene.owner in after.players else scene.hero
        lines.append(Line(f"{teller}, describe the damage.", Tier.PROMPT))
    return tuple(lines)


def _as_a_tale(state: State, verdict: Verdict) -> str:
    assert state.scene
    deed = f"{state.called(state.scene.hero)} tries {_MEANS[state.scene.tried[-1]]}"
    if not verdict.neutralized:
        return f"{deed}, and fails, and the egg suffers for it."
    return f"{deed}, and wins through, {'but the egg is hurt' if verdict.hits else 'cleanly'}."


def _every_die(verdict: Verdict) -> str:
    dice = {"Light": verdict.roll.light, "Dark": verdict.roll.dark}
    return " ".join(f"{colour}: {faces(shown)}." for colour, shown in dice.items() if shown)


def _reason(verdict: Verdict) -> str:
    base = (
        "A six neutralizes the threat at no cost.",
        "A four or five neutralizes the threat for one hit.",
        "Three or less fails, for two hits.",
    )[verdict.base_hits]
    dark = " It is dark, or tied with a dark die: one more hit." * verdict.highest_is_dark
    sixes = " Two or more dark sixes add another." * verdict.several_dark_sixes
    return f"The highest die decides. {base}{dark}{sixes}"


def ending(state: State) -> Reply:
    news = (
        "The cracked egg breaks open, and a worse age crawls out."
        if state.cracked
        else "The egg comes safely home, is kept warm, and hatches. You win!"
    )
    heading = Line("The ending", Tier.HEADING)
    return (heading, *tale.hatching(state), Line(news), *call_for_an_epilogue(state))


def call_for_an_epilogue(state: State) -> Reply:
    return (*(tale.reminder(state, state.up) if state.up else ()), *what_now(state))


def what_now(state: State) -> Reply:
    """Whom the table is waiting for, and for what."""
    if state.phase == "setup":
        prompt = "Everyone is ready. Say next scene to begin."
        if state.up:
            prompt = _SETUP_PROMPTS[state.unchosen(state.up)[0]].format(state.up)
    elif state.open_scene:
        scene = state.open_scene
        prompt = f"{facing(state, scene)} Roll {either(state.untried(scene))}."
    elif state.phase == "scene":
        following = f"{state.waiting[0]}'s scene" if state.waiting else "the ending"
        prompt = f"Say next for {following}."
    elif state.phase == "epilogue" and state.up != state.next_teller:
        prompt = f"Say next {f'for {state.next_teller}' if state.next_teller else 'to finish'}."
    elif state.phase == "epilogue":
        thing = (
            "one terrible thing born of the egg"
            if state.cracked
            else "how something from the egg makes the world better"
        )
        prompt = f"{state.up}, tell us {thing}. Then say next."
    else:
        prompt = "The game is over. You can reveal the stacks, play again, or quit."
    return (Line(prompt, Tier.PROMPT),)


def hero(state: State, player: str) -> str:
    skills = state.heroes[player].skills
    return f"{player} is {ranking(skills)}." if skills else f"{player} has not ranked any skills."


def party_status(state: State) -> Reply:
    if state.phase == "setup":
        return (Line("You are making heroes and threats.", Tier.PROMPT), *what_now(state))
    waiting = () if state.ended else state.waiting
    return (
        *egg_status(state),
        Line(f"Scenes to play: {listed(waiting) or 'none'}."),
        *(Line(hero(state, player)) for player in state.players),
    )


def roll_odds(skill: Skill, neutralize: float, hits: float) -> Line:
    return Line(
        f"{skill.title()} works {percent(neutralize)} of the time, costing {hits:.1f} hits."
    )


def win_odds(win: float) -> Reply:
    return (
        Line(f"The egg's chance of getting home is {percent(win)}."),
        Line("Hits are averages. Odds use only what the dice have shown of a stack.", Tier.RULE),
    )


def stacks(state: State) -> tuple[str, ...]:
    return tuple(
        f"The stack of {threat_name(state, owner)} was {ranking(threat.stack)}."
        if threat.stack
        else f"Only {owner} knows the stack of {threat_name(state, owner)}."
        for owner, threat in state.threats.items()
        if threat.keeping != "unset"
    )


def cast(state: State) -> tuple[str, ...]:
    heroes = (tale.portrait(state, player) for player in state.heroes)
    threats = (tale.menace(state, owner) for owner, each in state.threats.items() if each.name)
    secrets = stacks(state) if state.revealed or state.phase == "over" else ()
    return (*heroes, *threats, *secrets)
