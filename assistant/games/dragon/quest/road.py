"""Keeper as DM: from the tavern, up the road north, to the lair and home again."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import counted, filled, listed
from assistant.games.dragon.combat import fights, narration, openings, pools
from assistant.games.dragon.combat.rules import DRAGON
from assistant.games.dragon.content import tale
from assistant.games.dragon.content.format import Encounter
from assistant.games.dragon.quest import clues, homecoming, kit, purse, ties
from assistant.games.dragon.quest.guide import has_clue_to_tell, onward, phase, prompt, recap
from assistant.games.dragon.quest.trail import MEANINGS
from assistant.games.dragon.state import Quest, Sources, after, then, told
from assistant.games.dragon.words import pick

WRONG_TURN = 2  # days
_WALK = Line("You walk on.", tale="")


def require_keeper(quest: Quest) -> None:
    if not quest.keeper_is_dm:
        raise Refusal(
            'The story is up to your DM. I can "suggest an encounter", '
            '"start a fight with the dragon" or "skip to the lair".'
        )


def quick_start(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if phase(quest) != "tavern":
        raise Refusal(f"The quest is already under way. {prompt(quest).text}")
    quest = replace(quest, stage="road")
    story = ["You are on the road north."]
    if quest.keeper_is_dm:
        spare = counted(max(0, quest.days_to_spare), "day")
        directions = filled(tale.DIRECTIONS, dragon=quest.dragon, spare=spare)
        story = [tale.DAWN, directions, *kit.carried(quest, *quest.party)]
    return told(quest, Line("The road north", Tier.HEADING), *story, prompt(quest))


def walk_on(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """Whatever comes next. Its first line says only what was done, since an undo repeats it."""
    if has_clue_to_tell(quest):
        recalled = told(replace(quest, untold=""), "You think back.", f"A clue: {quest.untold}")
        return onward(recalled)
    match phase(quest):
        case "fight" | "lair":
            raise Refusal(f'The fight is not over. {quest.up} is up: say "attack" or "pass".')
        case "dungeon":
            raise Refusal('First get out. Say "look around", "give us a hint" or "we give up".')
        case "over":
            raise Refusal(f"That was the end. {prompt(quest).text}")
        case "tavern":
            return quick_start(quest, command, sources)
        case "market":
            return homecoming.sell(quest, sources)
        case "settling":
            return homecoming.settle_up(quest)
        case "crossroads":
            return travel(quest, Command("travel"), sources)
    if quest.encounter:
        parting = [Line(f"You leave {quest.encounter.foe}.", tale=""), Line(quest.encounter.leave)]
        return onward(after(parting, clues.close(quest)))
    require_keeper(quest)
    if tie := ties.due(quest):
        return onward(after([_WALK], ties.come_back(quest, tie)))
    if quest.trail.ambush_due:
        omen = tale.AMBUSHES[quest.dragons % len(tale.AMBUSHES)]
        ambush = openings.opening(openings.engage(quest, DRAGON))
        return after([Line("Ambush", Tier.HEADING), _WALK, omen], ambush)
    return _meet(quest, sources)


def flee(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if phase(quest) == "encounter":
        return walk_on(quest, command, sources)
    if not quest.fight:
        raise Refusal(f"There is nothing to flee from. {prompt(quest).text}")
    return fights.flee(quest, command, sources)


def go(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    direction = command.slots.get("direction", "north")
    if direction == "north":
        return walk_on(quest, command, sources)
    if direction == "back" and (quest.fight or quest.encounter):
        return flee(quest, command, sources)
    _require_peace(quest)
    detour = f"You go {direction} for a bit. It has no dragons in it, so you turn north again."
    return told(quest, Line(detour, Tier.PROMPT), prompt(quest))


def travel(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """Stake the journey on one place of the map, with every clue in hand or not."""
    _require_peace(quest)
    trail = quest.trail
    places = {place.name: place for place in trail.places}
    name = pick(command.slots.get("lair", ""), places)
    if name is None:
        question = f"{' '.join(map(str, trail.places))} In which does she nest?"
        name = sources.host.choose("lair", question, list(places))
    if command.slots.get("unsure") and not sources.host.confirm("set off", f"Go to the {name}?"):
        return told(quest, Line("You stay on the road.", Tier.PROMPT), prompt(quest))
    place, quest = places[name], replace(quest, days=quest.days + 1)
    journey = f"You travel to the {name}."
    if place == trail.lair:
        lair = openings.engage(quest, DRAGON, lair=True)
        heading, *waking = openings.opening(lair).reply
        return told(lair, heading, journey, place.arrival, *waking)
    news = "No dragon, no egg, and you have woken the tenant."
    missed = [MEANINGS[trait] for trait in trail.against(place)]
    lesson = [f"Your clues said somewhere {listed(missed)}."] * bool(missed)
    quest = clues.pocket(quest) if quest.encounter else quest
    late = purse.lose_days(replace(quest, trail=quest.trail.without(place)), WRONG_TURN)
    turn = then(late, lambda quest: openings.opening(openings.engage(quest, place.tenant)))
    return after([Line(f"The {name}", Tier.HEADING), journey, news, *lesson], turn)


def answer(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """Outside a dungeon, the one riddle is where she nests."""
    if place := quest.trail.named(command.slots.get("text", "")):
        return travel(quest, command.amended(lair=place.name), sources)
    raise Refusal(f"Nothing here is waiting for that answer. {prompt(quest).text}")


def read_map(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    require_keeper(quest)
    name = pick(command.slots.get("lair", ""), [place.name for place in quest.trail.places])
    places = [place for place in quest.trail.places if name in (None, place.name)]
    return told(quest, *(Line(str(place), Tier.PROMPT) for place in places))


def look(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if phase(quest) == "crossroads":
        return read_map(quest, command, sources)
    scenes = {"tavern": tale.TAVERN_IN_FULL, "road": tale.ROAD} if quest.keeper_is_dm else {}
    if quest.encounter:
        scenes["encounter"] = quest.encounter.intro
    if scene := scenes.get(phase(quest)):
        return told(quest, Line(scene, Tier.PROMPT), prompt(quest))
    return Turn(quest, recap(quest))


def hint(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if quest.fight or quest.outcome:
        return Turn(quest, recap(quest))
    if not quest.encounter:
        require_keeper(quest)
    if quest.encounter:
        ideas = listed((approach.idea for approach in quest.encounter.approaches), "or")
        advice = f"You might try to {ideas}. Any idea of your own will do as well."
    elif known := [MEANINGS[trait] for trait in quest.trail.known]:
        advice = f'The clues point to somewhere {listed(known)}. Say "read the map" to compare.'
    else:
        advice = f"Everyone on the road knows one thing about her lair. {prompt(quest).text}"
    return told(quest, Line(advice, Tier.PROMPT))


def suggest_encounter(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """For the DM to run or not: it only counts as seen."""
    encounter = quest.draw(sources.library.encounters(), sources.host)
    foe = encounter.foe
    size = narration.dice(pools.foe_pool(foe.might, len(quest.party), quest.rules))
    ideas = listed((f"{a.idea} ({a.difficulty})" for a in encounter.approaches), "or")
    return told(
        replace(quest.having_seen(encounter.name), suggested=encounter.name),
        Line(encounter.intro, Tier.PROMPT),
        Line(
            f'In a fight, give {foe} {size}. To have me play it, say "run that one".', Tier.PROMPT
        ),
        Line(f"{encounter.talk} The party might {ideas}.", Tier.DETAIL),
    )


def run_encounter(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if quest.fight or quest.delve or quest.encounter:
        raise Refusal(f"One thing at a time. {prompt(quest).text}")
    suggested = [each for each in sources.library.encounters() if each.name == quest.suggested]
    if not suggested:
        raise Refusal('First say "suggest an encounter".')
    return _begin(replace(quest, stage="road", suggested=None), suggested[0])


def _require_peace(quest: Quest) -> None:
    if quest.fight:
        raise Refusal(f"The fight is not over. {quest.up} is up.")
    require_keeper(quest)


def _meet(quest: Quest, sources: Sources) -> Turn[Quest]:
    """Someone who knows what the party does not."""
    useful = [e for e in sources.library.encounters() if quest.trail.unknown & set(e.clue.texts)]
    return _begin(quest, quest.draw(useful, sources.host))


def _begin(quest: Quest, encounter: Encounter) -> Turn[Quest]:
    met = replace(quest.having_seen(encounter.name), encounter=encounter, days=quest.days + 1)
    how = [Line('Say "we try to", and any idea.', Tier.PROMPT)] * (
        not quest.deeds and not quest.clues
    )
    heading = Line(encounter.title, Tier.HEADING)
    return told(met, heading, _WALK, encounter.intro, prompt(met), *how)
