"""The evening as Markdown."""

import re

from assistant.core.game import Games
from assistant.core.reply import Tier, text_of
from assistant.table.journal import Journal
from assistant.table.records import Place


def story(journal: Journal, place: Place, games: Games) -> str:
    state, game = journal.step(place, games).state, games[place.game]()
    blocks = [
        f"# {game.title}",
        f"Begun on {place.began}.",
        "\n".join(f"- {_escaped(sentence)}" for sentence in game.cast(state)),
    ]
    for reply in journal.replies(place):
        if heading := text_of(reply, Tier.HEADING):
            blocks.append(f"## {_escaped(heading)}")
        blocks.append(_escaped(text_of(reply, Tier.RESULT, Tier.COLOUR)))
        if dice := text_of(reply, Tier.DETAIL):
            blocks.append(f"> {_escaped(dice)}")
    return "\n\n".join(filter(None, blocks))


def _escaped(text: str) -> str:
    """Players' words stay words, whatever marks they hold."""
    return re.sub(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?<=^\d)[.)]", r"\\\g<0>", text)
