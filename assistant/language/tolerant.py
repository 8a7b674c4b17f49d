"""Chooses among the readings of a line, and decides whether it is meant as an order."""

from assistant.core.question import Awaited
from assistant.language import mood
from assistant.language.actors import may_hide_a_name
from assistant.language.grammar.matcher import span
from assistant.language.line import Line, first
from assistant.language.readings import CLOSING_BONUS, Reading, by_resemblance, readings
from assistant.language.resemblance import CHATTER

_CLOSE = 0.45  # two readings that score nearer than this cannot be told apart
_ASKING_BONUS = 0.7  # between asking and acting, asking is the safe mistake
_RESEMBLANCE_WEIGHT = 4
_MAX_UNEXPLAINED = 4
# How much a line must resemble an intent, and by how much more than any other ...
_TO_ANSWER = (0.2, 0.03)  # to be answered as that question, or asked about as that action
_TO_CONFIRM = (0.2, 0.04)  # to be acted on, when a hint says the same
_TO_ACT = (0.3, 0.1)  # to be acted on with nothing else for it
_TO_OVERRULE = 0.13  # by how much it must resemble another intent more than the one that is cued


def plain_meaning(line: Line) -> Reading | None:
    """The best reading of a line with no second thoughts in it; doubtful, if Keeper should ask."""
    found = readings(line)
    if secret := next((each for each in found if each.block.marks.secret and each.cued), None):
        return secret
    if negated := mood.under_negation(line, found):
        denied = next((each for each in found if each.acts and each.used & negated), None)
        hunch = _hunch(line, _TO_ANSWER)
        line = line.without(negated)
        found = readings(line)
        if denied and not any(each.is_sure(line) and each.used & line.content for each in found):
            if hunch and not hunch.acts:
                return hunch
            if line.content.bit_count() > 1 and line.book.awaited != Awaited.YES_NO:
                return None  # the line goes on to say something else
            return denied.recast(line, "no" if line.book.awaited == Awaited.YES_NO else "cancel")
    found = [each for each in found if _is_plausible(each, line)]
    best = _best(found, line)
    if best and best.acts and mood.is_asked_about(best, line):
        return _question(best, found, line)
    return _weighed(best, found, line) if best and best.acts else best


def _is_plausible(reading: Reading, line: Line) -> bool:
    left = reading.unexplained(line)
    if reading.block.answers in (Awaited.YES_NO, Awaited.CHOICE):
        if reading.block.answers != line.book.awaited:
            return reading.used.bit_count() == len(line.tokens)
        return first(reading.core) == 0 or reading.cued or left <= 2
    if not reading.used & line.content:
        spare = len(line.tokens) - (reading.used | line.polite).bit_count()
        return not left and spare <= (not reading.acts or reading.cued)
    return reading.cued or left <= _MAX_UNEXPLAINED or bool(reading.command.slots)


def _best(found: list[Reading], line: Line) -> Reading | None:
    """Cues and hints say which words to trust; resemblance hears the whole line. Both vote."""
    answers = (each for each in found if each.answers(line) and not each.unexplained(line))
    if answer := next(answers, None):
        return answer
    if found and not found[0].unexplained(line) and (found[0].cued or found[0].acts):
        return found[0]
    if found and found[0].block.answers == line.book.awaited == Awaited.YES_NO:
        return found[0]
    scores = line.resemblances
    neutral = 0.8 * max(scores.values())  # for an intent with no paraphrases

    def rank(reading: Reading) -> float:
        asking = _ASKING_BONUS * (reading.cued and not reading.acts)
        resembling = _RESEMBLANCE_WEIGHT * scores.get(reading.command.intent, neutral)
        complete = not reading.unexplained(line)
        placed = reading.has_own_clause(line) + CLOSING_BONUS * reading.closes(line)
        return reading.score + asking + resembling + placed + reading.is_sure(line) + complete / 2

    best = max(found, key=rank, default=None)
    if best and best.is_sure(line):
        return _checked(best, line)
    asking = next((each for each in found if not each.acts and each.is_sure(line)), None)
    solid = best and best.acts and best.core & ~line.guessed
    near = best and solid and not _is_far_fetched(best, best.foreign(line))
    return _guessed(found, line) or asking or (best.doubted() if best and near else None)


def _checked(best: Reading, line: Line) -> Reading:
    """A cue gives way when the line as a whole is about something else."""
    if best.answers(line) or (not best.unexplained(line) and best.used.bit_count() > 1):
        return best
    if (best.closes(line) or best.free) and best.unexplained(line):
        return best
    if best.acts and mood.is_asked_about(best, line):
        return best  # the question's topic
    scores = line.resemblances
    likeliest, own = next(iter(scores)), scores.get(best.command.intent)
    if (
        own is not None
        and scores[likeliest] - own >= _TO_OVERRULE
        and (other := _hunch(line, _TO_ACT))
    ):
        return other.doubted() if other.foreign(line) else other
    unlike = likeliest != best.command.intent and (own or 0) < _TO_ANSWER[0]
    outweighed = best.foreign(line) >= 2 >= (best.used & line.content).bit_count()
    return best.doubted() if unlike and outweighed else best


def _guessed(found: list[Reading], line: Line) -> Reading | None:
    """With no sure cue, go by resemblance; but act only on words that the intent is known by."""
    hunch = _hunch(line, _TO_ANSWER)
    if not hunch:
        return None
    hinted = next((each for each in found if each.command.intent == hunch.command.intent), None)
    fuller = not hinted or hunch.command.slots.keys() > hinted.command.slots.keys()
    guess = hunch if fuller or not hinted else hinted
    foreign = min(hunch.foreign(line), guess.foreign(line))
    if not guess.acts:
        if not line.content and (len(line.tokens) < 3 or not _hunch(line, _TO_CONFIRM)):
            return None
        known = line.content.bit_count() - foreign
        return guess if not foreign or known >= foreign + (not hinted) else None
    if hinted:
        if _is_far_fetched(guess, foreign):
            return None
        solid = guess.core & ~line.guessed or not foreign
        confirmed = solid and foreign <= 1 + bool(guess.command.slots) and _hunch(line, _TO_CONFIRM)
        return guess if confirmed else guess.doubted()
    if line.struck or foreign > 1 or (foreign and line.content.bit_count() < 4):
        return None
    return guess if line.content and not foreign and _hunch(line, _TO_ACT) else guess.doubted()


def _is_far_fetched(guess: Reading, foreign: int) -> bool:
    """Too many words have nothing to do with it for it to be worth a question."""
    return foreign > 1 + guess.cued + 2 * bool(guess.command.slots.keys() - {"player"})


def _hunch(line: Line, needed: tuple[float, float]) -> Reading | None:
    """The intent that the line resembles, if it stands out enough."""
    (intent, score), (_, second), *_ = line.resemblances.items()
    stands_out = score >= needed[0] and score - second >= needed[1]
    return by_resemblance(intent, line) if stands_out and intent != CHATTER else None


def _weighed(best: Reading, found: list[Reading], line: Line) -> Reading | None:
    """An action is doubtful if it may not be meant, or if the line holds another as good."""
    apart = [each for each in found if each.acts and each is not best and not each.core & best.used]
    if best.command.intent == "yes":
        torn = any(each.command.intent == "no" for each in apart) or line.among("reservations")
        return None if torn or mood.is_hedged(best, line) or best.unexplained(line) > 2 else best
    unnamed = "player" not in best.command.slots
    doubtful = (
        mood.is_hedged(best, line)
        or mood.is_remark(best, line)
        or any(_rivals(other, best, line) for other in apart)
        or _is_torn(best, line)
        or line.confused & best.used
        or ("player" in best.command.slots and line.spotted("several_players"))
        or (best.used & line.guessed & line.content and best.foreign(line) > 1)
        or (unnamed and may_hide_a_name(best.block, line, best.core, best.foreign_words(line)))
        or (unnamed and _leaves_out_a_name(best, line))
    )
    return best.doubted() if doubtful else best


def _rivals(other: Reading, best: Reading, line: Line) -> bool:
    if other.command.intent == best.command.intent or not other.is_sure(line):
        return False
    if best.closes(line):
        timely = other.block.answers in (None, line.book.awaited)
        return timely and other.command.intent != "cancel" and _is_an_order(other, line)
    ours, theirs = (line.resemblances.get(each.command.intent, 0) for each in (best, other))
    return abs(best.score - other.score) < _CLOSE and ours - theirs < _TO_ACT[1]


def _is_an_order(reading: Reading, line: Line) -> bool:
    unmeant = mood.is_hedged(reading, line) or mood.is_remark(reading, line)
    return reading.has_own_clause(line) and not unmeant


def _leaves_out_a_name(best: Reading, line: Line) -> bool:
    """A player is named, and nobody says "I": the action may well be that player's."""
    named = any(not line.lexicon.names.isdisjoint(forms) for forms in line.trust)
    personal = line.among("speakers") | line.among("selves")
    return (
        named
        and not personal
        and best.block.marks.fills is not None
        and "player" in best.block.slot_names
    )


def _is_torn(best: Reading, line: Line) -> bool:
    """Whether the line gives a slot another value too, and does not end by settling on this one."""
    if not best.unexplained(line) or not best.command.slots:
        return False
    if "sides" in best.command.slots and line.among("quantities") & ~best.used:
        return True
    rest = line.without(best.used)
    slots = best.command.slots
    for other in readings(rest, [best.block]):
        if any(slots.get(name, value) != value for name, value in other.command.slots.items()):
            both = best.core | other.core
            either = line.among("alternatives") & span(first(both), both.bit_length())
            later = first(other.core) > first(best.core) and other.core & line.content
            apart = _is_an_order(other, line) and not line.clauses(other.core) & best.core
            return bool(either or later or apart or not best.cued)
    return False


def _question(action: Reading, found: list[Reading], line: Line) -> Reading | None:
    asking = [each for each in found if not each.acts and each.cued]
    answer = max(asking, key=lambda each: each.score, default=_hunch(line, _TO_ANSWER))
    if answer and not answer.acts and answer.command.intent != "help":
        return answer
    if action.command.doubtful and not answer:
        return None
    return action.recast(line, "help", topic=action.command.intent)
