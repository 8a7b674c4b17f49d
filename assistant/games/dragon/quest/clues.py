"""What the party learns of the lair. Every encounter leaves a clue, and good play a sharper one."""

from dataclasses import replace

from assistant.core.game import Turn
from assistant.core.host import Host
from assistant.core.wording import filled
from assistant.games.dragon.content import tale
from assistant.games.dragon.content.lairs import Lair
from assistant.games.dragon.quest.trail import MEANINGS
from assistant.games.dragon.state import Quest, after, told


def close(quest: Quest, *, explained: bool = False, friend: bool = False) -> Turn[Quest]:
    """End the encounter. A friend also rules a place out."""
    met, trail = quest.encounter, quest.trail
    assert met
    name = filled(met.called or tale.NAMELESS, them=met.foe)
    quest = replace(quest, encounter=None, parted=name)
    if not quest.keeper_is_dm:
        return told(quest)
    (trait,) = set(met.clue.texts) & set(trail.lair.traits)
    text = met.clue.texts[trait]
    trail = replace(trail, known=tuple(dict.fromkeys((*trail.known, trait))))
    quest = replace(quest, trail=trail, clues=(*quest.clues, text))
    clue, meaning = f"A clue: {text}", f"So, somewhere {MEANINGS[trait]}"
    ruled_out = [place for place in trail.places if trait not in place.traits]
    if friend and ruled_out:
        news = f"{meaning}: your new friend crosses off the {ruled_out[0].name}."
        return after([clue, news], _cross_off(quest, ruled_out[0]))
    thanks = ["You have made a friend."] * friend
    return told(quest, clue, *[f"{meaning}."] * (explained or friend), *thanks)


def pocket(quest: Quest) -> Quest:
    """End the encounter, and keep its clue to be told at the next quiet moment."""
    wiser = close(quest).state
    return replace(wiser, untold=" ".join([quest.untold, *wiser.clues[len(quest.clues) :]]).strip())


def watch_her_go(quest: Quest, host: Host) -> Turn[Quest]:
    """The reward for standing up to her: one false place fewer."""
    false = [place for place in quest.trail.places if place != quest.trail.lair]
    if not quest.keeper_is_dm or not false:
        return told(quest)
    place = host.random(f"flight {quest.fights}").choice(false)
    seen = f"She flew straight past the {place.name}."
    wiser = _cross_off(replace(quest, clues=(*quest.clues, seen)), place)
    return after([f"A clue: {seen} You cross it off the map."], wiser)


def _cross_off(quest: Quest, place: Lair) -> Turn[Quest]:
    trail = quest.trail.without(place)
    last = [f"That leaves only the {trail.lair.name}."] * (len(trail.places) == 1)
    return told(replace(quest, trail=trail), *last)
