"""What Keeper has just told the table to say needs no address word."""

from assistant.core.question import Awaited
from assistant.table.roll_call import LETTERS


def prompt(room, *sentences):
    room.change(prompted=sentences, reminded=room.expectation.reminded + 1)
    room.listener.reply_ended()


def test_it_counts_only_just_after_the_prompt_and_only_alone(scene):
    assert scene.intents("quick start") == []
    prompt(scene, "quick start", "my skills are smart, strong, social")
    assert scene.intents("we should get a quick start tomorrow", then=1.0) == []
    assert scene.intents("quick start", then=1.0) == ["quick_start"]
    [ranked] = scene.hear("my skills are social, smart, strong", then=11.0)
    assert ranked.slots["skills"] == ["social", "smart", "strong"]
    assert scene.intents("quick start") == []


def test_a_word_that_only_resembles_it_does_nothing(fight):
    prompt(fight, "next")
    assert fight.intents("snacks", then=1.0) == []
    assert fight.intents("next", then=1.0) == ["next"]


def test_a_name_is_spelt_with_pauses_between_its_letters(scene):
    scene.seat("Mira", words={"letter": LETTERS})
    scene.ask(Awaited.LETTERS)
    [spelt] = scene.hear("tango", 0.7, "oscar", 0.7, "mike")
    assert spelt.slots["letters"] == ["tango", "oscar", "mike"]
