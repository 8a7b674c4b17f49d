import pytest


@pytest.mark.parametrize(
    ("idea", "taken"),
    [
        ("we try to distract it with a sandwich", "tries to feed the goat"),
        ("Bram tries to threaten it", "Bram tries to stare it down"),
        ("we milk the goat", "tries to milk it"),
        ("we try to kick it", "You face the goat"),
        ("we try to ask it the way", "meh"),
    ],
)
def test_ideas_in_the_players_own_words(meet, idea, taken):
    assert taken in meet("goat").say(idea)


def test_every_approach_is_found_by_its_idea_and_its_keywords(meet, shelf):
    for encounter in shelf.encounters():
        table = meet(encounter.name)
        for approach in encounter.approaches:
            for idea in (approach.idea, approach.keywords[0]):
                assert f"tries to {approach.idea}:" in table.say(f"we try to {idea}")
                table.say("undo")


@pytest.mark.parametrize(
    ("name", "idea", "taken"),
    [
        ("goat", "give the goat a meal", "tries to feed the goat"),
        ("goat", "I don't give it the map, I give it a meal", "tries to feed the goat"),
        ("goat", "I give it a meal instead of milking it", "tries to feed the goat"),
        ("bard", "I ask him to skip to the last verse", 'tries "ask him to skip to the last'),
        ("bard", "I tell him to walk away", 'tries "tell him to walk away"'),
    ],
)
def test_dealings_with_whoever_is_met_are_ideas(meet, name, idea, taken):
    assert taken in meet(name).say(idea)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("we try to bribe the goblin", 'Mira tries "bribe the goblin": risky.'),
        ("bribe him", 'Mira tries "bribe him": risky.'),
        ("we try to sing to him", 'Mira tries "sing to him": risky.'),
        ("Bram tries to juggle the agent", 'Bram tries "juggle the agent": risky.'),
        ("we try to tickle Bram", 'Mira tries "tickle Bram": risky.'),
        ("so Bram wants to feed him", "Bram tries to take him to lunch: easy."),
        ("we try to stop time", 'Mira tries "stop time": outlandish.'),
        ("we try to fly to the moon", 'Mira tries "fly to the moon": outlandish.'),
        ("we try to walk on water", 'Mira tries "walk on water": outlandish.'),
        ("we try to steal the moon", 'Mira tries "steal the moon": outlandish.'),
        ("we try to fly a kite", 'Mira tries "fly a kite": risky.'),
        ("we try to pick a flower", 'Mira tries "pick a flower": easy.'),
        ("we try to wave at the goblin", 'Mira tries "wave at the goblin": easy.'),
        ("we try to sit on him", 'Mira tries "sit on him": risky.'),
    ],
)
def test_an_idea_keeps_its_words_and_gets_a_fitting_ruling(meet, line, reply):
    assert meet("goblin agent").say(line).startswith(reply)
