"""What a table may say while it is choosing a game and giving its names."""

from dataclasses import replace

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.host import Answer, Host
from assistant.table import lobby, roll_call
from assistant.table.handlers import answers, history, moves
from assistant.table.records import Pending
from assistant.table.sitting import Rerun, Result, Sitting

_FIRST = f"{roll_call.KEY} 0"


def name(sitting: Sitting, command: Command, host: Host) -> Rerun:
    """An answer about names, which may also come early, or in place of one just read back."""
    said, pending = roll_call.as_answer(command, heard=sitting.is_spoken), sitting.pending
    if pending and pending.question.wants_name:
        return answers.given(sitting, pending, said)
    if pending and pending.key.startswith(roll_call.KEY) and pending.action.answers:
        return _answered_so(sitting, pending, {[*pending.action.answers][-1]: said})
    if command.intent not in ("name_players", "count_players", "one_by_one"):
        raise Refusal(pending.question.prompt if pending else "I have not asked for a name.")
    if pending := sitting.lobby_question:
        return _answered_so(sitting, pending, {_FIRST: said})
    if lobby.has_begun(sitting):
        raise Refusal('The game is under way. Say "add a player", or "a name is wrong".')
    if (dm := command.slots.get("dm")) and not command.slots.get("players"):
        others = [player for player in sitting.view.players if player.casefold() != dm.casefold()]
        said = roll_call.as_answer(command.amended(players=others), heard=sitting.is_spoken)
    return _seated_again(sitting, {_FIRST: said})


def wrong_names(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    pending = sitting.pending
    if pending and pending.key.startswith(roll_call.KEY):
        if pending.question.wants_name:
            return go_back(sitting, command, host)
        return answers.given(sitting, pending, False)
    if command.player or command.slots.get("one") or lobby.has_begun(sitting):
        return Rerun(sitting, sitting.action(Command("rename", command.slots)))
    return _seated_again(sitting, {})


def go_back(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    """To the question before this one."""
    pending = sitting.pending
    if not pending:
        return _seated_again(sitting, {}) if not lobby.has_begun(sitting) else _no_way(sitting)
    given, slots = dict(pending.action.answers), pending.action.command.slots
    if slots.get("quick"):
        return answers.amended(sitting, pending, quick=False)
    if given and not pending.locks:
        given.popitem()
        return Rerun(sitting.without(pending), replace(pending.action, answers=given))
    if pending is not sitting.lobby_question or (sitting.step and pending.key == "game"):
        return answers.cancel(sitting, command, host)
    chosen = slots.get("game") and not slots.get("rules")
    return answers.amended(sitting, pending, game=None if chosen else slots.get("game"))


def cancel(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    """With no game to return to, the way out of a question is the one before it."""
    stuck = sitting.lobby_question and not sitting.step
    return (go_back if stuck else answers.cancel)(sitting, command, host)


def undo(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    return (go_back if sitting.lobby_question else history.undo)(sitting, command, host)


def quick_start(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    if pending := sitting.lobby_question:
        unnamed = {
            key: told for key, told in pending.action.answers.items() if roll_call.KEY not in key
        }
        quick = replace(pending.action, command=pending.action.command.amended(quick=True))
        return Rerun(
            sitting.without(pending),
            quick if pending.key == "game" else replace(quick, answers=unnamed),
        )
    return moves.play(sitting, command, host)


def _no_way(sitting: Sitting) -> Result:
    return sitting.says('To take back the last action, say "undo".')


def _answered_so(sitting: Sitting, pending: Pending, given: dict[str, Answer]) -> Rerun:
    action = replace(pending.action, answers={**pending.action.answers, **given})
    return Rerun(sitting.without(pending), action)


def _seated_again(sitting: Sitting, given: dict[str, Answer]) -> Rerun:
    """The game that has only just begun, with other players."""
    place = sitting.place
    slots = {"game": place.game, "rules": sitting.view.rules, "seed": place.seed, "again": True}
    return Rerun(sitting, replace(sitting.action(Command("new_game", slots)), answers=given))
