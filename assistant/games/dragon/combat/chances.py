"""The odds, as the table asks for them. `odds` imports numpy, so it is loaded only here."""

from collections.abc import Mapping

from assistant.core.command import Command
from assistant.core.game import Rules, Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import number, percent
from assistant.games.dragon.combat import narration, pools
from assistant.games.dragon.combat.rules import DRAGON, HERO_DICE, Fight, Party
from assistant.games.dragon.quest import ties
from assistant.games.dragon.state import Quest, Sources, told


def odds(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    from assistant.games.dragon.combat import odds

    fight, hero = quest.fight, quest.hero(command.player)
    if not quest.party[hero]:
        hero = quest.hero(None)
    dice = quest.party[hero]
    chance = f"{hero} hits {percent(odds.to_hit(dice))} of the time, with {narration.dice(dice)}."
    method = "A chance to beat her is exact, if every hero attacks, in seating order."
    if fight and not fight.with_dragon:
        outlook = f"For {fight.foe} it is {percent(odds.to_hit(fight.dice))}."
    else:
        pool = ties.lair_pool(quest)
        party = quest.party if fight else quest.refilled().party
        win, exact = _win(fight or Fight(DRAGON, pool, pool), party, quest.rules)
        if not fight:
            outlook = f"Rested, your chance to beat the dragon is {'about ' * (not exact)}"
        else:
            outlook = (
                "Your chance to beat her is " if exact else "I estimate your chance to beat her at "
            )
        outlook += f"{percent(win)}."
        if not exact:
            method = (
                "With so many dice the exact chance is slow to work out, so I played "
                f"{odds.SAMPLES:,} fights from here, in seating order. "
                "That is good to a point or so."
            )
    return told(quest, Line(f"{chance} {outlook}", Tier.PROMPT), Line(method, Tier.RULE))


def of_a_fresh_party(heroes: int, rules: Rules) -> Mapping[str, float]:
    figures = {
        "win": pools.chance_to_win(heroes, rules),
        "dragon_dice": pools.dragon_pool(heroes, rules),
    }
    if rules["allies"] == "on":
        from assistant.games.dragon.combat import odds

        wins = odds.fresh_wins(heroes, pools.must_hit(rules))
        by_pool = [
            0.0,
            *(next(wins) for _ in range(pools.lair_pool(heroes, rules, -pools.MOST_ALLIES))),
        ]
        for lead in range(1, pools.MOST_ALLIES + 1):
            for side, goodwill in (("friends", lead), ("enemies", -lead)):
                pool = pools.lair_pool(heroes, rules, goodwill)
                figures[f"win_with_{side}_{number(lead)}_ahead"] = by_pool[pool]
    return figures


def _win(fight: Fight, party: Party, rules: Rules) -> tuple[float, bool]:
    """The chance, and whether it is exact."""
    from assistant.games.dragon.combat import odds

    unhurt = set(party.values()) == {HERO_DICE}
    if unhurt and not fight.acted and fight.dice == pools.dragon_pool(len(party), rules):
        return pools.chance_to_win(len(party), rules), True
    if sum(map(bool, party.values())) <= pools.QUICK_HEROES and max(party.values()) <= HERO_DICE:
        return odds.win_from(fight, party, pools.must_hit(rules)), True
    return odds.estimated_win(fight, party, pools.must_hit(rules)), False
