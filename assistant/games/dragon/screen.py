"""The game's buttons for one page, and the words beside its dice."""

from collections.abc import Iterator, Sequence

from assistant.core.dice import Pool, Roll
from assistant.core.move import Move
from assistant.core.screen import MORE, Blank, Button, Legend, folded
from assistant.games.dragon.combat.fights import hurt_friends
from assistant.games.dragon.combat.rules import DRAGON, HERO_DICE, Fight, Stroke, judge
from assistant.games.dragon.dungeon import Delve
from assistant.games.dragon.moves import fitting
from assistant.games.dragon.quest.guide import phase
from assistant.games.dragon.state import Quest


def buttons(quest: Quest, seat: str | None) -> Iterator[Button]:
    worded = [move for move in fitting(quest) if move.wordings and not move.hidden]
    if quest.delve and not quest.fight:
        yield from _in_a_dungeon(quest.delve, worded)
    elif quest.outcome:
        yield from _at_the_end(quest)
    elif quest.fight:
        yield from _in_a_fight(quest, quest.fight, seat)
    else:
        yield from _on_the_way(quest, worded, seat)
    if phase(quest) == "crossroads":
        yield Button("read the clues", "read_entries", {"book": "clues"})
        yield Button("next", "next", folder=MORE)
    yield from folded(MORE, _any_time(quest, seat))


def legend(key: str, pool: Pool, roll: Roll) -> Legend | None:
    if not key.startswith("fight "):
        return None
    stroke = Stroke(key.split("/")[2])
    if stroke is Stroke.BREATH:
        return Legend("breath", str(roll.total))
    titles = {Stroke.RIPOSTE: DRAGON.weapon if roll.by == DRAGON.name else f"{roll.by} hits back"}
    grade = judge(pool.size, roll.total).name.lower()
    return Legend(titles.get(stroke, roll.by), f"{roll.total}, {grade}")


def _in_a_fight(quest: Quest, fight: Fight, seat: str | None) -> Iterator[Button]:
    waiting = fight.waiting(quest.party)
    if not seat or seat in waiting:
        for foe in fight.standing:
            yield Button(f"attack {foe}", "attack", {"target": foe.name}, primary=True)
        if not seat and waiting[1:]:
            yield Button("everyone attacks", "attack", {"who": "everyone"})
        yield Button("pass", "pass")
        if hurt_friends(quest, quest.hero(seat)):
            teamwork = quest.house_rules["teamwork"] == "on"
            yield Button("help a friend", "aid", folder="" if teamwork else MORE)
    yield Button("we flee", "flee")
    yield Button("what are the odds", "odds")
    if quest.keeper_is_dm:
        yield Button("talk to her", "talk", folder=MORE)
    if not seat:
        yield Button("end the fight", "end_fight", folder=MORE * quest.keeper_is_dm)
        yield Button("a foe joins the fight", "add_foe", folder=MORE)
        yield Button("we surrender", "surrender", folder=MORE)


def _in_a_dungeon(delve: Delve, worded: Sequence[Move]) -> Iterator[Button]:
    """Every move that the author calls obvious, whether or not it would work just now."""
    yield from (Button.of(move) for move in worded if move.intent == "dungeon_move")
    yield from (Button(f"go {way}", "go", {"direction": way}) for way in delve.exits)
    if "repeat the riddle" in delve.offers:
        yield Button("give our answer", "answer", primary=True)
        yield Button("repeat the riddle", "look", {"about": "riddle"})
        yield Button("mark the riddle solved", "mark_solved", {"part": "riddle"}, folder=MORE)
    yield Button("look around", "look")
    yield from (Button.of(move, "look at") for move in worded if move.intent == "look")
    yield Button("give us a hint", "hint")
    yield Button("we give up", "give_up", folder=MORE)
    yield Button("start the puzzle over", "restart_dungeon", folder=MORE)
    yield Button("mark the puzzle solved", "mark_solved", folder=MORE)


def _on_the_way(quest: Quest, worded: Sequence[Move], seat: str | None) -> Iterator[Button]:
    now, met = phase(quest), quest.encounter
    conscious = not seat or quest.party[seat] > 0
    if met and conscious:
        yield from (Button.of(move) for move in worded if "approach" in move.slots)
        yield Button("try my own idea", "attempt")
        yield Button(f"attack {met.foe}", "attack")
    if met:
        yield Button(f"talk to {met.foe}", "talk")
    if met or (quest.keeper_is_dm and now != "crossroads"):
        yield Button("next", "next", primary=not met)
    if now == "tavern":
        yield Button("talk to Olaf", "talk")
    yield Button("choose my kit", "choose_kit", folder=MORE * (now != "tavern"))
    for move in worded:
        if move.intent == "travel" and now in ("road", "crossroads"):
            yield Button.of(move, "" if now == "crossroads" else "travel")
        elif move.intent == "talk" and now in ("tavern", "encounter"):
            yield Button.of(move, "ask")
    if any(dice < HERO_DICE for dice in quest.party.values()):
        yield Button("we rest", "rest")
    if quest.keeper_is_dm:
        yield Button("read the map", "read_map", folder=MORE * (now in ("tavern", "encounter")))
        yield Button("look around", "look", folder=MORE)
        yield Button("give us a hint", "hint", folder=MORE)
    if conscious:
        yield Button("try my own idea", "attempt", folder=MORE * quest.keeper_is_dm)
    if not seat:
        yield from folded(MORE if quest.keeper_is_dm else "DM", _the_dms(quest))


def _the_dms(quest: Quest) -> Iterator[Button]:
    if not quest.keeper_is_dm:
        yield Button("suggest an encounter", "suggest_encounter")
        yield Button("run that one", "run_encounter")
        yield Button("start a fight", "start_fight")
    yield Button("start a fight with the dragon", "start_fight", {"foe": DRAGON.name})
    yield Button("start a dungeon", "start_dungeon")
    yield Button("skip to the lair", "enter_lair")


def _at_the_end(quest: Quest) -> Iterator[Button]:
    over = quest.stage == "over"
    if not over:
        yield Button("next", "next", primary=True)
    if quest.stage == "market":
        yield Button("we keep the egg", "keep_egg")
    epilogue = {"subject": "epilogue"}
    yield Button("dictate my epilogue", "describe", epilogue, folder=MORE * (not over))


def _any_time(quest: Quest, seat: str | None) -> Iterator[Button]:
    yield Button("party status", "party_status")
    yield Button("read our sheets", "read_sheet", {"who": "everyone"})
    if quest.clues:
        yield Button("read the clues", "read_entries", {"book": "clues"})
    if quest.notes:
        yield Button("read the notes", "read_entries", {"book": "notes"})
    yield Button("make a note", "add_entry", {"book": "notes"})
    if quest.keeper_is_dm:
        yield Button("how do we stand", "read_ties")
    if not seat:
        blanks = Blank.among("Whose dice?", "player", quest.party), Blank("How many?", slot="dice")
        yield Button("set a hero's dice", "set_dice", blanks=blanks, says="set {} to {} dice")
