"""Friends and enemies: how they are made, how they come back, and who is remembered."""

from dataclasses import replace

from assistant.core.game import Turn
from assistant.games.dragon.combat import pools
from assistant.games.dragon.content import tale
from assistant.games.dragon.content.format import Feeling, Happening
from assistant.games.dragon.quest import purse
from assistant.games.dragon.state import Quest, Tie


def bound(quest: Quest, feeling: Feeling) -> Quest:
    """Whoever the party is with will be back, once it has met someone else."""
    met = quest.encounter
    assert met
    if not quest.keeper_is_dm:
        return quest
    friend = feeling == "thanks"
    brings = met.favour if friend else met.grudge
    tie = Tie(met.foe, friend, len(quest.trail.known) + 2, brings, met.rally)
    others = [other for other in quest.ties if other.who.name != met.foe.name]
    return replace(quest, ties=(*others, tie))


def cowed(quest: Quest) -> Quest:
    """The beaten never come back."""
    ties = (replace(t, due=None) if t.who.name in quest.beaten else t for t in quest.ties)
    return replace(quest, ties=tuple(ties))


def due(quest: Quest) -> Tie | None:
    clues = len(quest.trail.known)
    return next((tie for tie in quest.ties if tie.due is not None and tie.due <= clues), None)


def come_back(quest: Quest, tie: Tie) -> Turn[Quest]:
    done = replace(tie, due=None, brings=None)
    quest = replace(quest, ties=tuple(done if each == tie else each for each in quest.ties))
    brings = tie.brings
    if not brings:
        quest, text = quest.in_rotation("return", tale.FAVOURS if tie.friend else tale.GRUDGES)
        brings = Happening(text, coins=2, meals=3) if tie.friend else Happening(text, days=1)
    return purse.befall(quest, quest.hero(None), brings, tie.who)


def names(quest: Quest, *, friend: bool) -> list[str]:
    return [str(tie.who) for tie in quest.ties if tie.friend == friend]


def lair_pool(quest: Quest) -> int:
    goodwill = sum(1 if tie.friend else -1 for tie in quest.ties)
    return pools.lair_pool(len(quest.party), quest.rules, goodwill)


def carried_on(quest: Quest) -> tuple[Tie, ...]:
    """The last friend and the last enemy that a quest made turn up in the next."""
    made = [tie for tie in quest.ties if not tie.old and tie.who.name not in quest.beaten]
    last = {tie.friend: tie for tie in made}
    return tuple(replace(tie, due=1, old=True) for tie in last.values())
