"""The books that Keeper keeps for any DM: sheets, notes, clues and descriptions."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.game import Turn
from assistant.core.reply import Line, Tier
from assistant.core.wording import counted, listed, number, printable, stopped, upper_first
from assistant.games.dragon.dungeon.words import words_of
from assistant.games.dragon.state import Quest, Sources, told
from assistant.games.dragon.words import bare, pick

MAX_ENTRIES = 100  # in any one list, since each save holds them all
MAX_SUPPLY = 1_000_000


def add_entry(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    book = command.slots["book"]
    text = _text(command, sources, f"What is the {book[:-1]}?")
    entries = _with(getattr(quest, book), text)
    return told(_rewritten(quest, book, entries), _entry(book, len(entries), text))


def read_entries(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    book, index = command.slots["book"], command.slots.get("index")
    entries: tuple[str, ...] = getattr(quest, book)
    numbers = range(1, len(entries) + 1) if index is None else [_checked(book, entries, index)]
    lines = [_entry(book, n, entries[n - 1]) for n in numbers] or [f"There are no {book} yet."]
    return told(quest, *(Line(line, Tier.PROMPT) for line in lines))


def remove_entry(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    book = command.slots["book"]
    entries: tuple[str, ...] = getattr(quest, book)
    index = _checked(book, entries, command.slots.get("index", len(entries)))
    shorter = _rewritten(quest, book, entries[: index - 1] + entries[index:])
    return told(shorter, f"Struck out. {_entry(book, index, entries[index - 1])}")


def read_sheet(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    whole_party = command.slots.get("who") == "everyone" or not command.player
    heroes = list(quest.party) if whole_party else [quest.hero(command.player)]
    return told(quest, *(Line(stopped(f"{h}: {quest.sheets[h]}"), Tier.PROMPT) for h in heroes))


def write_sheet(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """A line that ends in a number replaces one with the same words: "hit points 9"."""
    hero = _whose(quest, command, sources)
    text = _text(command, sources, f"What goes on {hero}'s sheet?")
    others = tuple(note for note in quest.sheets[hero].notes if _label(note) != _label(text))
    return told(
        quest.with_sheet(hero, notes=_with(others, text)), stopped(f"On {hero}'s sheet: {text}")
    )


def give_item(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    hero = _whose(quest, command, sources)
    item = bare(_text(command, sources, f"What does {hero} get?")).rstrip(".")
    gear = _with(quest.sheets[hero].gear, item)
    return told(quest.with_sheet(hero, gear=gear), f"{hero}'s gear is now {listed(gear)}.")


def erase_sheet(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    """Take off a piece of gear, or a line."""
    hero = _whose(quest, command, sources)
    sheet = quest.sheets[hero]
    wanted = _text(command, sources, f"What comes off {hero}'s sheet?")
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
    hero, slots = _whose(quest, command, sources), command.slots
    if "amount" not in slots or "supply" not in slots:
        raise Refusal(f'How many of what? Say, for one, "give {hero} five coins".')
    supply, amount = slots["supply"], slots["amount"]
    held = getattr(quest.sheets[hero], supply)
    total = held + slots["step"] * amount if "step" in slots else amount
    if total < 0:
        raise Refusal(f"{hero} has {counted(held, supply[:-1])}, and cannot go below none.")
    if total > MAX_SUPPLY:
        raise Refusal(f"A hero can carry up to {MAX_SUPPLY} {supply}.")
    return told(
        quest.with_sheet(hero, **{supply: total}), f"{hero} now has {counted(total, supply[:-1])}."
    )


def describe(quest: Quest, command: Command, sources: Sources) -> Turn[Quest]:
    subject = command.slots.get("subject") or ("epilogue" if quest.outcome else "look")
    if subject not in ("look", "epilogue"):
        raise Refusal('In this game you can describe a look or an epilogue, or "make a note".')
    if subject == "epilogue" and not quest.outcome:
        raise Refusal("Epilogues come once the quest is won or lost.")
    untold = [hero for hero, sheet in quest.sheets.items() if not getattr(sheet, subject)]
    hero = quest.hero(command.player) if command.player or not untold else untold[0]
    question = f"What does {hero} look like?" if subject == "look" else f"What becomes of {hero}?"
    text = stopped(_text(command, sources, question))
    return told(quest.with_sheet(hero, **{subject: text}), f"{hero}'s {subject}: {text}")


def _whose(quest: Quest, command: Command, sources: Sources) -> str:
    if command.player or len(quest.party) == 1:
        return quest.hero(command.player)
    return sources.host.choose("whose", "Whose sheet?", list(quest.party))


def _text(command: Command, sources: Sources, question: str) -> str:
    text = printable(str(command.slots.get("text") or sources.host.dictate("text", question)))
    if not text.strip(" ."):
        raise Refusal("There were no words in that, so I wrote nothing.")
    return text


def _with(entries: tuple[str, ...], entry: str) -> tuple[str, ...]:
    if len(entries) >= MAX_ENTRIES:
        raise Refusal(f"That list is full, at {MAX_ENTRIES} entries. Remove one first.")
    return (*entries, entry)


def _rewritten(quest: Quest, book: str, entries: tuple[str, ...]) -> Quest:
    return replace(quest, clues=entries) if book == "clues" else replace(quest, notes=entries)


def _checked(book: str, entries: tuple[str, ...], index: int) -> int:
    if not 1 <= index <= len(entries):
        raise Refusal(f"You have {counted(len(entries), book[:-1])}.")
    return index


def _entry(book: str, index: int, text: str) -> str:
    return stopped(f"{upper_first(book[:-1])} {number(index)}: {text}")


def _label(note: str) -> list[str]:
    words = words_of(note)
    if words[1:] and (words[-1].isdecimal() or words[-1] in map(number, range(100))):
        return words[:-1]
    return words or [note]
