"""Reads a line of dice, in notation or in words. What it does not understand refuses it all."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NoReturn

from assistant.core.errors import Refusal
from assistant.core.wording import printable
from assistant.dice.expression import (
    MAX_DICE,
    MAX_LENGTH,
    MAX_NESTING,
    MAX_NUMBER,
    MAX_SIDES,
    MAX_THROWS,
    Arithmetic,
    Dice,
    Expression,
    Pick,
    Target,
    Throw,
    changed,
    dice_in,
)
from assistant.dice.symbols import END, NUMBER, PLURAL, Symbol, symbols

_COMPARISONS = (">=", "<=", ">", "<", "=")
_KEEPS = {"kh": (1, True), "kl": (1, False), "dl": (-1, True), "dh": (-1, False)}
_KEEPING = (*_KEEPS, "keep", "drop", "highest", "lowest")
_RULES = (*_KEEPING, "!", "!!", "explode", "reroll", "ro", "count")
_DIE = ("d", "dice", "fate", "percentile")
_TOO_MANY = f"I can roll 1 to {MAX_DICE} dice at once."


def read(text: str) -> tuple[Throw, ...]:
    if len(text) > MAX_LENGTH:
        raise Refusal(f"That roll is too long: the limit is {MAX_LENGTH} characters.")
    return checked(*_Reader(text).line())


def notation(slots: Mapping[str, Any]) -> str:
    """The dice that a command asks for. The simplest sentences give them in parts."""
    if "dice" in slots:
        return str(slots["dice"])
    modifier = f"{slots['modifier']:+}" if slots.get("modifier") else ""
    return f"{slots.get('count', 1)}d{slots.get('sides', 6)}{modifier}"


def checked(*throws: Throw) -> tuple[Throw, ...]:
    if sum(dice.count for throw in throws for dice in dice_in(throw.expression)) > MAX_DICE:
        raise Refusal(_TOO_MANY)
    if len(throws) > MAX_THROWS:
        raise Refusal(f"I can make 1 to {MAX_THROWS} rolls at once.")
    return throws


def with_edge(expression: Expression, *, advantage: bool) -> Expression:
    """Its d20 is rolled twice, or with none the whole of it. Two d20 are already the pair."""
    terms = list(dice_in(expression))
    d20 = next((dice for dice in terms if dice.sides == 20 and dice.count <= 2), None)
    if _has_pick(expression) or (d20 and d20.keep):
        raise Refusal("That roll already keeps the better or the worse of two.")
    if not d20:
        return Pick((expression, expression), advantage)
    return changed(expression, d20, replace(d20, count=2, keep=1, highest=advantage, edge=True))


def _has_pick(expression: Expression) -> bool:
    if isinstance(expression, Arithmetic):
        return _has_pick(expression.left) or _has_pick(expression.right)
    return isinstance(expression, Pick)


class _Reader:
    """Recursive descent. Each method takes the symbols of the part that it is named for."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._symbols = symbols(text)
        self._at = 0
        self._depth = 0

    def line(self) -> list[Throw]:
        throws = self._throws()
        while self._take("and"):
            throws += self._throws()
        if self._kind() in _KEEPING and throws[1:] and not any(t.target for t in throws):
            throws = [self._aimed(self._pick([throw.expression for throw in throws]))]
        if self._kind() != END:
            self._refuse()
        return throws

    def _throws(self) -> list[Throw]:
        start, times, target = self._at, 1, None
        if self._kind() == NUMBER and self._kind(1) in ("x", "times") and self._kind(2) != "(":
            times, _ = self._number(), self._take("x", "times")
        elif self._kind() in _COMPARISONS or self._kind(1) in ("on", "or more", "or less"):
            target, _ = self._target(), self._take("on", "with")
        throw = self._aimed(self._sum(), target)
        if self._take("twice"):
            times *= 2
        elif self._kind() == NUMBER and self._kind(1) == "times":
            times, _ = times * self._number(), self._take("times")
        if not any(dice_in(throw.expression)):
            self._refuse(start)
        if not 1 <= times <= MAX_THROWS:
            raise Refusal(f"I can make 1 to {MAX_THROWS} rolls at once.")
        return [throw] * times

    def _aimed(self, expression: Expression, target: Target | None = None) -> Throw:
        if target is None and (self._kind() in _COMPARISONS or self._take("against")):
            while self._take("against"):  # "against DC 15"
                pass
            target = None if self._kind() == "critical" else self._target()
        critical = target is None and bool(self._take("critical"))
        if self._kind() in ("advantage", "disadvantage"):
            expression = self._sum(expression)
        return Throw(expression, target, critical)

    def _sum(self, left: Expression | None = None) -> Expression:
        """Words such as "with advantage" may come late, and then bear on all that went before."""
        left = self._product() if left is None else left
        while True:
            terms = list(dice_in(left))
            if sign := self._take("+", "-"):
                right, kind = self._product(), sign.kind
                if isinstance(right, int) and right < 0:
                    right, kind = -right, "+" if kind == "-" else "-"
                left = Arithmetic(kind, left, right)
            elif edge := self._take("advantage", "disadvantage"):
                left = with_edge(left, advantage=edge.kind == "advantage")
            elif scale := self._take("doubled", "halved"):
                left = Arithmetic("*" if scale.kind == "doubled" else "/", left, 2)
            elif len(terms) == 1 and self._rule_follows(terms[0]):
                left = changed(left, terms[0], self._ruled(terms[0]))
            else:
                return left

    def _product(self) -> Expression:
        left = self._factor()
        while sign := self._take("*", "times", "x", "/"):
            right = self._factor()
            if sign.kind == "/" and not (isinstance(right, int) and right > 0):
                raise Refusal("I can divide only by a number above zero.")
            left = Arithmetic("/" if sign.kind == "/" else "*", left, right)
        return left

    def _factor(self) -> Expression:
        if self._take("-"):
            inner = self._nested_factor()
            return -inner if isinstance(inner, int) else Arithmetic("-", 0, inner)
        if self._kind() in ("(", "{"):
            return self._nested_factor()
        if end := self._take("highest", "lowest"):  # "the best three of four d six"
            keep = 1 if self._counts_dice() or self._kind() != NUMBER else self._number()
            return self._kept(self._dice(), keep, highest=end.kind == "highest")
        if self._kind() == NUMBER and not self._counts_dice():
            return self._number()
        return self._dice()

    def _nested_factor(self) -> Expression:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise Refusal(f"That is nested too deeply: the limit is {MAX_NESTING} brackets.")
        if opening := self._take("(", "{"):
            options = [self._sum()]
            while self._take("and"):
                options.append(self._sum())
            self._need(")" if opening.kind == "(" else "}")
            inner = self._pick(options) if options[1:] else options[0]
        else:
            inner = self._factor()
        self._depth -= 1
        return inner

    def _pick(self, options: list[Expression]) -> Pick:
        start = self._at
        keep, highest = self._keeping()
        if keep not in (1, 1 - len(options)):
            self._refuse(start)
        return Pick(tuple(options), highest)

    def _counts_dice(self) -> bool:
        following = self._kind(1), self._kind(2)
        return following[0] in (*_DIE, "sided", "explode") or following == (NUMBER, "sided")

    def _dice(self) -> Dice:
        given = self._kind() == NUMBER and self._kind(1) != "sided"
        count = self._need(NUMBER).value if given else None
        exploding = self._take("explode")
        if self._take("fate"):
            dice = Dice(4 if count is None else count, 3, fate=True)
        else:
            dice = Dice(1 if count is None else count, self._sides())
        self._take("dice")
        if not 1 <= dice.count <= MAX_DICE:
            raise Refusal(_TOO_MANY)
        if not 1 <= dice.sides <= MAX_SIDES:
            raise Refusal(f"A die can have 1 to {MAX_SIDES} sides.")
        if exploding:
            dice = replace(dice, explode=frozenset(dice.faces[-1:]))
        return self._ruled(dice)

    def _sides(self) -> int:
        if self._take("percentile"):
            return 100
        if self._kind() == "dice":
            return 6
        if self._kind(1) == "sided":
            sides, _ = self._need(NUMBER), self._take("sided")
            return sides.value
        start = self._at
        self._need("d")
        return (self._take(NUMBER, PLURAL) or self._refuse(start)).value

    def _rule_follows(self, dice: Dice) -> bool:
        kind = self._kind()
        if not self._is_joined():  # keeping one of one die is about the whole line
            return kind in _RULES and not (kind in _KEEPING and dice.count == 1)
        face = self._symbols[self._at + 1].value if self._kind(1) == NUMBER else None
        if kind == "x" and face in dice.faces:
            raise Refusal(
                "There, x could multiply or explode. Write * for one, or ! for the other."
            )
        if kind in _COMPARISONS:  # 6d10>=8 counts dice; 2d6>=7 is a target
            return dice.count > 1 and face in dice.faces and not (dice.keep or dice.successes)
        return kind in (*_RULES, "d") or (kind == "x" and face is None)

    def _ruled(self, dice: Dice) -> Dice:
        """With its rules for rerolling, exploding, keeping and counting, each given once."""
        while self._rule_follows(dice):
            start, kind = self._at, self._kind()
            if kind in (*_KEEPING, "d") and dice.keep is None:
                keep, highest = self._keeping()
                dice = self._kept(dice, keep, highest=highest)
            elif not dice.explode and self._take("!", "!!", "explode", "x"):
                named = self._take("on") or self._kind() == PLURAL or self._joins_faces()
                faces = self._faces(dice) if named else frozenset(dice.faces[-1:])
                dice = replace(dice, explode=faces, compound=kind == "!!")
            elif self._take("reroll", "ro"):
                once = bool(self._take("once")) or kind == "ro"
                self._take("on")
                named = self._kind() in (NUMBER, PLURAL, *_COMPARISONS)
                faces = self._faces(dice) if named else frozenset(dice.faces[:1])
                once = bool(self._take("once")) or once
                if dice.reroll and once != dice.once:
                    self._refuse(start)
                dice = replace(dice, reroll=dice.reroll | faces, once=once)
            elif not dice.successes and (self._take("count") or kind in _COMPARISONS):
                upwards = bool(self._take("on", "against"))
                if self._kind() not in (NUMBER, PLURAL, *_COMPARISONS):
                    raise Refusal('Which faces count? Say, for one, "count successes at eight".')
                dice = replace(dice, successes=self._faces(dice, upwards=upwards))
                self._take("count")
            else:
                self._refuse(start)
        if 2 * max(len(dice.explode), 0 if dice.once else len(dice.reroll)) > dice.sides:
            raise Refusal("That could go on and on. At most half the faces may explode or reroll.")
        if dice.compound and dice.successes:
            raise Refusal("I cannot count successes on compounding dice.")
        return dice

    @staticmethod
    def _kept(dice: Dice, keep: int, *, highest: bool) -> Dice:
        if dice.keep or not keep or not -dice.count < keep <= dice.count:
            raise Refusal("That keeps no dice, or more than are rolled.")
        return replace(dice, keep=keep, highest=highest)

    def _keeping(self) -> tuple[int, bool]:
        """As `Dice.keep` and `Dice.highest`."""
        start, verb = self._at, self._need(*_KEEPING, "d").kind
        count = self._kept_count()
        if verb in _KEEPS:
            sign, highest = _KEEPS[verb]
        elif verb in ("highest", "lowest"):
            sign, highest = 1, verb == "highest"
        else:
            sign, end = 1 if verb == "keep" else -1, self._take("highest", "lowest")
            if verb == "d" and count is None:
                self._refuse(start)
            highest = not end or (end.kind == "highest") == (sign > 0)
            count = self._kept_count() if count is None else count
        self._take("dice")
        return sign * (1 if count is None else count), highest

    def _kept_count(self) -> int | None:
        """In "drop lowest six times", six is no count of dice."""
        repeats = self._kind(1) == "times" and self._kind(2) in (END, "and")
        return self._number() if self._kind() == NUMBER and not repeats else None

    def _faces(self, dice: Dice, *, upwards: bool = False) -> frozenset[int]:
        start = self._at
        target = self._target(upwards=upwards and self._kind() == NUMBER and self._kind(1) != "or")
        faces = {face for face in dice.faces if face in target}
        while self._kind() == "or" or (self._kind(), self._kind(1)) == ("and", PLURAL):
            self._take("or", "and")
            faces |= {self._need(NUMBER, PLURAL).value} & set(dice.faces)
        if not faces:
            raise Refusal(f'No face of those dice fits "{self._words(start, self._at - 1)}".')
        return frozenset(faces)

    def _target(self, *, upwards: bool = True) -> Target:
        """A bare number before "on" is itself alone: the odds of seven on two dice."""
        sign = self._take(*_COMPARISONS)
        below_zero = self._take("-", "+")
        value = self._number(PLURAL) * (-1 if below_zero and below_zero.kind == "-" else 1)
        sign = sign or self._take("or more", "or less")
        match sign.kind if sign else ">=" if upwards and self._kind() != "on" else "=":
            case ">=" | "or more":
                return Target(least=value)
            case "<=" | "or less":
                return Target(most=value)
            case ">":
                return Target(least=value + 1)
            case "<":
                return Target(most=value - 1)
        return Target(value, value)

    def _number(self, *others: str) -> int:
        value = self._need(NUMBER, *others).value
        if value > MAX_NUMBER:
            raise Refusal(f"A number in a roll can be up to {MAX_NUMBER}.")
        return value

    def _joins_faces(self) -> bool:
        return self._is_joined() and self._kind() in (NUMBER, *_COMPARISONS)

    def _is_joined(self) -> bool:
        """Whether the next symbol touches the last, as in notation."""
        return self._symbols[self._at].start == self._symbols[self._at - 1].end

    def _kind(self, ahead: int = 0) -> str:
        return self._symbols[min(self._at + ahead, len(self._symbols) - 1)].kind

    def _take(self, *kinds: str) -> Symbol | None:
        if self._kind() not in kinds:
            return None
        self._at += 1
        return self._symbols[self._at - 1]

    def _need(self, *kinds: str) -> Symbol:
        return self._take(*kinds) or self._refuse()

    def _refuse(self, start: int | None = None) -> NoReturn:
        """Names the words from the first that is amiss to the end."""
        start = self._at if start is None else start
        if part := self._words(start, len(self._symbols) - 1):
            raise Refusal(f'I do not understand "{part}" in that roll, so I rolled nothing.')
        whole = self._words(0, start)
        raise Refusal(f'The roll "{whole}" stops short.' if whole else "Which dice?")

    def _words(self, first: int, last: int) -> str:
        return printable(self._text[self._symbols[first].start : self._symbols[last].end])
