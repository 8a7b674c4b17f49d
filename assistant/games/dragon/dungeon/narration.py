"""What Keeper says about a dungeon, around the author's own words."""

from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import listed, stopped, upper_first
from assistant.games.dragon.dungeon.delve import Delve
from assistant.games.dragon.dungeon.format import CARRIED
from assistant.games.dragon.dungeon.machine import Machine, Outcome
from assistant.games.dragon.dungeon.world import Position, World, the

RESCUE = "Much later, somebody leaves a door open, and you slink out."
MOUNTAIN_RESCUE = "The mountain tires of you. There is a flash, and the cave is gone."


def lines(world: World, position: Position, *texts: str, tier: Tier = Tier.RESULT) -> Reply:
    filled = (upper_first(world.fill(text, position)) for text in texts if text)
    return tuple(Line(stopped(text), tier) for text in filled)


def room(machine: Machine, position: Position) -> Reply:
    """All that a look around shows."""
    world = machine.world
    here = world.dungeon.rooms[position[0]]
    reply = lines(world, position, here.text) + status(world, position)
    if loose := world.portables(position, position[0]):
        reply += (Line(f"You could take {listed(map(the, loose))}.", Tier.PROMPT),)
    if here.exits:
        ways = "Exits" if len(here.exits) > 1 else "Exit"
        reply += (Line(f"{ways}: {listed(here.exits)}.", Tier.PROMPT),)
    return reply + riddle(machine, position)


def status(world: World, position: Position) -> Reply:
    return aside(lines(world, position, world.dungeon.rooms[position[0]].status))


def riddle(machine: Machine, position: Position) -> Reply:
    name = machine.open_riddle(position)
    if name is None:
        return ()
    world = machine.world
    reply = lines(world, position, world.dungeon.riddles[name].question)
    if name == next(iter(world.dungeon.riddles)):
        reply += (Line('Begin with "our answer is".', Tier.PROMPT),)
    return reply


def thing(world: World, position: Position, name: str) -> Reply:
    text = world.dungeon.things[name].text
    state = position[world.slots[name]] if name in world.slots else ""
    if not isinstance(text, str):
        text = text.get(state, "")
    if not text and state and not world.dungeon.things[name].portable:
        text = f"{the(name)}: {{{name}}}"
    return lines(world, position, text or f"You see nothing more about {the(name)}.")


def happened(machine: Machine, before: Position, outcome: Outcome) -> Reply:
    """The author's words for an action, and then whatever is new."""
    world, now = machine.world, outcome.position
    reply = tuple(line for rule, then in outcome.fired for line in lines(world, then, rule.text))
    if now[0] not in world.dungeon.rooms:
        return reply + lines(world, now, world.dungeon.ending)
    if now[0] != before[0]:
        return reply + room(machine, now)
    if status(world, now) != status(world, before):
        reply += status(world, now)
    if machine.open_riddle(now) != machine.open_riddle(before):
        reply += riddle(machine, now)
    return reply


def carrying(world: World, position: Position) -> Reply:
    items = listed(map(the, world.portables(position, CARRIED)))
    return (Line(f"You carry {items or 'nothing of use in here'}.", Tier.PROMPT),)


def recap(delve: Delve) -> Reply:
    """Where things stand, in a breath."""
    title = delve.dungeon.title
    if delve.escaped:
        return (Line(f"You are out of {title}.", Tier.PROMPT),)
    machine = Machine(delve.dungeon)
    reply = (Line(f"{title}: you are in {the(delve.place)}."),)
    told = reply + status(machine.world, delve.position) + riddle(machine, delve.position)
    return aside(told) + (carrying(machine.world, delve.position) if delve.items else ())


def aside(reply: Reply) -> Reply:
    """Said, but kept out of the evening's story."""
    return tuple(Line(line.text, Tier.PROMPT) for line in reply)
