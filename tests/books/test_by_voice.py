"""Each shipped system, played from synthesised speech with the result that typing gives."""

from pathlib import Path

import pytest
import soundfile
import yaml

from assistant.core.exchange import Cue
from benchmarks.hearing.mixing import padded, quiet
from benchmarks.hearing.synthesis import RATE, RMS, SLT, say

PLAYERS = "Alice,Robert"
SCRIPTS = yaml.safe_load(Path(__file__).with_name("scripts.yaml").read_text("utf-8"))


@pytest.mark.parametrize("system", SCRIPTS)
def test_a_script_can_be_typed(open_table, system):
    table = open_table("any", PLAYERS, system=system)
    for line in SCRIPTS[system]:
        assert line[0] == "(" or (table.say(line) and table.last.cue is Cue.DONE), table.last.said


@pytest.mark.parametrize("system", SCRIPTS)
def test_a_script_can_be_spoken(open_table, eggkeeper, tmp_path, soak, system):
    if system not in soak(["d20"], SCRIPTS):
        pytest.skip("script/soak speaks the others")
    lines = SCRIPTS[system][: soak(5, None)]
    table = open_table("any", PLAYERS, system=system)
    replies = [table.say(line) for line in lines if line[0] != "("]
    clips = [tmp_path / f"{n}.wav" for n in range(len(lines))]
    for n, line in enumerate(lines):
        words = line[1:-1] if line[0] == "(" else f"Keeper, {line}"
        soundfile.write(clips[n], quiet(padded(say(words, (RMS, SLT)[n % 2])), n), RATE)

    arguments = ["--players", PLAYERS, "--system", system, "--seed", 1, "--json"]
    events = eggkeeper("play", "any", *arguments, "--audio", *clips).events

    heard = [event["text"] for event in events if event["event"] == "heard"]
    said = [event["text"] for event in events if event["event"] == "said"]
    assert said[-len(replies) :] == replies and len(heard) == len(replies), heard
