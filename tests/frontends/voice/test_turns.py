"""The live loop with the real listener, fed unpaced so that the test sets every moment."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from assistant.core.exchange import Channel, Notice
from assistant.devices.blocks import BLOCK, BLOCKS_A_SECOND, Block, in_blocks, now
from assistant.frontends.voice.replies import replying
from assistant.frontends.voice.turns import Turns
from assistant.hearing.listener import open_listener
from assistant.speaking.outlets import WaveFile
from benchmarks.hearing.mixing import padded, quiet
from benchmarks.hearing.synthesis import say


class Fight:
    def __init__(self, board, replies):
        self.board, self.speech, self.heard = board, replies.speech, []
        board.subscribe(self._note)
        listener = open_listener(board.latest.expectation, live=True, tell=pytest.fail)
        self.turns = Turns(listener, board, replies)

    def _note(self, exchange):
        if exchange.channel is Channel.VOICE:
            self.heard.append(exchange.heard.intent)

    def hears(self, sound, *, starting):
        """`starting` is in seconds from now, so that it can be before the last reply."""
        first = round(now() + starting * BLOCKS_A_SECOND)
        for tick, samples in enumerate(in_blocks(quiet(sound), BLOCK), first):
            self.turns.hear(Block(samples, tick, 0))
        self.board.submit(Notice("")).result()
        self.speech.finish()


@pytest.fixture
def fight(open_table, tmp_path):
    table = open_table("dragon")
    table.say("skip to the lair")
    board = table.board
    with replying(board, WaveFile(tmp_path / "out.wav")) as replies, ThreadPoolExecutor() as pool:
        fight = Fight(board, replies)
        pool.submit(board.run)
        try:
            yield fight
        finally:
            board.close()


def test_a_command_repeated_before_its_reply_acts_once_but_the_next_hero_acts(fight):
    attack = padded(say("attack the dragon"))
    fight.hears(attack, starting=-8)
    fight.hears(attack, starting=-4)
    assert fight.heard == ["attack"]
    fight.hears(padded(say("party status")), starting=-3)
    fight.hears(attack, starting=1)
    fight.hears(attack, starting=5)
    assert fight.heard == ["attack", "party_status", "attack", "attack"]


def test_half_a_sentence_on_either_side_of_a_break_does_nothing(fight):
    fight.hears(padded(say("attack the dragon"), after=0), starting=0)
    fight.turns.forget()
    fight.hears(padded(say("attack the dragon"), before=0), starting=10)
    assert fight.heard == []
    fight.hears(padded(say("attack the dragon")), starting=20)
    assert fight.heard == ["attack"]


def test_a_change_of_listening_mode_takes_effect(fight):
    fight.hears(padded(say("keeper set listening to addressed")), starting=0)
    fight.hears(padded(say("attack the dragon")), starting=5)
    fight.hears(padded(say("keeper party status")), starting=10)
    assert fight.heard == ["set_setting", "party_status"]
