"""Runs an action once from its start: every piece of its line in order, as one step."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assistant.core.command import UNCLEAR, Command
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.question import Need
from assistant.core.reply import Tier, text_of, unprompted
from assistant.core.wording import printable, tries
from assistant.table import authority
from assistant.table.handlers import answers, moves, people
from assistant.table.handlers.registry import HANDLERS
from assistant.table.records import DOUBT, Action
from assistant.table.sitting import Rerun, Result, Sitting

MAX_PIECES = 8
_ONLY_FIRST = frozenset(  # they work on what is already saved, or already asked
    ("undo", "redo", "correct", "again", "cancel", "new_game", "play_again", *answers.INTENTS)
)


def host_for(sitting: Sitting, action: Action) -> Host:
    seed = sitting.desk.place.seed if sitting.desk.place else 0
    own_dice = partial(people.rolls_own, sitting, action.command)
    return Host(seed, action.answers, own_dice, phone=action.phone)


def run(sitting: Sitting, action: Action, host: Host) -> Result | Rerun:
    """A `Need` passes through, and `host` then holds how far the action got."""
    command = action.command
    if command.then:
        return _in_pieces(sitting, command, host)
    if _is_doubtful(sitting, command) and not _is_meant([_worded(sitting, command)], host):
        return sitting.says("Never mind.")
    return _handled(sitting, command, host)


def _handled(sitting: Sitting, command: Command, host: Host) -> Result | Rerun:
    try:
        if handler := HANDLERS.get(command.intent):
            result = handler(sitting, sitting.with_seated_player(command), host)
        else:
            result = moves.play(sitting, command, host)
    except Need:
        authority.check(sitting, command, host)
        raise
    if isinstance(result, Rerun):
        return result
    if authority.changes(sitting, result):
        authority.check(sitting, command, host)
    return replace(result, done=command)


def _in_pieces(start: Sitting, whole: Command, host: Host) -> Result | Rerun:
    """All of them or none. Each is understood in the game that the one before has left."""
    if len(whole.then) >= MAX_PIECES:
        raise Refusal(f"Nothing was done. I can take {MAX_PIECES} things in one line.")
    done, steps = Result(start, ()), 0
    worded: list[str] = []
    for place, text in enumerate(("", *whole.then)):
        sitting, rest = done.sitting, whole.then[place:]
        command = _understood(sitting, text, done) if place else replace(whole, then=())
        worded.append(_worded(sitting, command))
        own = replace(host_for(sitting, Action(command, host.answers, host.phone)), piece=place)
        if _is_doubtful(sitting, command) and not _is_meant([*worded, *rest], own):
            return start.says("Never mind.")
        try:
            result = _handled(sitting, command, own)
        except Refusal as refusal:
            raise Refusal(f'Nothing was done. As for "{worded[-1]}": {refusal}') from refusal
        except Need as need:
            if need.question.locks and rest:
                raise _by_itself(worded[-1]) from need
            if need.question.locks:  # what came before is told along with the call for dice
                host.announce(own.so_far or sitting.state)
                told = text_of(done.reply, Tier.RESULT)
                prompt = f"{told} {need.question.prompt}".lstrip()
                need.question = replace(need.question, prompt=prompt)
            raise
        finally:
            host.rolls.update(own.rolls)
            host.pools.update(own.pools)
        if isinstance(result, Rerun):  # an answer or a correction takes the rest along
            if place:
                raise _by_itself(worded[-1])
            meant = replace(result.action.command, then=(*result.action.command.then, *rest))
            return replace(result, action=replace(result.action, command=meant), otherwise=None)
        stepped = result.sitting.step is not sitting.step and command.intent not in _ONLY_FIRST
        steps += stepped
        reply = unprompted(result.reply) if stepped and rest else result.reply
        done = replace(result, reply=(*done.reply, *reply), rolls=(*done.rolls, *result.rolls))
    return _as_one_step(done, steps, whole, host) if steps else done


def _understood(sitting: Sitting, text: str, done: Result) -> Command:
    assert done.done
    expectation = replace(sitting.with_desk(questions=()).expectation(), last=done.done)
    command = sitting.interpreter.understand(text, expectation)
    if command.intent == UNCLEAR:
        raise Refusal(f'Nothing was done, because I did not get "{text}".')
    if command.intent in _ONLY_FIRST or command.then:
        raise _by_itself(text)
    return replace(command, speaker=done.done.speaker)


def _by_itself(words: str) -> Refusal:
    return Refusal(f'Nothing was done. Say "{words}" by itself.')


def _as_one_step(done: Result, steps: int, whole: Command, host: Host) -> Result:
    sitting = done.sitting
    assert sitting.step
    step = replace(
        sitting.step,
        reply=done.reply,
        action=Action(whole, host.answers, host.phone),
        rolls=host.rolls,
        pools=host.pools,
        aside=sitting.step.aside and steps == 1,
    )
    return replace(done, sitting=sitting.stepped(step, sitting.place.depth - steps + 1))


def _is_doubtful(sitting: Sitting, command: Command) -> bool:
    return command.doubtful and not any(marks.unconfirmed for marks in sitting.marks(command))


def _is_meant(pieces: Sequence[str], host: Host) -> bool:
    return host.confirm(DOUBT, f"Did you mean: {', then '.join(pieces)}?")


def _worded(sitting: Sitting, command: Command) -> str:
    """In the grammar's own words, since the speaker's may be what was unclear.

    An idea has no others, so it is given back with what Keeper takes it for.
    """
    if sitting.is_secret(command):
        return command.intent.replace("_", " ")
    expectation = sitting.expectation()
    sentence = sitting.interpreter.paraphrase(command, expectation)
    idea = printable(command.slots.get("idea", ""))
    if idea in ("", sentence):
        return sentence
    is_move = any(sentence in move.wordings for move in expectation.moves)
    return tries(command.player, idea) + f", to {sentence}" * is_move
