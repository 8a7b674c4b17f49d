"""The command card: each example in the grammars, with what it does."""

from itertools import groupby

from assistant.language.grammar.files import TABLE, Block, every_game

_OPENING = """\
# Commands

<!-- Written by script/command-card from the grammars. Edit those. -->

Say "Keeper," and then a sentence, or type the sentence alone. Your own words work too.
Sentences in **bold** need no "Keeper", and nor does the answer to a question just asked.
Mira and Bram stand for any player; "player two" always works.
"""


def card() -> str:
    sections: dict[str, list[Block]] = {}
    for block in sorted(every_game().blocks, key=lambda block: block.source.startswith(TABLE)):
        if block.example:
            sections.setdefault(block.title, []).append(block)
    return "\n".join([_OPENING, *(_section(title, blocks) for title, blocks in sections.items())])


def _section(title: str, blocks: list[Block]) -> str:
    rows = [f"## {title}", "", "| Say | What it does |", "|---|---|"]
    for _, group in groupby(blocks, key=lambda block: block.intent):
        alike = list(group)
        says = "; ".join(f"**{b.example}**" if b.bare else b.example for b in alike)
        rows.append(f"| {says} | {' '.join(b.marks.about for b in alike if b.marks.about)} |")
    return "\n".join(rows) + "\n"
