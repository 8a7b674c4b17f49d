"""Three to eight phones, the screen and the microphone act in any order, at two tables.

The two differ only in Mira's stack. Both stacks have Strong on top and every roll is against
Strong, so the dice give nothing away.
"""

import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from assistant.core.command import Command
from assistant.core.exchange import Channel
from assistant.core.question import Awaited
from tests.conftest import seated

PLAYERS = ("Mira", "Bram", "Zed", "Ada", "Kit", "Noor", "Odo", "Pia")
STACKS = ("strong, smart, social", "strong, social, smart")
SCREEN, MICROPHONE = -1, -2
SENDERS = st.integers(MICROPHONE, len(PLAYERS) - 1)
FOES_DICE = Command("use_dice", {"who": "foes", "roller": "player"})
SKILLS = ("strong", "smart", "social")
ASIDES = ("party status", "whose turn is it", "roll a d20", "what are the odds", "say that again")
MOVES = {
    "gungyria": (
        *(f"roll {skill} against strong" for skill in SKILLS),
        "roll smart against strong with my own dice",
        "my skills are smart, strong",
        "name my threat",
        "set my stack",
        "set my stack",
        "keep my stack in my head",
        "describe the damage",
        "quick start",
        "next",
        "Bram goes next",
    ),
    "dragon": (
        "attack",
        "attack with my own dice",
        "attack with my own dice",
        "everyone attacks",
        "pass",
        "Mira passes",
        "Bram passes",
        "make a note",
        Command("pass", doubtful=True),
        Command("pass", then=("attack with my own dice",)),
        "you roll for me",
        FOES_DICE,
    ),
}
TAKING_BACK = ("undo", "undo two", "redo", "no, the total was 12", "no, that was Bram")
SECRET_LINES = (
    "Mira's stack is {}",
    "Mira's threat's skills are {}",
    "Mira's stack is {}, no wait, {}",
    "psst the secret order for Mira: {}",
)


class Evening(RuleBasedStateMachine):
    game = ""

    @initialize(seats=st.integers(3, 8), seed=st.integers(0, 99), begun=st.booleans())
    def sit_down(self, seats, seed, begun):
        self.folder = tempfile.TemporaryDirectory()
        self.tables = [
            seated(self.game, ",".join(PLAYERS[:seats]), seed, Path(self.folder.name) / name)
            for name in ("one", "other")
        ]
        self.table = self.tables[0]
        for table, stack in zip(self.tables, STACKS, strict=True):
            if self.game == "dragon":
                table.say("skip to the lair", *[FOES_DICE] * begun)
            else:
                table.say(f"Mira's stack is {stack}", *["quick start"] * begun)

    def teardown(self):
        for table in getattr(self, "tables", ()):
            table.journal.close()
        if hasattr(self, "folder"):
            self.folder.cleanup()

    @rule(sender=SENDERS, data=st.data())
    def move(self, sender, data):
        self.send(sender, data.draw(st.sampled_from(MOVES[self.game])))

    @rule(sender=SENDERS, other=SENDERS, data=st.data())
    def move_during_a_roll(self, sender, other, data):
        self.send(sender, next(line for line in MOVES[self.game] if "own dice" in str(line)))
        self.move(other, data)
        self.move(SCREEN, data)

    @rule(sender=SENDERS, line=st.sampled_from(ASIDES))
    def aside(self, sender, line):
        self.send(sender, line)

    @rule(sender=SENDERS)
    def cancel(self, sender):
        self.send(sender, "never mind")

    @rule(sender=SENDERS, line=st.sampled_from(TAKING_BACK))
    def take_back(self, sender, line):
        self.send(sender, line, takes_back=True)

    @rule()
    def rename(self):
        last = self.table.last.view.players[-1]
        self.send(SCREEN, Command("rename", {"player": last, "name": last[::-1].title()}))

    @precondition(lambda self: self.game == "gungyria")
    @rule(sender=st.sampled_from((0, SCREEN, MICROPHONE)), line=st.sampled_from(SECRET_LINES))
    def confide(self, sender, line):
        line = line if sender == 0 else SECRET_LINES[0]  # elsewhere the table would say whose
        question = self.table.asking(self.seat(sender))
        if not question or question.awaited is not Awaited.SECRET or question.of == "Mira":
            self.send(sender, *(line.replace("{}", stack) for stack in STACKS))

    @precondition(lambda self: any(self.questions().values()))
    @rule(sender=SENDERS, rightly=st.booleans(), face=st.integers(1, 6), data=st.data())
    def answer(self, sender, rightly, face, data):
        """What one of the open questions wants, from its own player or from anyone."""
        asked = {seat: question for seat, question in self.questions().items() if question}
        seat = data.draw(st.sampled_from(list(asked)))
        if rightly:
            sender = self.table.last.view.players.index(seat) if seat else SCREEN
        before, own = self.table.last.view, self.table.asking(self.seat(sender))
        self.send(sender, *answers_to(asked[seat], face, own))
        if self.seat(sender) and not own and asked[seat].awaited is not Awaited.SECRET:
            assert self.table.last.view == before

    @precondition(lambda self: not self.table.last.view.over)
    @rule()
    def restart(self):
        before = self.table.last.view, self.questions(), self.table.last.moment
        for table in self.tables:
            table.restart()
        assert (self.table.last.view, self.questions(), self.table.last.moment) == before
        self.check_alike()

    def send(self, sender, line, other_line=None, takes_back=False):
        seat, before, asked = self.seat(sender), self.table.last, self.questions()
        channel = Channel.VOICE if sender == MICROPHONE else Channel.PAGE
        for table, what in zip(self.tables, (line, other_line or line), strict=True):
            table.say(what, channel=channel, seat=seat)
        self.check_alike()
        if not takes_back:
            self.check_results_stand(before, line)
        if seat:
            self.check_others_are_still_asked(seat, asked)

    def check_alike(self):
        one, other = (self.public(table) for table in self.tables)
        assert one == other

    def check_results_stand(self, before, line):
        now = self.table.last
        was, facts = before.view.facts, now.view.facts
        if self.game == "gungyria":
            assert facts["egg"]["hits"] >= was["egg"]["hits"]
        elif facts["foe"] and was["foe"]:
            assert facts["foe"]["dice"] <= was["foe"]["dice"]
            pairs = zip(facts["dice"].values(), was["dice"].values(), strict=True)
            assert all(dice <= had for dice, had in pairs)
        if before.waiting and not now.waiting and line != "never mind":
            assert now.rolls
            assert now.heard.intent in ("report_dice", "choose", "use_dice")

    def check_others_are_still_asked(self, sender, asked):
        """Only a move that leaves a question with no sense may close it, and Keeper says so."""
        for seat, question in asked.items():
            now = self.table.asking(seat)
            if seat in (None, sender) or not question:
                continue
            if f"closes my question to {seat}" not in self.table.last.said:
                assert now
                assert now.locks or replace(now, prompt="") == replace(question, prompt="")

    def seat(self, sender):
        players = self.table.last.view.players
        return players[sender % len(players)] if sender >= 0 else None

    def questions(self):
        return {seat: self.table.asking(seat) for seat in (None, *self.table.last.view.players)}

    @staticmethod
    def public(table):
        """All that reaches the screen, the speaker, and every phone but Mira's."""
        last = table.last
        phones = [(last.secret(seat), table.asking(seat)) for seat in last.view.players[1:]]
        shown = last.heard, last.rolls, last.said, last.spoken, last.cue, last.waiting, last.moment
        return shown, last.view, last.expectation, table.asking(None), phones


def answers_to(question, face, own):
    """The line for each table."""
    if pool := question.pool:
        colours = ["light"] * pool.light + ["dark"] * pool.dark
        return [Command("report_dice", {"faces": [face] * pool.size, "colours": colours})]
    if question.options:
        return [Command("choose", {"option": question.options[face % len(question.options)]})]
    if question.awaited is Awaited.YES_NO:
        return ["yes"]
    if question.awaited is Awaited.TEXT:
        return [Command("dictate", {"text": "a goose"})]
    is_miras = own and (own.awaited, own.of) == (Awaited.SECRET, "Mira")
    return STACKS if is_miras else STACKS[:1]


@pytest.mark.parametrize("game", list(MOVES))
def test_secrets_results_and_questions_hold_whoever_acts_when(game, soak):
    machine = type("Evening", (Evening,), {"game": game})
    how = settings(max_examples=soak(12, 300), stateful_step_count=40)
    run_state_machine_as_test(machine, settings=how)
