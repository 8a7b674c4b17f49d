"""Putting questions, and keeping the open ones true while the game moves around them."""

from dataclasses import replace

from assistant.core.errors import Refusal
from assistant.core.exchange import Cue
from assistant.core.host import Host
from assistant.core.question import Awaited, Need
from assistant.core.reply import Line, Tier, unprompted
from assistant.table import actions, roll_call
from assistant.table.handlers.registry import HANDLERS
from assistant.table.records import Action, Pending
from assistant.table.sitting import Result, Sitting


def put(sitting: Sitting, action: Action, need: Need, host: Host) -> Result:
    """It takes the place of any that the same sender's same command has left open."""
    question, command = need.question, action.command
    if question.awaited is Awaited.SECRET and not command.then:
        action = replace(action, command=command.amended(player=question.of))
    pending = Pending(action, need.key, question)
    if question.locks:
        if sitting.lock:
            raise Refusal(sitting.lock.wait)
        pending, sitting = _locked(pending, host), replace(sitting, announced=host.so_far)
    repeated = (
        other
        for other in sitting.desk.questions
        if not other.locks
        and (other.speaker, other.action.command.intent) == (command.speaker, command.intent)
    )
    return Result(
        sitting.without(*repeated).with_question(pending),
        (Line(question.prompt, Tier.PROMPT),),
        tuple(host.rolls.values()) if question.locks else (),
        Cue.UNSURE if pending.is_doubt else Cue.DONE,
    )


def review(before: Sitting, result: Result) -> Result:
    """Once the game has moved, see which of the older questions it would still ask.

    A command that would change a roll under way is refused. Any other question lapses if it no
    longer makes sense, or if whoever raised it has moved on.
    """
    after, reply = result.sitting, result.reply
    if after.step is before.step or not after.step:
        return result
    kept, mover = [], before.sender.seat
    for pending in after.desk.questions:
        if pending.asked == after.desk.clock:
            kept.append(pending)
        elif pending.locks:
            again, so_far = _asked_again(after, pending)
            if not again or any(not roll.casual for roll in result.rolls):
                raise Refusal((before.lock or pending).wait)
            kept.append(again)
            after = replace(after, announced=so_far)
            if after.step and not after.step.aside:
                reply = (*unprompted(reply), Line(again.question.prompt, Tier.PROMPT))
        elif pending.speaker == mover and _has_moved_on(before, result, pending):
            continue
        elif again := _asked_again(after, pending)[0]:
            kept.append(again)
        elif pending.to not in (None, mover):
            reply = (*reply, Line(f"That closes my question to {pending.to}.", Tier.PROMPT))
    return replace(result, sitting=after.with_desk(questions=tuple(kept)), reply=reply)


def restored(sitting: Sitting) -> Sitting:
    """With each saved question as this version puts it, and what a roll had announced."""
    fresh, announced = [], None
    for pending in sitting.desk.questions:
        host = actions.host_for(sitting, pending.action)
        need = None if _is_the_tables(pending) else _need_of(sitting, pending, host)
        if need and (need.key == pending.key or not pending.locks):
            pending = replace(pending, key=need.key, question=need.question)
            if pending.locks:
                pending, announced = _locked(pending, host), host.so_far
        fresh.append(pending)
    return replace(sitting.with_desk(questions=tuple(fresh)), announced=announced)


def owning_up(before: Sitting, result: Result) -> Result:
    """Nobody can forget a question, so the table hears when one that told a secret is dropped."""
    was, after = before.lock, result.sitting
    if not was or not was.question.if_dropped or after.place.number != before.place.number:
        return result
    now = after.lock
    if now and (now.asked == was.asked or now.question.if_dropped == was.question.if_dropped):
        return result
    if result.rolls and after.step and was.key in after.step.rolls:
        return result
    return replace(result, reply=(Line(was.question.if_dropped, Tier.PROMPT), *result.reply))


def _locked(pending: Pending, host: Host) -> Pending:
    """Dice that have been told are kept as answers, so that nothing can roll them again."""
    action = replace(pending.action, answers={**pending.action.answers, **host.rolls})
    return replace(pending, action=action, told=host.pools)


def _has_moved_on(before: Sitting, result: Result, pending: Pending) -> bool:
    was, now = before.view, result.sitting.view
    if pending.question.awaited is Awaited.SECRET:  # someone may be typing while others talk
        return was.phase != now.phase or not before.is_spoken
    rolled = any(not roll.casual for roll in result.rolls)
    return rolled or (was.phase, was.up, was.offers) != (now.phase, now.up, now.offers)


def _asked_again(sitting: Sitting, pending: Pending) -> tuple[Pending | None, object]:
    """The question as its action would put it now, if it still would; and `Host.so_far`."""
    if pending.speaker not in (None, *sitting.game.view(sitting.state).players):
        return None, None
    if _is_the_tables(pending):
        return pending, None
    host = actions.host_for(sitting, pending.action)
    if not (need := _need_of(sitting, pending, host)):
        return None, None
    again = replace(pending, key=need.key, question=need.question)
    again = _locked(again, host) if pending.locks else again
    return (again, host.so_far) if _shape(again) == _shape(pending) else (None, None)


def _is_the_tables(pending: Pending) -> bool:
    """Whether it is one that does not depend on the game."""
    own = pending.action.command.intent in HANDLERS or pending.key.startswith(roll_call.KEY)
    return own and not pending.locks


def _need_of(sitting: Sitting, pending: Pending, host: Host) -> Need | None:
    try:
        actions.run(sitting.with_desk(questions=()), pending.action, host)
    except Need as need:
        return need
    except Refusal:
        pass
    return None


def _shape(pending: Pending) -> object:
    """What makes it the same question, whatever anyone is called."""
    question = pending.question
    pools = [pool and replace(pool, by="") for pool in (*pending.told.values(), question.pool)]
    return pending.key, question.of, question.options, pools
