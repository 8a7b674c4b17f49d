"""Real PortAudio, the real Vosk model and the real voice."""

import re
from itertools import cycle, islice

import pytest

LAIR = ("play", "dragon", "--seed", "3", "--players")


def test_gungyria_by_voice_alone_from_a_bare_launch_to_goodbye(launch, converse, soak):
    """The players know only what the speaker has said, and no key is pressed."""
    keeper = launch()
    keeper.process.stdin.close()
    party = soak(["Peter"], ["Peter", "Susan", "Anna"])
    assert "Which game" in converse(keeper)
    assert "Who is playing" in converse(keeper, "keeper egg of gungyria")
    assert "Is that right?" in converse(keeper, "keeper " + " and ".join(party))
    assert "quick start" in converse(keeper, "keeper yes")
    reply, epilogues = converse(keeper, "quick start"), 0
    while "game is over" not in reply:
        epilogues += "tell us" in reply
        if offered := re.search(r"Try (Strong|Smart|Social)", reply):
            reply = converse(keeper, f"roll {offered[1].lower()}")
        else:
            reply = converse(keeper, "roll smart" if " faces " in reply else "keeper next")
    assert epilogues == len(party)
    assert "Goodbye" in converse(keeper, "keeper quit")
    assert keeper.process.wait(30) == 0


@pytest.mark.usefixtures("soak_only")
def test_a_dragon_fight_to_its_end_with_the_speaker_looped_back(launch, converse, room):
    room.loop_back(1.0)
    keeper = launch(*LAIR, "Mira,Bram,Anna")
    keeper.reply()
    keeper.type("skip to the lair")
    reply, attacks = converse(keeper), 0
    while "is up" in reply:
        reply = converse(keeper, "attack the dragon")
        assert re.search("hit|miss", reply)
        attacks += 1
    assert attacks > 1
    assert keeper.heard == ["attack the dragon"] * attacks


def test_fifty_commands_in_one_run_with_mistakes_among_them(launch, converse, soak):
    keeper = launch(*LAIR, "Mira,Bram")
    keeper.reply()
    keeper.type("skip to the lair")
    converse(keeper)
    script = {
        "keeper whose turn is it": "Mira",
        "keeper redo": "nothing to redo",
        "keeper roll two d six": "six",
        "party status": "dice",
    }
    for words, expected in islice(cycle(script.items()), soak(2, 50)):
        assert expected in converse(keeper, words)


def test_voice_and_typing_mixed_with_real_dice_and_corrections(launch):
    """Mira speaks and rolls real dice, and Bram types. Nobody waits for a reply to end."""
    keeper = launch("--seed", "1")

    def typed(line):
        keeper.type(line)
        return keeper.reply()

    assert "Which game" in keeper.reply()
    typed("gungyria")
    typed("Mira and Bram")
    typed("Mira's skills are smart, strong, social")
    assert "Mira faces" in typed("quick start")
    assert "Roll two light and one dark" in keeper.ask("keeper roll smart with my own dice")
    assert "Dark five: neutralized, two hits" in keeper.ask("light four two dark five")
    assert "Light four: neutralized, one hit" in keeper.ask("keeper no the dark was a three")
    assert "Bram faces" in typed("next")
    assert "Bram, Strong" in typed("roll strong")
    reply = typed("no, I said smart")
    assert "Corrected. Bram, Smart" in reply
    epilogues = 0
    while "game is over" not in reply:
        epilogues += "tell us" in reply
        offered = re.search(r"Try (Strong|Smart|Social)", reply)
        reply = typed(f"roll {offered[1]}" if offered else "next")
    assert epilogues == 2
    assert "Goodbye" in keeper.ask("keeper quit")
    assert keeper.process.wait(30) == 0
