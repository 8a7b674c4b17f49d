"""The command card: each example in the grammars, with what it does."""

from itertools import groupby

from assistant.language.grammar import Block, every_game

_OPENING = """\
# Commands

<!-- Written by script/command-card from the grammars. Edit those. -->

Say "Keeper," and then a sentence, or type the sentence alone. Your own words work too.
Sentences in **bold** need no "Keeper", and nor does the answer to a question just asked.
Mira and Bram stand for any player; "player two" always works.
"""
_TITLES = {
    "table/play": "In any game",
    "table/answers": "Answering Keeper",
    "table/dice": "Dice and corrections",
    "gungyria/scenes": "Egg of Gungyria: scenes",
    "gungyria/setup": "Egg of Gungyria: heroes and threats",
    "dragon/combat": "The Dragon's Egg: fights",
    "dragon/explore": "The Dragon's Egg: exploring",
    "dragon/quest": "The Dragon's Egg: exploring",
    "dragon/dungeon": "The Dragon's Egg: exploring",
    "dragon/dm": "The Dragon's Egg: sheets, notes and a human DM",
    "table/seats": "Games and players",
    "table/settings": "House rules and settings",
}


def card() -> str:
    sections: dict[str, list[Block]] = {title: [] for title in _TITLES.values()}
    for block in every_game().blocks:
        if block.example:
            sections.setdefault(_TITLES.get(block.source, block.source), []).append(block)
    return "\n".join([_OPENING, *(_section(title, blocks) for title, blocks in sections.items())])


def _section(title: str, blocks: list[Block]) -> str:
    rows = [f"## {title}", "", "| Say | What it does |", "|---|---|"]
    for _, group in groupby(blocks, key=lambda block: block.intent):
        alike = list(group)
        says = "; ".join(f"**{b.example}**" if b.bare else b.example for b in alike)
        rows.append(f"| {says} | {' '.join(b.marks.about for b in alike if b.marks.about)} |")
    return "\n".join(rows) + "\n"
