import numpy as np
import pytest

from assistant.core.command import Command
from assistant.devices.blocks import BLOCK, in_blocks
from assistant.frontends.voice.finding import Finding
from benchmarks.hearing.mixing import padded
from benchmarks.hearing.synthesis import say

HELP = Command("help", text="what can we say")


@pytest.mark.parametrize(
    ("gain", "noise", "spoke", "command", "advice"),
    [
        (1, 0.001, True, HELP, "Nothing needs changing"),
        (0, 0, False, None, "Unmute it"),
        (0, 0.001, False, None, "nobody speak"),
        (0.02, 0.00001, True, HELP, "Your voice is faint"),
        (20, 0.001, True, None, "distorts"),
        (1, 0.05, True, None, "The room is nearly as loud"),
        (1, 0.001, True, Command("undo", text="undo"), "I took that for: undo"),
    ],
)
def test_each_fault_gets_its_own_advice(gain, noise, spoke, command, advice):
    sound = padded(say("keeper what can we say")) * gain
    sound = (sound + np.random.default_rng(0).normal(0, noise, len(sound))).clip(-1, 1)
    report = " ".join(Finding.of(list(in_blocks(sound, BLOCK)), spoke, command).report())
    assert advice in report
    assert ("Nothing needs changing" in report) == advice.startswith("Nothing")
