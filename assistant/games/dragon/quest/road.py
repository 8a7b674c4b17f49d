"""Keeper as DM: from the tavern, up the road north, to the lair and home again."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import counted, listed
from assistant.games.dragon.combat import endings, fights, narration, pools
from assistant.games.dragon.combat.rules import DRAGON
from assistant.games.dragon.content import tale
from assistant.games.dragon.quest.guide import has_clue_to_tell, phase, prompt, recap
from assistant.games.dragon.quest.trail import MEANINGS
from assistant.games.dragon.state import Quest, Sources, after, told
from assistant.games.dragon.words import pick

EGG_PRICE = 500  # for each hero
BILL, INTEREST = 40, 15  # and so much a day
_WALK = "You walk on."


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
    story = [tale.DAWN, tale.DIRECTIONS] if quest.keeper_is_dm else ["You are on the road north."]
    return told(quest, Line("The road north", Tier.HEADING), *story, prompt(quest))


def walk_on(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """Whatever comes next. Its first line says only what was done, since an undo repeats it."""
    if has_clue_to_tell(quest):
        recalled = told(replace(quest, untold=""), "You think back.", f"A clue: {quest.untold}")
        return endings.onward(recalled)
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
            return _sell(quest, sources)
        case "settling":
            return _settle_up(quest)
        case "crossroads":
            return travel(quest, Command("travel"), sources)
    require_keeper(quest)
    if quest.encounter:
        parting = [f"You leave {quest.encounter.foe}.", quest.encounter.leave]
        return endings.onward(after(parting, endings.clue(quest)))
    if quest.trail.ambush_due:
        omen = sources.host.random("ambush").choice(tale.AMBUSHES)
        ambush = fights.opening(fights.engage(quest, DRAGON))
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
    place, quest = places[name], replace(quest, days=quest.days + 1)
    journey = f"You travel to the {name}."
    if place == trail.lair:
        heading, *waking = fights.opening(lair := fights.engage(quest, DRAGON, lair=True)).reply
        return told(lair, heading, journey, place.arrival, *waking)
    news = "No dragon, no egg, and you have woken the tenant."
    missed = [MEANINGS[trait] for trait in trail.against(place)]
    lesson = [f"Your clues said somewhere {listed(missed)}."] * bool(missed)
    quest = endings.pocket_clue(quest) if quest.encounter else quest
    wiser = fights.engage(replace(quest, trail=quest.trail.without(place)), place.tenant)
    heading = Line(f"The {name}", Tier.HEADING)
    return after([heading, journey, news, *lesson], fights.opening(wiser))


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
        quest.having_seen(encounter.name),
        Line(encounter.intro, Tier.PROMPT),
        Line(f"In a fight, give {foe} {size}.", Tier.PROMPT),
        Line(f"{encounter.talk} The party might {ideas}.", Tier.DETAIL),
    )


def _require_peace(quest: Quest) -> None:
    if quest.fight:
        raise Refusal(f"The fight is not over. {quest.up} is up.")
    require_keeper(quest)


def _meet(quest: Quest, sources: Sources) -> Turn[Quest]:
    """Someone who knows what the party does not."""
    useful = [e for e in sources.library.encounters() if quest.trail.unknown & set(e.clue.texts)]
    encounter = quest.draw(useful, sources.host)
    met = replace(quest.having_seen(encounter.name), encounter=encounter, days=quest.days + 1)
    how = [Line('Say "we try to", and any idea.', Tier.PROMPT)] * (
        not quest.deeds and not quest.clues
    )
    heading = Line(encounter.title, Tier.HEADING)
    return told(met, heading, _WALK, encounter.intro, prompt(met), *how)


def _sell(quest: Quest, sources: Sources) -> Turn[Quest]:
    sale = sources.host.random("sale").choice(tale.SALES).format(price=EGG_PRICE)
    rich = replace(_paid(quest, EGG_PRICE), stage="settling")
    heading = Line("Settling up", Tier.HEADING)
    return told(rich, heading, "You go to market.", tale.MARKET, sale, prompt(rich))


def _settle_up(quest: Quest) -> Turn[Quest]:
    days = max(1, quest.days)
    bill = BILL + INTEREST * days
    done = replace(_paid(quest, -bill), stage="over")
    reckoning = tale.SETTLING.format(days=counted(days, "day"), bill=bill)
    return told(done, "You go back to the tavern.", reckoning, prompt(done))


def _paid(quest: Quest, coins: int) -> Quest:
    for hero, sheet in quest.sheets.items():
        quest = quest.with_sheet(hero, coins=max(0, sheet.coins + coins))
    return quest
