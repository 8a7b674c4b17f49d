"""The evening as Markdown."""

import re

from assistant.core.game import Games
from assistant.core.reply import Reply, Tier, text_of
from assistant.table.journal import Journal
from assistant.table.records import Place

_TOLD = (Tier.RESULT, Tier.COLOUR)
_PARAGRAPH = 160  # letters; shorter replies run on into the next


def story(journal: Journal, place: Place, games: Games, *, dice: bool = False) -> str:
    """A tale; or with `dice`, every reply as it was said and every roll."""
    state, game = journal.step(place, games).state, games[place.game]()
    blocks = [
        f"# {game.title}",
        f"Begun on {place.began}.",
        "\n".join(f"- {_escaped(sentence)}" for sentence in game.cast(state)),
    ]
    paragraph = ""
    for reply in journal.replies(place):
        heading = text_of(reply, Tier.HEADING)
        if heading or len(paragraph) > _PARAGRAPH:
            blocks += [_escaped(paragraph), heading and f"## {_escaped(heading)}"]
            paragraph = ""
        if dice:
            rolls = text_of(reply, Tier.DETAIL)
            blocks += [_escaped(text_of(reply, *_TOLD)), rolls and f"> {_escaped(rolls)}"]
        else:
            paragraph = " ".join(filter(None, [paragraph, *_tale(reply)]))
    return "\n\n".join(filter(None, [*blocks, _escaped(paragraph)]))


def _tale(reply: Reply) -> list[str]:
    told = [line for line in reply if line.tier in _TOLD]
    return [line.text if line.tale is None else line.tale for line in told]


def _escaped(text: str) -> str:
    """Players' words stay words, whatever marks they hold."""
    return re.sub(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?<=^\d)[.)]", r"\\\g<0>", text)
