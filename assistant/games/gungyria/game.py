"""Egg of Gungyria as the table sees it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Literal

from assistant.core.balance import DIFFICULTIES, lopsided
from assistant.core.command import Command
from assistant.core.dice import Pool, Roll
from assistant.core.errors import Refusal
from assistant.core.game import Idea, Ranking, Rules, Turn, View
from assistant.core.host import Host
from assistant.core.move import Move
from assistant.core.reply import Line, Reply, Tier
from assistant.core.screen import Button, Legend
from assistant.core.wording import listed
from assistant.games.gungyria import (
    content,
    narration,
    odds,
    scenes,
    screen,
    setup,
    storytelling,
    tale,
)
from assistant.games.gungyria.moves import fitting
from assistant.games.gungyria.rules import Rank, Skill, rank_of
from assistant.games.gungyria.secrecy import secrecy_of
from assistant.games.gungyria.state import Hero, Scene, State, Threat


def tell_odds(state: State, command: Command, host: Host) -> Turn[State]:
    if state.cracked or state.ended:
        return Turn(state, (Line(f"Nothing is left to chance. {narration.egg(state)}"),))
    lines = []
    scene, asked = state.open_scene, command.slots.get("skill")
    if asked and not scene and state.waiting and state.heroes[state.waiting[0]].skills:
        scene = Scene(state.waiting[0], state.opponent(state.waiting[0]))
        lines.append(Line(f"For {scene.hero}, next:"))
    if scene:
        for skill in [Skill(asked)] if asked else state.untried(scene):
            rank = rank_of(skill, state.heroes[scene.hero].skills)
            against = Skill(command.slots.get("against", skill))
            prospects = odds.prospects(rank, against, state.threats.get(scene.owner, Threat()))
            lines.append(narration.roll_odds(skill, *prospects))
    return Turn(state, (*lines, *narration.win_odds(odds.win_from(state))))


MOVES: Mapping[str, Callable[[State, Command, Host], Turn[State]]] = {
    "rank_skills": setup.rank_skills,
    "name_threat": setup.name_threat,
    "set_stack": setup.set_stack,
    "keep_stack": setup.keep_stack,
    "deal_stack": setup.deal_stack,
    "show_stack": setup.show_stack,
    "join": setup.join,
    "leave": setup.leave,
    "rename": setup.rename,
    "set_rule": setup.set_rule,
    "quick_start": scenes.quick_start,
    "next": scenes.move_on,
    "pick_scene": scenes.pick_scene,
    "skip_scene": scenes.skip_scene,
    "go_to_ending": scenes.go_to_ending,
    "roll_skill": scenes.roll_skill,
    "set_hits": scenes.set_hits,
    "describe": storytelling.describe,
    "recall": storytelling.recall,
    "name_hero": storytelling.name_hero,
    "reveal_stacks": scenes.reveal_stacks,
    "odds": tell_odds,
}
REPORTS: Mapping[str, Callable[[State], Reply]] = {
    "egg_status": narration.egg_status,
    "party_status": narration.party_status,
    "whose_turn": narration.what_now,
}
_FLOURISHES = ("name my hero", "describe my look", "describe the quest")
HOUSE_RULES = {"failure": ("retry", "rescue"), "difficulty": DIFFICULTIES, "prompts": ("on", "off")}


class Gungyria:
    name = "gungyria"
    title = "Egg of Gungyria"
    state_type = State
    house_rules: Mapping[str, tuple[str, ...]] = HOUSE_RULES
    glossary: Mapping[str, str] = narration.GLOSSARY
    secret_intents = frozenset({"set_stack"})

    def begin(
        self, players: tuple[str, ...], rules: Rules, host: Host, previous: State | None
    ) -> Turn[State]:
        heroes, threats = dict.fromkeys(players, Hero()), dict.fromkeys(players, Threat())
        state = State(players, heroes, threats, rules, odds.limit(len(players), rules))
        state = replace(state, seen=previous.seen if previous else ())
        reply = (
            Line(f"{self.title}, with {listed(players)}.", tale=""),
            *(tale.last_time(previous) if previous else ()),
            Line(content.PREMISE, Tier.COLOUR),
            *(lopsided(odds.win_from(state)) if rules["difficulty"] == "written" else ()),
            Line('Say "quick start", "how do we play" or "describe the quest".', Tier.PROMPT),
            *narration.what_now(state),
        )
        return Turn(state, reply)

    def play(self, state: State, command: Command, host: Host) -> Turn[State]:
        if named := [p for p in state.players if state.called(p) == command.slots.get("hero")]:
            command = command.amended(player=named[0])
        if command.intent in REPORTS:
            return Turn(state, REPORTS[command.intent](state))
        if command.intent not in MOVES:
            raise Refusal(f"That is not part of {self.title}. Ask what can we say.")
        return MOVES[command.intent](state, command, host)

    def view(self, state: State) -> View:
        return View(
            game=self.name,
            phase=state.phase,
            outcome=_outcome(state),
            over=state.phase == "over",
            players=state.players,
            up=state.up,
            rules={rule: state.rules.get(rule, values[0]) for rule, values in HOUSE_RULES.items()},
            offers=_offers(state),
            facts=_facts(state),
            words={
                "hero": tuple(hero.name for hero in state.heroes.values() if hero.name),
                "menace": tuple(each.name for each in state.threats.values() if each.name),
            },
            improvises=_idea(state),
            secrecy=None if state.revealed else secrecy_of(state),
        )

    def moves(self, state: State) -> tuple[Move, ...]:
        return fitting(state)

    def buttons(self, state: State, seat: str | None) -> Iterator[Button]:
        return screen.buttons(state, seat)

    def legend(self, key: str, pool: Pool, roll: Roll) -> Legend:
        return screen.legend(roll)

    def secret(self, state: State, seat: str) -> Mapping[str, Any]:
        if seat not in state.players:
            return {}
        threat = state.threats[seat]
        fixed = threat.shown or state.ended
        ranking = Ranking(
            title=f"Secret stack of {threat.name or 'your threat'}",
            options=tuple(Skill),
            ranks=tuple(rank.name.title() for rank in Rank),
            order=threat.stack,
            prompt="" if fixed else "Which skill does it resist best?",
            intent="set_stack",
            slot="skills",
        )
        return {"ranking": ranking}

    def recap(self, state: State) -> Reply:
        return (Line(narration.egg(state)), *narration.what_now(state))

    def cast(self, state: State) -> tuple[str, ...]:
        return narration.cast(state)

    def odds(self, players: int, rules: Rules) -> Mapping[str, float]:
        hits, limit = odds.fresh_hits(players, rules["failure"]), odds.limit(players, rules)
        mean = sum(taken * chance for taken, chance in hits.items())
        return {"win": odds.survival(hits, limit), "limit": limit, "mean_hits": mean}


def _outcome(state: State) -> Literal["won", "lost"] | None:
    if state.cracked:
        return "lost"
    return "won" if state.ended else None


def _offers(state: State) -> tuple[str, ...]:
    if state.phase == "setup":
        parts = state.unchosen(state.up) if state.up else []
        return ("quick start", *(narration.SETUP_SENTENCES[part] for part in parts), *_FLOURISHES)
    if state.open_scene:
        rolls = (f"roll {skill}" for skill in state.untried(state.open_scene))
        hero = state.heroes[state.open_scene.hero]
        answer = ("dictate my answer",) * bool(hero.question and not hero.answer)
        return (*rolls, "what are the odds", *answer)
    if state.phase == "scene":
        other = "go to the ending" if state.cracked else "egg status"
        return ("next scene" if state.waiting else "next", "describe the damage", other)
    if state.phase == "epilogue":
        return ("next", "dictate my epilogue", "reveal the stacks")
    return ("play again", "reveal the stacks", "quit")


def _idea(state: State) -> Idea | None:
    """Keeper has just invited some words, so stray ones are likely those."""
    if state.phase == "setup" and state.up and state.unchosen(state.up)[0] == "threat":
        return Idea(f"Is that {state.up}'s threat?", Command("name_threat"), "threat")
    if state.phase == "scene" and not state.open_scene:
        return Idea("Keep that as the damage?", Command("describe", {"subject": "damage"}))
    if state.phase == "epilogue":
        epilogue = Command("describe", {"subject": "epilogue"})
        return Idea(f"Keep that as {state.next_teller or state.up}'s epilogue?", epilogue)
    return None


def _facts(state: State) -> dict[str, Any]:
    scene = state.scene
    facts: dict[str, Any] = {
        "egg": {"hits": state.hits, "limit": state.limit},
        "scene": scene
        and {
            "hero": scene.hero,
            "threat": narration.threat_name(state, scene.owner),
            "played_by": narration.played_by(state, scene),
            "tried": scene.tried,
            "finished": scene.finished,
        },
        "heroes": {
            player: {
                "skills": state.heroes[player].skills or None,
                "threat": state.threats[player].name,
                "stack": state.threats[player].keeping,
            }
            for player in state.players
        },
    }
    if state.revealed:
        threats = state.threats.items()
        facts["stacks"] = {owner or "Keeper": each.stack for owner, each in threats if each.stack}
    return facts
