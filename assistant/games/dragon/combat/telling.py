"""A fight as a story: each hero's own move, the dragon's words, and who else turns up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.core.game import Turn
from assistant.core.reply import Line, Reply, Tier
from assistant.core.wording import filled, printable, tries
from assistant.games.dragon.combat import narration, pools
from assistant.games.dragon.combat.rules import Blow, Clash, Grade, Stroke
from assistant.games.dragon.content import gear, tale
from assistant.games.dragon.state import Quest, told
from assistant.games.dragon.words import bare

MAX_ECHO = 200  # letters of a player's words
_LABELLED = 2  # blows of a reply: more would take over ten seconds to say


@dataclass(frozen=True)
class Described:
    """An attack as its player put it."""

    deed: str
    weapon: str


def speech(quest: Quest, words: str) -> Reply:
    """The dragon's, unless a human DM speaks for her."""
    return (Line(quest.dragon.says(words), Tier.COLOUR),) * quest.keeper_is_dm


def echo(words: str) -> str:
    words = printable(words)
    return words if len(words) <= MAX_ECHO else words[:MAX_ECHO].rsplit(" ", 1)[0]


def tell(quest: Quest, clash: Clash, described: Described | None) -> Turn[Quest]:
    """The quest as the clash left it, and its blows in words."""
    assert quest.fight
    teller, fight = _Teller(quest), clash.fight
    labelled = () if fight.tallied else clash.blows[:_LABELLED]
    for index, blow in enumerate(clash.blows):
        teller.tell(blow, blow in labelled or bool(fight.others), None if index else described)
        if fight.others and not blow.foe_dice:
            teller.lines.append(Line(filled("That finishes {foe}.", foe=blow.foe)))
    if any(blow.result is not Grade.MISS and blow.move is not Stroke.BREATH for blow in labelled):
        fight = replace(fight, tallied=True)
    if fight.round > quest.fight.round and fight.with_dragon and not (clash.won or clash.lost):
        teller.between_rounds(fight.lair, quest.fight.round)
    return told(replace(teller.quest, fight=fight, party=clash.party), *teller.lines)


class _Teller:
    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        self.lines: list[Line] = []

    def pick(self, name: str, lines: Sequence[str]) -> str:
        self.quest, line = self.quest.in_rotation(name, lines)
        return line

    def tell(self, blow: Blow, labelled: bool, described: Described | None) -> None:
        lead = self._lead(blow.heroes[0], described) if blow.move is Stroke.ATTACK else ""
        self.lines.append(narration.told(blow, lead, self.pick, labelled))
        self.lines += narration.workings(blow, pools.must_hit(self.quest.rules))

    def between_rounds(self, lair: bool, ended: int) -> None:
        """She and the onlookers take it in turns, the newest friend first."""
        quest = self.quest
        present = [tie for tie in reversed(quest.ties) if tie.who.name not in quest.beaten]
        onlookers = sorted(present, key=lambda tie: not tie.friend)[ended // 2 :]
        if lair and quest.keeper_is_dm and ended % 2 and onlookers:
            tie = onlookers[0]
            passage = (tie.rally or tale.RALLY) if tie.friend else tale.HECKLE
            self.lines.append(Line(filled(passage, them=tie.who), Tier.COLOUR))
        else:
            self.lines += speech(quest, self.pick("taunt", quest.dragon.taunts))

    def _lead(self, hero: str, described: Described | None) -> str:
        carried = self.quest.sheets[hero].gear
        deed = echo(described.deed) if described else ""
        if described and (weapon := bare(echo(described.weapon)).strip(" .!")):
            alike = gear.alike(weapon, carried)
            if gear.is_large(weapon) and not alike and self.quest.keeper_is_dm:
                self.lines.append(Line(f"{hero} has no {weapon}."))
                deed = ""
            elif alike:
                carried = (alike[0],)
            elif not deed:
                return f"{hero} attacks with the {weapon},"
        if deed:
            return f"{tries(hero, deed)},"
        seat = list(self.quest.party).index(hero)
        return f"{hero} {self.pick(f'seat {seat}', gear.attacks(carried))},"
