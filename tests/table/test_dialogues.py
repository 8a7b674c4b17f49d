"""A stretch of each game at a table of four, as it would really go."""

from assistant.core.command import Command
from assistant.core.exchange import Channel

PARTY = "Mira,Bram,Thorgrim,Zyx'thal"
VOICE = {"channel": Channel.VOICE}


def test_gungyria_with_a_cough_real_dice_and_a_correction(open_table):
    table = open_table("gungyria", PARTY)
    table.say("Thorgrim's skills are strong, smart, social")
    table.say(Command("set_stack", {"player": "Zyx'thal", "skills": ["smart", "strong"]}))
    assert "Eight hits crack the egg. Mira faces" in table.say("Keeper, quick start")
    assert table.say("roll smart against social").startswith("Mira, Smart against Social.")
    assert "Bram faces" in table.say("undo", "Keeper, skip this scene")
    assert table.say("Keeper, roll") == "Strong, Smart or Social?"
    assert table.say("Strong.").startswith("Bram, Strong.")
    table.say("undo", "Thorgrim's scene")
    assert table.say("Keeper, strong, with my own dice.") == (
        "Thorgrim, Strong. Roll two light and one dark."
    )
    assert "Dark five: neutralized, two hits. Six more" in table.say("Light four two, dark five.")
    said = table.say("Keeper, no, the dark was a three.")
    assert "Light four: neutralized, one hit. Seven more" in said


def test_the_lair_with_a_total_a_bound_keyboard_and_a_break(open_table):
    table = open_table("dragon", PARTY)
    table.say("I am Zyx'thal", "call Zyx'thal Zix", "Thorgrim uses real dice")
    assert "nine dice to your five each" in table.say("skip to the lair", **VOICE)
    assert table.say("Attack the dragon!", **VOICE).startswith("Mira")
    assert table.say("Thorgrim attacks the dragon.", **VOICE) == (
        "Thorgrim, roll five dice; you need fifteen."
    )
    assert "sixteen: hit." in table.say("Sixteen.", **VOICE)
    assert table.say("attack").endswith("Bram is up.")
    assert table.last.spoken.startswith("Zix")
    assert table.say("Keeper, take a break.", **VOICE).startswith("Saved.")


def test_the_wrong_attacker_is_corrected_firebolt_and_all(open_table):
    corrected, direct = open_table("dragon", PARTY), open_table("dragon", PARTY)
    corrected.say("skip to the lair", "attack the dragon", "that was Bram")
    direct.say("skip to the lair", "Bram attacks the dragon")
    assert corrected.last.view == direct.last.view
