"""A whole quest, dungeon included, with no key pressed."""

import pytest
import soundfile

from assistant.games.dragon.dungeon.machine import ANSWER, Machine
from assistant.games.dragon.dungeon.search import survey
from benchmarks.hearing.mixing import padded, quiet
from benchmarks.hearing.synthesis import RATE, RMS, SLT, say

PLAYERS = "Alice,Robert"


def way_out(delve):
    """The next step of the shortest way out."""
    machine = Machine(delve.dungeon)
    found = survey(machine, delve.position)
    _, action = found.route(found.exits[0])[0]
    if action == ANSWER:
        riddle = delve.dungeon.riddles[machine.open_riddle(delve.position)]
        return f"our answer is {riddle.answers[0]}"
    return action.sentence


def rehearse(table):
    """Plays by keyboard, to find a script and the replies that it should get."""
    lines, phases = [], set()
    while not (view := table.last.view).over:
        quest = table.table._sitting.state
        if quest.delve:
            sentence = way_out(quest.delve)
        elif "dungeon" in phases and view.rules["difficulty"] == "written":
            sentence = "set difficulty to gentle"
        elif view.phase == "crossroads":
            sentence = f"travel to the {quest.trail.lair.name}"
        else:
            sentence = view.offers[0]
        phases.add(view.phase)
        lines.append((sentence, table.say(sentence)))
    return lines if "dungeon" in phases and view.outcome == "won" else None


@pytest.mark.usefixtures("soak_only")
def test_a_whole_quest_from_speech(open_table, eggkeeper, tmp_path):
    seed, lines = next(
        (seed, lines)
        for seed in range(100)
        if (lines := rehearse(open_table("dragon", PLAYERS, seed)))
    )
    clips = [tmp_path / f"{n}.wav" for n in range(len(lines))]
    for n, (sentence, _) in enumerate(lines):
        words = sentence if sentence == "attack the dragon" else f"Keeper, {sentence}"
        soundfile.write(clips[n], quiet(padded(say(words, (RMS, SLT)[n % 2])), n), RATE)

    arguments = ["--players", PLAYERS, "--seed", seed, "--json", "--audio", *clips]
    events = eggkeeper("play", "dragon", *arguments).events

    heard = [event["text"] for event in events if event["event"] == "heard"]
    said = [event["text"] for event in events if event["event"] == "said"]
    assert said[-len(lines) :] == [reply for _, reply in lines], heard
    states = [event for event in events if event["event"] == "state"]
    assert {"encounter", "fight", "dungeon", "lair"} <= {state["phase"] for state in states}
    assert (states[-1]["phase"], states[-1]["outcome"]) == ("over", "won")
