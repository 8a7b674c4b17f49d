"""What the table writes down under either DM: sheets, notes, clues and descriptions."""

from dataclasses import replace

from assistant.books import memory, state
from assistant.books.memory import dictated
from assistant.books.state import MAX_ENTRIES, Books
from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import counted, listed, number, stopped
from assistant.games.dragon.dungeon.words import words_of
from assistant.games.dragon.state import Handler, Quest, Sources, told
from assistant.games.dragon.words import bare, pick

MAX_SUPPLY = 1_000_000


def _through(handler: state.Handler) -> Handler:
    """Notes and clues are kept as in any game."""

    def handle(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
        books = replace(quest.books, notes=quest.notes, clues=quest.clues)
        turn = handler(books, command, sources.host)
        return Turn(with_books(quest, turn.state), turn.reply)

    return handle


add_entry = _through(memory.add_entry)
read_entries = _through(memory.read_entries)
remove_entry = _through(memory.remove_entry)


def with_books(quest: Quest, books: Books) -> Quest:
    rest = replace(books, notes=(), clues=())
    return replace(quest, notes=books.notes, clues=books.clues, books=rest)


def read_sheet(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    whole_party = command.slots.get("who") == "everyone" or not command.player
    heroes = list(quest.party) if whole_party else [quest.hero(command.player)]
    return told(quest, *(Line(stopped(f"{h}: {quest.sheets[h]}"), Tier.PROMPT) for h in heroes))


def write_sheet(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """A line that ends in a number replaces one with the same words: "hit points 9"."""
    hero = _whose(quest, command, sources)
    text = dictated(command, sources.host, f"What goes on {hero}'s sheet?")
    others = tuple(note for note in quest.sheets[hero].notes if _label(note) != _label(text))
    return told(
        quest.with_sheet(hero, notes=_with(others, text)), stopped(f"On {hero}'s sheet: {text}")
    )


def give_item(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """It may come from another hero's gear, or at a price in coins."""
    hero, slots = _whose(quest, command, sources), command.slots
    item = bare(dictated(command, sources.host, f"What does {hero} get?")).rstrip(".")
    news = []
    if "giver" in slots:
        giver = quest.hero(slots["giver"])
        gear = list(quest.sheets[giver].gear)
        if not (held := pick(item, dict.fromkeys(gear))):
            raise Refusal(f"{giver} has no {item}.")
        gear.remove(item := held)
        quest = quest.with_sheet(giver, gear=tuple(gear))
        news.append(f"{giver} hands over the {item}.")
    if "amount" in slots:
        quest, left = _supplied(quest, hero, "coins", slots["amount"], -1)
        news.append(left)
    held_now = _with(quest.sheets[hero].gear, item)
    quest = quest.with_sheet(hero, gear=held_now)
    return told(quest, *news, f"{hero}'s gear is now {listed(held_now)}.")


def erase_sheet(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """Take off a piece of gear, or a line."""
    hero = _whose(quest, command, sources)
    sheet = quest.sheets[hero]
    wanted = dictated(command, sources.host, f"What comes off {hero}'s sheet?")
    entry = pick(wanted, dict.fromkeys(sheet.gear + sheet.notes))
    if entry is None:
        raise Refusal(stopped(f"That is not one thing on {hero}'s sheet, which has {sheet}"))
    part = "gear" if entry in sheet.gear else "notes"
    entries = list(getattr(sheet, part))
    entries.remove(entry)
    return told(
        quest.with_sheet(hero, **{part: tuple(entries)}), stopped(f"Off {hero}'s sheet: {entry}")
    )


def change_supply(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """Add coins or meals, take them away, or with no `step` set them."""
    slots, news = command.slots, []
    everyone = slots.get("who") == "everyone"
    for hero in list(quest.party) if everyone else [_whose(quest, command, sources)]:
        if "amount" not in slots or "supply" not in slots:
            raise Refusal(f'How many of what? Say, for one, "give {hero} five coins".')
        quest, line = _supplied(quest, hero, slots["supply"], slots["amount"], slots.get("step"))
        news.append(line)
    return told(quest, *news)


def _supplied(
    quest: Quest, hero: str, supply: str, amount: int, step: int | None
) -> tuple[Quest, str]:
    held = getattr(quest.sheets[hero], supply)
    total = held + step * amount if step else amount
    if total < 0:
        raise Refusal(f"{hero} has {counted(held, supply[:-1])}, and cannot go below none.")
    if total > MAX_SUPPLY:
        raise Refusal(f"A hero can carry up to {MAX_SUPPLY} {supply}.")
    news = f"{hero} now has {counted(total, supply[:-1])}."
    return quest.with_sheet(hero, **{supply: total}), news


def describe(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    subject = command.slots.get("subject") or ("epilogue" if quest.outcome else "look")
    if subject not in ("look", "epilogue"):
        raise Refusal('In this game you can describe a look or an epilogue, or "make a note".')
    if subject == "epilogue" and not quest.outcome:
        raise Refusal("Epilogues come once the quest is won or lost.")
    untold = [hero for hero, sheet in quest.sheets.items() if not getattr(sheet, subject)]
    hero = quest.hero(command.player) if command.player or not untold else untold[0]
    question = f"What does {hero} look like?" if subject == "look" else f"What becomes of {hero}?"
    text = stopped(dictated(command, sources.host, question))
    return told(quest.with_sheet(hero, **{subject: text}), f"{hero}'s {subject}: {text}")


def _whose(quest: Quest, command: Command, sources: Sources) -> str:
    if command.player or len(quest.party) == 1:
        return quest.hero(command.player)
    return sources.host.choose("whose", "Whose sheet?", list(quest.party))


def _with(entries: tuple[str, ...], entry: str) -> tuple[str, ...]:
    if len(entries) >= MAX_ENTRIES:
        raise Refusal(f"That list is full, at {MAX_ENTRIES} entries. Remove one first.")
    return (*entries, entry)


def _label(note: str) -> list[str]:
    words = words_of(note)
    if words[1:] and (words[-1].isdecimal() or words[-1] in map(number, range(100))):
        return words[:-1]
    return words or [note]
