"""Sends each command to the part of the table, or the game, that deals with it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from assistant.core.command import UNCLEAR, Command
from assistant.core.errors import Refusal
from assistant.core.exchange import Cue
from assistant.core.host import Host
from assistant.core.question import Awaited, Need
from assistant.core.reply import Line, Tier
from assistant.table import answers, casual, history, lobby, manners, moves, people, preferences
from assistant.table.records import DOUBT, Action, Pending
from assistant.table.sitting import Handler, Rerun, Result, Sitting

HANDLERS: Mapping[str, Handler] = {
    **dict.fromkeys(answers.INTENTS, answers.answer),
    "name_players": lobby.name_players,
    "cancel": answers.cancel,
    "undo": history.undo,
    "redo": history.redo,
    "correct": history.correct,
    "new_game": lobby.new_game,
    "play_again": lobby.play_again,
    "offer_to_resume": lobby.offer_to_resume,
    "read_rules": lobby.read_rules,
    "whose_turn": moves.whose_turn,
    "roll_dice": casual.roll_dice,
    "sit": people.sit,
    "free_seat": people.free_seat,
    "nickname": people.nickname,
    "pronounce": people.pronounce,
    "use_dice": people.use_dice,
    "set_setting": preferences.set_setting,
    "read_settings": preferences.read_settings,
    "add_alias": preferences.add_alias,
    "remove_alias": preferences.remove_alias,
    UNCLEAR: manners.unclear,
    "explain": manners.explain,
    "help": manners.offer_help,
    "repeat": manners.repeat,
    "again": manners.again,
    "details": manners.details,
    "why": manners.why,
    "read_aloud": manners.read_aloud,
    "stop": manners.stop,
    "pause_listening": manners.pause,
    "resume_listening": manners.wake,
    "toggle_talk": manners.toggle_talk,
    "quit": manners.leave_table,
}
_ABOUT_THE_DOUBT = frozenset(
    ("yes", "no", "cancel", "undo", "correct", "repeat", "again", "stop", "toggle_talk")
)


def take(sitting: Sitting, command: Command) -> Result:
    """Do a new command, which may settle or outdate the open question."""
    pending = sitting.desk.pending
    if pending and pending.key == DOUBT and command.intent not in _ABOUT_THE_DOUBT:
        sitting, pending = sitting.with_desk(pending=pending.beneath), pending.beneath
    if not pending or pending.action.command.intent != command.intent:
        return act(sitting, Action(command))
    if pending.question.pool and command.slots.get("roller") == "keeper":
        return rerun(answers.left_to_keeper(sitting, pending))
    if pending.key in command.slots:
        return rerun(answers.amended(sitting, pending, **command.slots))
    if _is_locked(pending, command):
        raise Refusal(f"{pending.question.prompt} Or say undo.")
    return act(sitting, Action(command))


def act(sitting: Sitting, action: Action) -> Result:
    """Do an action, or stop at the first thing that it needs from a person."""
    command = action.command
    seed = sitting.desk.place.seed if sitting.desk.place else 0
    host = Host(seed, action.answers, partial(people.rolls_own, sitting, command))
    try:
        if _asks_first(sitting, command) and not host.confirm(DOUBT, _doubt(sitting, command)):
            return sitting.says("Never mind.")
        if handler := HANDLERS.get(command.intent):
            result = handler(sitting, sitting.with_seated_player(command), host)
        else:
            result = moves.play(sitting, command, host)
    except Need as need:
        return _ask(sitting, action, need)
    if not isinstance(result, Rerun):
        return replace(result, done=command)
    again = rerun(result)
    if not result.corrects:
        return again
    if sitting.step and (again.sitting.state, again.reply) == (sitting.state, sitting.step.reply):
        raise Refusal("That changes nothing in the last action. Say the whole command, or undo.")
    return replace(again, reply=(Line("Corrected."), *again.reply))


def rerun(handed_back: Rerun) -> Result:
    return act(handed_back.sitting, handed_back.action)


def refuse(sitting: Sitting, command: Command, refusal: Refusal) -> Result:
    """Say why not. An answer that was refused leaves its question open."""
    if command.intent not in HANDLERS:
        sitting = sitting.with_desk(refused=Action(command))
    return Result(sitting, (Line(str(refusal), Tier.PROMPT),), cue=Cue.UNSURE)


def _asks_first(sitting: Sitting, command: Command) -> bool:
    return command.doubtful and not any(marks.unconfirmed for marks in sitting.marks(command))


def _is_locked(pending: Pending, again: Command) -> bool:
    """Starting a roll afresh would lose dice already given, or probe a stack by its pools."""
    if not (pool := pending.question.pool):
        return False
    return bool(pending.action.answers or pending.dice) or again.player in (None, pool.by)


def _doubt(sitting: Sitting, command: Command) -> str:
    """Names the action in the grammar's own words, since the speaker's were what was unclear."""
    return f"Did you mean: {sitting.interpreter.paraphrase(command, sitting.expectation())}?"


def _ask(sitting: Sitting, action: Action, need: Need) -> Result:
    """A move in the game replaces the open question; anything else only interrupts it."""
    beneath = sitting.desk.pending
    typing = sitting.awaits(Awaited.SECRET)
    interrupts = action.command.intent in HANDLERS or need.key == DOUBT or typing
    if beneath and beneath.action.command.intent == action.command.intent:
        beneath = beneath.beneath
    beneath = replace(beneath, beneath=None) if beneath and interrupts else None
    pending = Pending(action, need.key, need.question, beneath=beneath)
    cue = Cue.UNSURE if need.key == DOUBT else Cue.DONE
    return Result(
        sitting.with_desk(pending=pending), (Line(need.question.prompt, Tier.PROMPT),), cue=cue
    )
