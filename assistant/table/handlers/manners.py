"""The parts of a conversation that change nothing in the game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.exchange import Channel, Cue
from assistant.core.game import Game
from assistant.core.host import Host
from assistant.core.question import Question
from assistant.core.reply import Line, Tier, text_of
from assistant.core.wording import listed
from assistant.table.records import DOUBT, Action
from assistant.table.sitting import Rerun, Result, Sitting

MAX_SUGGESTIONS = 3
SHORTEST_IDEA = 2  # words
ALWAYS = (
    ("how do we play", "undo", "what are the odds"),
    ("I use my own dice", "Ada joins", "read the house rules"),
    ("read the settings", "take a break", "quit"),
)


def unclear(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    """Unless the game takes them for an idea, the words are not repeated: they may be a secret."""
    pending, idea = sitting.pending, sitting.view.improvises
    if idea and not pending and len(command.text.split()) >= SHORTEST_IDEA:
        if not host.confirm(DOUBT, idea.prompt):
            return sitting.says("Never mind.")
        meant = idea.command.amended(**{idea.slot: command.text})
        return Rerun(sitting, sitting.action(replace(meant, text=command.text)))
    advice = pending.question.prompt if pending else f"Try {_either(sitting.view.offers)}."
    return replace(sitting.says(f"I did not get that. {advice}"), cue=Cue.UNSURE, in_passing=True)


def offer_help(sitting: Sitting, command: Command, host: Host) -> Result:
    topic = command.slots.get("topic")
    if topic == "explain":
        return explain(sitting, Command(topic), host)
    if topic and (examples := sitting.interpreter.examples(topic, sitting.expectation())):
        return sitting.says(f"For example, say {_either(examples)}.")
    if pending := sitting.pending:
        return sitting.says(pending.question.prompt, _advice(sitting, pending.question))
    address = f"{sitting.settings.address}, then " * (sitting.sender.channel is Channel.VOICE)
    pages = [f"Say {address}{_either(page)}." for page in (sitting.view.offers, *ALWAYS)]
    last = text_of(sitting.desk.last, Tier.RESULT)
    page = (pages.index(last) + 1) % len(pages) if last in pages else 0
    return Result(sitting, (Line(pages[page]), Line("Ask again for more.", Tier.COLOUR)))


def _advice(sitting: Sitting, question: Question) -> str:
    numbered = listed((f"{n} for {each}" for n, each in enumerate(question.options, 1)), "or")
    how = question.advice or f"Say {numbered}." * bool(question.options)
    if question.pool:
        how = 'Read out what your dice show, or say "you roll for me".'
    if sitting.asks("game"):
        return f'{how} Or ask "how does this game work".'
    return f'{how} Or say "{"go back" if sitting.lobby_question else "never mind"}".'


def where_are_we(sitting: Sitting, command: Command, host: Host) -> Result:
    if sitting.lobby_question or not sitting.step:
        game = _chosen(sitting)
        where = f"Setting up {game.title}." if game else "No game has begun."
        return Result(sitting, (Line(where), *recap(sitting)))
    pending, standing = sitting.pending or sitting.lock, sitting.game.recap(sitting.shown)
    if pending:
        standing = (*standing[:-1], Line(pending.question.prompt, Tier.PROMPT))
    return Result(sitting, (Line(f"{sitting.game.title}."), *standing))


def _chosen(sitting: Sitting) -> Game[Any] | None:
    """The game that the lobby's questions have settled on."""
    action = sitting.lobby_question.action if sitting.lobby_question else Action(Command(""))
    wanted = action.command.slots.get("game") or action.answers.get("game")
    games = (make() for make in sitting.games.values())
    first = action.command.slots.get("quick") and not wanted
    return next((game for game in games if first or wanted in (game.name, game.title)), None)


def explain(sitting: Sitting, command: Command, host: Host) -> Result:
    """The glossary's entry for a word in the topic; failing that, the game in a few sentences."""
    if command.slots.get("topic") == "save":
        kept = "Every move is saved as it is made, so you can quit at any time."
        return sitting.says(kept if sitting.journal.name else "This table is not saved.")
    game = _chosen(sitting) if sitting.lobby_question or not sitting.step else sitting.game
    if not game:
        games = (make() for make in sitting.games.values())
        gists = (f"{each.title}: {each.glossary[''].partition('. ')[0]}." for each in games)
        return Result(sitting, (*map(Line, gists), *recap(sitting)))
    topic = command.slots.get("topic", "")
    onward = recap(sitting)[-1:] if sitting.pending or not topic else ()
    return Result(sitting, (Line(meaning(game.glossary, topic)), *onward))


def meaning(glossary: Mapping[str, str], topic: str) -> str:
    words = topic.casefold().split()
    entries = (key for word in words for key in glossary if word.startswith(tuple(key.split())))
    return glossary[next(entries, "")]


def repeat(sitting: Sitting, command: Command, host: Host) -> Result:
    return Result(sitting, sitting.desk.last)


def again(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    """Do the same, after something that people do many times over; otherwise say the same."""
    done = sitting.thread.last
    if done and sitting.thread.fresh and any(marks.again for marks in sitting.marks(done)):
        return Rerun(sitting, sitting.action(replace(done, doubtful=False)))
    return repeat(sitting, command, host)


def details(sitting: Sitting, command: Command, host: Host) -> Result:
    return _more(sitting, Tier.DETAIL, "There are no dice to read.")


def why(sitting: Sitting, command: Command, host: Host) -> Result:
    return _more(sitting, Tier.RULE, "No rule was needed for that. Ask me after a roll.")


def read_aloud(sitting: Sitting, command: Command, host: Host) -> Result:
    text = command.slots.get("text") or host.dictate("text", "What shall I read out?")
    return sitting.says(f"{command.player or 'Someone'} says: {text}")


def stop(sitting: Sitting, command: Command, host: Host) -> Result:
    """Any exchange cuts the voice short; this one has nothing to add."""
    return Result(sitting, (), in_passing=True)


def pause(sitting: Sitting, command: Command, host: Host) -> Result:
    news = "Saved. Call my name and say wake up when you're back."
    return replace(replace(sitting, paused=True).says(news), in_passing=True)


def wake(sitting: Sitting, command: Command, host: Host) -> Result:
    return Result(replace(sitting, paused=False), (Line("I'm listening."), *recap(sitting)))


def toggle_talk(sitting: Sitting, command: Command, host: Host) -> Result:
    if sitting.settings.listen != "push":
        raise Refusal("Push to talk is off. Say, set listening to push.")
    return Result(replace(sitting, talking=not sitting.talking), (), in_passing=True)


def leave_table(sitting: Sitting, command: Command, host: Host) -> Result:
    news = "Saved. Goodbye." if sitting.journal.name and sitting.step else "Goodbye."
    return replace(sitting.says(news), in_passing=True, last=True)


def recap(sitting: Sitting) -> tuple[Line, ...]:
    """The open question if there is one, and otherwise where the game stands."""
    if pending := sitting.pending or sitting.lock:
        return (Line(pending.question.prompt, Tier.PROMPT),)
    return sitting.game.recap(sitting.state) if sitting.step else ()


def _more(sitting: Sitting, tier: Tier, otherwise: str) -> Result:
    latest = sitting.step.reply if sitting.step else ()
    return sitting.says(text_of(sitting.desk.last, tier) or text_of(latest, tier) or otherwise)


def _either(sentences: list[str] | tuple[str, ...]) -> str:
    return listed((f'"{sentence}"' for sentence in sentences[:MAX_SUGGESTIONS]), "or")
