"""How much a table's choices matter: the same seeded quests, played in different ways.

python -m benchmarks.quests [QUESTS] [HEROES]
"""

import sys
from collections import Counter
from dataclasses import dataclass
from random import Random
from statistics import mean

from assistant.authoring.shelf import Shelf
from assistant.core.command import Command
from assistant.core.host import Host
from assistant.core.question import Need
from assistant.games.dragon.content.format import Encounter, Library
from assistant.games.dragon.game import Dragon
from assistant.games.dragon.quest import homecoming, purse
from assistant.games.dragon.quest.guide import phase
from assistant.games.dragon.state import Quest

NAMES = ("Mira", "Bram", "Thorgrim", "Ada", "Otto", "Wren", "Felix", "Greta")
PATIENCE = 300  # commands, after which a quest counts as a dead end


@dataclass(frozen=True)
class Player:
    """All of them flee what they may, and get out of a dungeon by its puzzle."""

    heeds_clues: bool
    manner: str  # "kind", "rude", or "aloof" to walk past everyone

    def command(self, quest: Quest, random: Random) -> Command:
        match phase(quest):
            case "lair":
                return Command("attack")
            case "fight":
                return Command("flee")
            case "dungeon":
                return Command("mark_solved")
            case "encounter" if quest.encounter:
                return self._deal_with(quest.encounter, random)
            case "crossroads":
                trail = quest.trail
                likely = [p for p in trail.places if not (self.heeds_clues and trail.against(p))]
                return Command("travel", {"lair": random.choice(likely).name})
        return Command("next")

    def _deal_with(self, met: Encounter, random: Random) -> Command:
        if self.manner == "aloof":
            return Command("next")
        kinds = ("help", "charm", "perform") if self.manner == "kind" else ("steal", "threaten")
        return Command("attempt", {"kind": random.choice(kinds), "idea": "do as we always do"})


PLAYERS = {
    "Uses clues, is kind": Player(True, "kind"),
    "Uses clues, walks past": Player(True, "aloof"),
    "Ignores clues, walks past": Player(False, "aloof"),
    "Ignores clues, robs and bullies": Player(False, "rude"),
}


def played(player: Player, seed: int, heroes: int, library: Library) -> Quest:
    """A whole quest. A command that is refused raises, as does one that never ends."""
    game, random = Dragon(library), Random(seed)
    quest = game.begin(NAMES[:heroes], {}, Host(seed), None).state
    for _ in range(PATIENCE):
        if quest.stage == "over":
            return quest
        command = player.command(quest, random)
        try:
            quest = game.play(quest, command, Host(seed)).state
        except Need:  # it is outlandish, so they think better of it
            quest = game.play(quest, Command("next"), Host(seed)).state
    raise AssertionError(f"seed {seed} met a dead end")


def main(quests: int = 1000, heroes: int = 3) -> None:
    shelf = Shelf()
    print("| Player | Wins | Coins each after a win | Ends a win in debt | Egg hatches | Friends |")
    for name, player in PLAYERS.items():
        ends = [played(player, seed, heroes, shelf) for seed in range(quests)]
        wins = [quest for quest in ends if quest.outcome == "won"]
        fortunes = [homecoming.fortune(quest) for quest in wins]
        ties = Counter(tie.friend for quest in ends for tie in quest.ties)
        print(
            f"| {name} | {len(wins) / quests:.0%} | {mean(fortunes):.0f} "
            f"| {mean(fortune < 0 for fortune in fortunes):.0%} "
            f"| {mean(not purse.egg_price(quest) for quest in wins):.0%} "
            f"| {ties[True] / quests:.1f} |"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
