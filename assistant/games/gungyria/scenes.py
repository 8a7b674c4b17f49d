"""Playing the scenes, from the first roll to the last epilogue."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.question import Awaited, Question
from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import counted, listed
from assistant.games.gungyria import narration, rules, setup, tale
from assistant.games.gungyria.rules import Rank, Skill, Stack, Verdict, rank_of
from assistant.games.gungyria.state import Scene, State

MAX_HITS = 99


def quick_start(state: State, command: Command, host: Host) -> Turn[State]:
    if state.phase != "setup":
        raise _not_now("The game has already begun.", state)
    return move_on(state, command, host)


def move_on(state: State, command: Command, host: Host) -> Turn[State]:
    if state.phase == "over":
        raise _not_now("", state)
    if state.phase == "epilogue":
        rest = tuple(each for each in state.epilogues[1:] if not state.heroes[each].epilogue)
        state = replace(state, epilogues=rest, phase="epilogue" if rest else "over")
        return Turn(state, narration.call_for_an_epilogue(state))
    if state.open_scene and not state.cracked:
        raise Refusal(
            f"{state.up}'s scene is not settled. "
            f"Roll {narration.either(state.untried(state.open_scene))}, or skip this scene."
        )
    state = state.with_scene_closed()
    return _scene_for(state, state.waiting[0], host) if state.waiting else _ending(state)


def pick_scene(state: State, command: Command, host: Host) -> Turn[State]:
    if state.ended or not state.waiting:
        raise _not_now("No scenes are left.", state)
    if state.open_scene and state.open_scene.tried:
        raise Refusal(f"{state.up}'s scene is under way. Finish it, or skip this scene.")
    if state.open_scene:
        host.permit(state.up)
    player = command.player or host.choose("player", "Whose scene?", state.waiting)
    if player not in state.waiting:
        raise Refusal(f"{player} has had a scene. Still to play: {listed(state.waiting)}.")
    return _scene_for(state, player, host)


def skip_scene(state: State, command: Command, host: Host) -> Turn[State]:
    skipped = _open_scene(state)
    host.permit(skipped.hero)
    turn = move_on(state.with_scene_closed(), command, host)
    return Turn(turn.state, (Line(f"{skipped.hero}'s scene is skipped."), *turn.reply))


def go_to_ending(state: State, command: Command, host: Host) -> Turn[State]:
    if state.ended:
        raise _not_now("This is the ending.", state)
    if state.waiting and not state.cracked:
        host.permit(None)
    return _ending(state)


def roll_skill(state: State, command: Command, host: Host) -> Turn[State]:
    scene = _open_scene(state)
    if command.player not in (None, scene.hero):
        raise Refusal(f"This is {scene.hero}'s scene, not {command.player}'s.")
    untried = state.untried(scene)
    options = [skill for skill in Skill if skill in untried]
    which = f"{narration.either(options)}?"
    skill = Skill(command.slots.get("skill") or host.choose("skill", which, options, scene.hero))
    if skill not in untried:
        raise Refusal(f"{scene.hero} has tried {skill.title()}. Try {narration.either(untried)}.")
    against = Skill(command.slots["against"]) if "against" in command.slots else None
    who = narration.attempt(scene.hero, skill, against)

    resisting = against or skill
    threat_rank = _threat_rank(state, scene, resisting, who, host)
    pool = rules.pool(scene.hero, rank_of(skill, state.heroes[scene.hero].skills), threat_rank)
    moment = f"scene/{scene.hero}/try {len(scene.tried)}"
    secret = len(_ranks(state.threats[scene.owner].possible_stacks, resisting)) > 1
    leak = narration.given_away(scene.hero, skill, resisting) if secret else ""
    shown = {**state.threats[scene.owner].shown, resisting: threat_rank}
    after = state.with_threat(scene.owner, shown=shown)
    host.announce(after)  # naming the pool shows the rank, and so fixes the stack
    verdict = Verdict(host.roll(moment, pool, f"{who} {narration.dice_due(pool)}", leak))

    tried = (*scene.tried, skill)
    after = replace(after, hits=state.hits + verdict.hits, scene=replace(scene, tried=tried))
    cost = state.heroes[scene.hero].hits + verdict.hits
    after = after.with_hero(scene.hero, faced=scene.owner, hits=cost)
    if verdict.neutralized or after.cracked or len(tried) >= rules.tries(state.rules["failure"]):
        after = after.with_scene_closed()
    return Turn(after, narration.rolled(state, after, scene, who, verdict))


def set_hits(state: State, command: Command, host: Host) -> Turn[State]:
    host.permit(None)
    hits = command.slots.get("hits")
    if state.cracked or state.ended:
        raise Refusal("The egg's fate is final. Only undo can change it.")
    if hits is None or not 0 <= hits <= MAX_HITS:
        raise Refusal(f"The egg can have 0 to {MAX_HITS} hits. Say, set the hits to three.")
    state = replace(state, hits=hits)
    if state.cracked and state.open_scene and state.open_scene.tried:
        state = state.with_scene_closed()
    return Turn(
        state,
        (Line(f"Overruled: the egg has taken {counted(hits, 'hit')}."), Line(narration.egg(state))),
    )


def reveal_stacks(state: State, command: Command, host: Host) -> Turn[State]:
    if not state.ended:
        raise Refusal("The stacks stay secret until the ending.")
    told = narration.stacks(state) or ("No threat had a stack.",)
    return Turn(replace(state, revealed=True), tuple(Line(each, Tier.PROMPT) for each in told))


def _threat_rank(state: State, scene: Scene, skill: Skill, who: str, host: Host) -> Rank:
    """From the stack, or from its owner's head if what has been shown leaves any doubt."""
    threat = state.threats[scene.owner]
    ranks = _ranks([threat.stack] if threat.stack else threat.possible_stacks, skill)
    if len(ranks) == 1:
        return ranks[0]
    names = [rank.name.lower() for rank in ranks]
    prompt = f"{who} {scene.owner}, is your threat's {skill.title()} {listed(names, 'or')}?"
    question = Question(Awaited.CHOICE, prompt, tuple(names), of=scene.owner, mid_roll=True)
    return Rank[str(host.ask(f"rank/{scene.owner}/{skill}", question)).upper()]


def _ranks(stacks: list[Stack], skill: Skill) -> list[Rank]:
    return sorted({rank_of(skill, stack) for stack in stacks})


def _scene_for(state: State, hero: str, host: Host) -> Turn[State]:
    opening: Reply = ()
    if state.phase == "setup":
        state, quest = tale.setting_out(state, host)
        opening = (*quest, Line(narration.egg(state), Tier.PROMPT))
    scene = Scene(hero, state.opponent(hero))
    state = replace(setup.dealt(state, host), phase="scene", scene=scene)
    state, staging = tale.staged(state, scene, host)
    return Turn(state, (*opening, *narration.scene_opened(state, scene), *staging))


def _ending(state: State) -> Turn[State]:
    state = replace(state, phase="epilogue", scene=None, epilogues=state.players)
    return Turn(state, narration.ending(state))


def _open_scene(state: State) -> Scene:
    if state.phase == "setup":
        raise Refusal("The game has not begun. Say quick start.")
    if not state.open_scene:
        raise _not_now("The scenes are over." if state.ended else "That scene is finished.", state)
    return state.open_scene


def _not_now(reason: str, state: State) -> Refusal:
    return Refusal(f"{reason} {narration.what_now(state)[0].text}".strip())
