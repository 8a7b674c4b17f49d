"""Sends each command to the part of the table, or the game, that deals with it."""

from collections.abc import Mapping
from dataclasses import replace

from assistant.core.command import UNCLEAR, Command
from assistant.core.errors import Refusal
from assistant.core.exchange import Cue
from assistant.core.host import Host
from assistant.core.question import Awaited, Need
from assistant.core.reply import Line, Tier
from assistant.table import answers, casual, history, lobby, manners, people, preferences
from assistant.table.records import DOUBT, Action, Pending, Step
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
    "details": manners.details,
    "why": manners.why,
    "read_aloud": manners.read_aloud,
    "stop": manners.stop,
    "pause_listening": manners.pause,
    "resume_listening": manners.wake,
    "toggle_talk": manners.toggle_talk,
    "quit": manners.leave_table,
}
CHECKS = {
    "join": people.checked_join,
    "leave": people.checked_leave,
    "rename": people.checked_rename,
    "set_rule": lobby.checked_rule,
}
"""The game does these, once the table has filled in and checked their slots."""
_ABOUT_THE_DOUBT = {"yes", "no", "cancel", "undo", "correct", "repeat", "stop", "toggle_talk"}


def take(sitting: Sitting, command: Command) -> Result:
    """Do a new command, which may settle or outdate the open question."""
    pending = sitting.desk.pending
    if pending and pending.key == DOUBT and command.intent not in _ABOUT_THE_DOUBT:
        sitting, pending = sitting.with_desk(pending=pending.beneath), pending.beneath
    if not pending or pending.action.command.intent != command.intent:
        return act(sitting, Action(command))
    asked = pending.action
    if pending.key in command.slots or (pending.question.pool and _keeper_rolls(command)):
        given = {"roller": "keeper"} if pending.question.pool else command.slots
        completed = asked.command.amended(**given)
        return act(sitting.with_desk(pending=pending.beneath), Action(completed, asked.answers))
    if _is_locked(pending, command):
        raise Refusal(f"{pending.question.prompt} Or say undo.")
    return act(sitting, Action(command))


def act(sitting: Sitting, action: Action) -> Result:
    """Do an action, or stop at the first thing that it needs from a person."""
    command = action.command
    seed = sitting.desk.place.seed if sitting.desk.place else 0
    host = Host(seed, action.answers, lambda roller: people.rolls_own(sitting, command, roller))
    try:
        asks_first = command.doubtful and command.intent != "stop"  # asking would be more talk
        if asks_first and not host.confirm(DOUBT, _doubt(sitting, command)):
            return sitting.says("Never mind.")
        if "player" in command.slots and command.intent != "join":
            command = command.amended(player=sitting.seated(command.slots["player"]))
        result = HANDLERS.get(command.intent, _play)(sitting, command, host)
    except Need as need:
        return _ask(sitting, action, need)
    if not isinstance(result, Rerun):
        return result
    again = act(result.sitting, result.action)
    if not result.corrects:
        return again
    if sitting.step and (again.sitting.state, again.reply) == (sitting.state, sitting.step.reply):
        raise Refusal("That changes nothing in the last action. Say the whole command, or undo.")
    return replace(again, reply=(Line("Corrected."), *again.reply))


def refuse(sitting: Sitting, command: Command, refusal: Refusal) -> Result:
    """Say why not. An answer that was refused leaves its question open."""
    if command.intent not in HANDLERS:
        sitting = sitting.with_desk(refused=Action(command))
    return Result(sitting, (Line(str(refusal), Tier.PROMPT),), cue=Cue.UNSURE)


def _keeper_rolls(command: Command) -> bool:
    return command.slots.get("roller") == "keeper"


def _is_locked(pending: Pending, again: Command) -> bool:
    """Starting a roll afresh would lose dice already given, or probe a stack by its pools."""
    if not (pool := pending.question.pool):
        return False
    return bool(pending.action.answers or pending.dice) or again.player in (None, pool.by)


def _doubt(sitting: Sitting, command: Command) -> str:
    """Names the action in the grammar's own words, since the speaker's were what was unclear."""
    return f"Did you mean: {sitting.interpreter.paraphrase(command, sitting.expectation())}?"


def _play(sitting: Sitting, command: Command, host: Host) -> Result:
    game, pending = sitting.game, sitting.desk.pending
    if command.intent == "whose_turn" and pending:
        return sitting.says(pending.question.prompt)
    if command.intent in CHECKS:
        command = CHECKS[command.intent](sitting, command, host)
    turn = game.play(sitting.state, command, host)
    if turn.state != sitting.state:
        action = Action(command, host.answers)
        before = sitting
        if command.intent == "rename":
            sitting = people.renamed(sitting, command.slots["player"], command.slots["name"])
        sitting = sitting.advanced(Step(turn.state, turn.reply, action, host.rolls, host.pools))
        # Someone may be half-way through typing a secret while others go on talking.
        typing = before.awaits(Awaited.SECRET) and sitting.view.phase == before.view.phase
        sitting = sitting.with_desk(pending=pending if typing else None, refused=None)
    return Result(sitting, turn.reply, tuple(host.rolls.values()))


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
