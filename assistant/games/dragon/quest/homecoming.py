"""What it all comes to: the sale of the egg, Olaf's bill, and what the next quest inherits."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import counted, filled, listed, number
from assistant.games.dragon.content import tale
from assistant.games.dragon.quest import purse, ties
from assistant.games.dragon.quest.guide import prompt
from assistant.games.dragon.state import Quest, Sources, told

GOODWILL = 10  # coins each, more for a friend and less for an enemy


def sell(quest: Quest, sources: Sources) -> Turn[Quest]:
    price = purse.egg_price(quest)
    if price:
        sale = filled(tale.SALES[quest.dragons % len(tale.SALES)], price=number(price))
        stale = [filled(tale.STALE, price=purse.EGG_PRICE)] * (price < purse.EGG_PRICE)
        story = [tale.MARKET, sale, *stale]
    else:
        story = [filled(tale.HATCHING, hero=quest.hero(None))]
    friends, enemies = ties.names(quest, friend=True), ties.names(quest, friend=False)
    if friends:
        gain = number(GOODWILL * len(friends))
        story.append(f"A good word from {listed(friends)} brings you {gain} more each.")
    if enemies:
        loss = number(GOODWILL * len(enemies))
        story.append(f"Damages to {listed(enemies)} come to {loss} each.")
    sold = _sold(quest)
    heading = Line("Settling up", Tier.HEADING)
    return told(sold, heading, Line("You go to market.", tale=""), *story, prompt(sold))


def settle_up(quest: Quest) -> Turn[Quest]:
    days, left = counted(max(0, quest.days), "day"), fortune(quest)
    slate = filled(tale.SLATE, days=days, bill=counted(purse.bill(quest), "coin"))
    ending = next((text for least, text in tale.ENDINGS if left >= least), tale.IN_DEBT)
    sums = filled(ending, left=counted(left, "coin"), owed=counted(-left, "coin"))
    paid = purse.account(quest, quest.hero(None), -purse.bill(quest) * len(quest.party), 0).state
    done = replace(paid, stage="over", tab=max(0, -left))
    story = ["You go back to the tavern.", slate, sums, *_roll_call(quest), "The end."]
    return told(done, *story, prompt(done))


def never(quest: Quest) -> list[str]:
    """The ending for a party that lost."""
    return [tale.WAKING, *_roll_call(quest), filled(tale.UNPAID, bill=number(purse.bill(quest)))]


def fortune(quest: Quest) -> int:
    """Each hero's share of what is left once Olaf is paid. With a minus, it is owed to him."""
    quest = _sold(quest) if quest.stage == "market" else quest
    share = purse.stock(quest, "coins") // len(quest.party)
    if quest.outcome == "lost":
        return -purse.bill(quest)
    return share - (quest.tab if quest.stage == "over" else purse.bill(quest))


def debt(quest: Quest) -> int:
    return max(0, -fortune(quest)) if quest.keeper_is_dm else 0


def last_time(quest: Quest) -> list[str]:
    result = "you took the egg of {dragon}" if quest.outcome == "won" else "{dragon} beat you"
    lines = [filled(f"Last time, {result}.", dragon=quest.dragon)]
    for tie in ties.carried_on(quest):
        feeling = "is still your friend" if tie.friend else "has not forgiven you"
        lines.append(filled(f"{{them}} {feeling}.", them=tie.who))
    return lines + [f"You still owe Olaf {counted(debt(quest), 'coin')} each."] * bool(debt(quest))


def take_stock(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if not quest.keeper_is_dm:
        raise Refusal('Your DM keeps track of that. I can "read the notes".')
    lines = [
        f"{side}: {listed(ties.names(quest, friend=friend)) or 'none'}."
        for side, friend in (("Friends", True), ("Enemies", False))
    ]
    owed = debt(quest) if quest.stage == "over" else purse.bill(quest)
    lines += [purse.time_left(quest)] * (not quest.outcome)
    lines.append(f"You owe Olaf {counted(owed, 'coin')} each.")
    return told(quest, *(Line(line, Tier.PROMPT) for line in lines))


def keep_egg(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    if quest.stage != "market":
        raise Refusal(f"You have no egg to rule the world with. {prompt(quest).text}")
    return told(replace(quest, deeds=quest.deeds + 1), tale.RULING, prompt(quest))


def _sold(quest: Quest) -> Quest:
    """Damages that the egg does not cover go on the tab."""
    takings = purse.egg_price(quest) + sum(GOODWILL if t.friend else -GOODWILL for t in quest.ties)
    for hero, sheet in quest.sheets.items():
        quest = quest.with_sheet(hero, coins=sheet.coins + max(0, takings))
    return replace(quest, stage="settling", tab=quest.tab + max(0, -takings))


def _roll_call(quest: Quest) -> list[str]:
    friends, enemies = ties.names(quest, friend=True), ties.names(quest, friend=False)
    kind = f"They speak well of you still: {listed(friends)}."
    if len(friends) == 1:
        kind = filled("{them} speaks well of you still.", them=friends[0])
    wronged = f"You wronged {listed(enemies)}, and it is not forgotten."
    lines = [kind] * bool(friends) + [wronged] * bool(enemies)
    return lines or ["On the road north, nobody remembers you."]
