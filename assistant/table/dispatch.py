"""Takes one command to its result: done, stopped at a question, or refused."""

from dataclasses import replace

from assistant.core.command import UNCLEAR, Command
from assistant.core.errors import Refusal
from assistant.core.exchange import Cue
from assistant.core.question import Awaited, Need
from assistant.core.reply import Line, Tier
from assistant.table import actions, questions
from assistant.table.handlers import answers
from assistant.table.handlers.registry import HANDLERS
from assistant.table.records import Pending
from assistant.table.secrecy import MAYBE
from assistant.table.sitting import Rerun, Result, Sitting

_ABOUT_THE_DOUBT = frozenset(
    f"yes no cancel undo correct repeat again help stop toggle_talk {UNCLEAR}".split()
)


def take(sitting: Sitting, command: Command) -> Result:
    """Do the sender's command. Whatever comes of it, other people's questions stay true."""
    if command.intent not in _ABOUT_THE_DOUBT:
        own = (each for each in sitting.desk.questions if each.speaker == command.speaker)
        sitting = sitting.without(*(each for each in own if each.is_doubt))
    awaited = answers.INTENTS.get(command.intent)
    if awaited in (Awaited.YES_NO, Awaited.CHOICE) and not sitting.awaits(awaited):
        command = replace(command, doubtful=False)  # it would be refused anyway
    try:
        result = rerun(_as_answer(sitting, command) or Rerun(sitting, sitting.action(command)))
        result = questions.owning_up(sitting, questions.review(sitting, result))
    except Refusal as refusal:
        pending = sitting.pending
        if awaited is Awaited.YES_NO and pending and (pending.is_doubt or pending.key == MAYBE):
            sitting = sitting.without(pending)  # what was meant is known now
        if awaited is Awaited.SECRET and pending and pending.question.prompt not in str(refusal):
            refusal = Refusal(f"{refusal} {pending.question.prompt}")  # typing is still unseen
        mendable = command.intent not in HANDLERS and not sitting.is_secret(command)
        refused = sitting.action(command) if mendable else sitting.thread.refused
        return refuse(sitting.with_thread(refused=refused), refusal)
    return _remembered(sitting, result)


def refuse(sitting: Sitting, refusal: Refusal) -> Result:
    """Say why not. An answer that was refused leaves its question open."""
    reply = (Line(str(refusal), Tier.PROMPT),)
    return Result(sitting.with_thread(fresh=False), reply, cue=Cue.UNSURE, refused=True)


def rerun(handed: Rerun) -> Result:
    """Do an action, or stop at the first thing that it needs from a person."""
    sitting, action = handed.sitting, handed.action
    host = actions.host_for(sitting, action)
    try:
        outcome = actions.run(sitting, action, host)
    except Need as need:
        outcome = questions.put(sitting, action, need, host)
    except Refusal:
        if not handed.otherwise:
            raise
        return rerun(handed.otherwise)
    if isinstance(outcome, Result):
        return replace(outcome, rolls=outcome.rolls[handed.told :])
    result = rerun(outcome)
    if not outcome.corrects:
        return result
    if sitting.step and (result.sitting.state, result.reply) == (sitting.state, sitting.step.reply):
        raise Refusal("That changes nothing in the last action. Say the whole command, or undo.")
    return replace(result, reply=(Line("Corrected."), *result.reply))


def _as_answer(sitting: Sitting, command: Command) -> Rerun | None:
    """The same command again may hold what was asked of it: "roll", then "roll strong"."""
    for pending in sitting.open_to(sitting.sender):
        if _restates(pending, command):
            if pending.question.pool and command.slots.get("roller") == "keeper":
                return answers.amended(sitting, pending, roller="keeper")
            if pending.key in command.slots:
                return answers.amended(sitting, pending, **command.slots)
    lock = sitting.lock
    if lock and lock.action.command.intent == command.intent and command.intent not in HANDLERS:
        raise Refusal(lock.wait)
    return None


def _restates(pending: Pending, command: Command) -> bool:
    if command.intent != pending.action.command.intent or command.then or command.doubtful:
        return False
    return pending.key == "player" or command.player in (None, pending.mover or command.player)


def _remembered(before: Sitting, result: Result) -> Result:
    """Keep what the sender's next line may refer to, and mark the moment if the game moved."""
    after, done = result.sitting, result.done
    if result.in_passing:
        return result
    moved = after.step is not before.step
    if moved:
        turned = after.view.phase != before.view.phase
        threads = {
            seat: replace(thread, refused=None, confided=None if turned else thread.confided)
            for seat, thread in after.desk.threads.items()
        }
        after = after.with_desk(threads=threads)
    if moved or (after.lock is None) != (before.lock is None):
        after = after.with_desk(moment=after.desk.clock)
    if done and after.is_secret(done):
        after = after.with_thread(fresh=False, confided=done.player or before.view.up)
    else:
        confided = None if moved else after.thread.confided
        last = done or after.thread.last
        after = after.with_thread(last=last, fresh=bool(done), confided=confided)
    return replace(result, sitting=after)
