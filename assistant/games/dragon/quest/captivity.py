"""Into a dungeon and out again. What happens inside is the `dungeon` package's business."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import counted, filled, listed
from assistant.games.dragon import dungeon
from assistant.games.dragon.content import tale
from assistant.games.dragon.dungeon import Dungeon
from assistant.games.dragon.quest import purse
from assistant.games.dragon.quest.guide import prompt
from assistant.games.dragon.state import Quest, Sources, after, then, told
from assistant.games.dragon.words import pick

WAIT = 3  # days, for a party that gives up


def imprison(quest: Quest, sources: Sources, *, mountain: bool = False) -> Turn[Quest]:
    """This follows other news, so the room waits for a look around."""
    if quest.delve:
        return told(quest, "It is the one that you were in.", prompt(quest))
    turn = _enter(quest, _drawn(quest, sources, mountain))
    heading, opening, *_room = turn.reply
    return told(turn.state, heading, opening, Line('Say "look around".', Tier.PROMPT))


def start_dungeon(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    wanted = command.slots.get("dungeon")
    restarts = quest.delve and wanted == quest.delve.dungeon.name
    if not (
        quest.may_drop_fight(sources.host) and (restarts or quest.may_drop_dungeon(sources.host))
    ):
        return told(quest, prompt(quest))
    if not wanted:
        return _begin(quest, _drawn(quest, sources, bool(command.slots.get("mountain"))))
    dungeons = sources.library.dungeons()
    by_name = {each.title: each for each in dungeons} | {each.name: each for each in dungeons}
    names = [each.name for each in dungeons]
    name = wanted if wanted in by_name else pick(wanted, names) or pick(wanted, by_name)
    if name is None:
        question = f"No dungeon is called that. Which one: {listed(names, 'or')}?"
        name = sources.host.choose("dungeon", question, names)
    return _begin(quest, by_name[name])


def list_dungeons(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    names = [each.name for each in sources.library.dungeons()]
    how = f'Say, for one, "start the dungeon {names[0]}".'
    return told(quest, Line(f"The dungeons: {listed(names)}. {how}", Tier.PROMPT))


def move(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    assert quest.delve
    if command.intent == "give_up" and quest.keeper_is_dm:
        wait = f"Give up, and wait {counted(WAIT, 'day')} to be let out?"
        sources.host.confirm("dungeon/give up", wait)  # the dungeon's own question, with its price
    turn = dungeon.play(quest.delve, command, sources.host)
    if not turn.state.escaped:
        return Turn(replace(quest, delve=turn.state), turn.reply)
    waited = after(turn.reply, purse.lose_days(quest, WAIT * turn.state.gave_up))
    return then(waited, lambda quest: release(quest, sources))


def release(quest: Quest, sources: Sources) -> Turn[Quest]:
    assert quest.delve
    free = replace(quest, delve=None)
    if not quest.keeper_is_dm:
        return told(free, prompt(free))
    if not quest.delve.dungeon.mountain:
        return told(free, "You find the road north again.", prompt(free))
    landing = sources.host.random("landing").choice(tale.LANDINGS)
    new_map = Line(filled(tale.NEW_MAP, dragon=quest.dragon)), Line(purse.time_left(quest), tale="")
    return told(free, landing, *new_map * (not quest.clues), prompt(free))


def _drawn(quest: Quest, sources: Sources, mountain: bool) -> Dungeon:
    choices = [each for each in sources.library.dungeons() if each.mountain == mountain]
    return quest.draw(choices, sources.host)


def _begin(quest: Quest, chosen: Dungeon) -> Turn[Quest]:
    turn = _enter(quest, chosen)
    heading, *scene = turn.reply
    return told(turn.state, heading, f"You begin {chosen.title}.", *scene)


def _enter(quest: Quest, chosen: Dungeon) -> Turn[Quest]:
    turn = dungeon.enter(chosen)
    inside = replace(quest.called_off(), stage="road", delve=turn.state)
    return Turn(inside.having_seen(chosen.name), turn.reply)
