"""Any text gives the roll that it says, or a refusal that names what is amiss."""

import re
from random import Random
from time import process_time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.dice.reader import read
from assistant.dice.roller import Roller
from assistant.dice.wording import said_whole

MEANINGS = {
    "one d twenty": "d20|a d twenty|D20.|1 d 20|a twenty-sided die|d20 stealth check|d twenty!",
    "two d six plus one": "2d6+1|two d six plus one|2 six sided dice and add one|2d6[fire] + 1",
    "two d six": "two dice|a pair of d sixes|2d6s|2d6 # the trap",
    "eight d six": "8d6 for the fireball|8d6 fire damage|8d6 dmg|8d6 for the dragon's breath",
    "one d twenty with advantage": "d20 for stealth with advantage|d20 adv for the attack",
    "one d twenty minus one": "d20-1|d20 + -1|d20 \N{MINUS SIGN} 1|a d20 with a minus one modifier",
    "one d twenty plus one d four": "a d20 plus a d4|1d20+1d4",
    "one d eight plus two d six plus three": "1d8+2d6+3",
    "two d twenty, keeping the highest": "2d20kh|2d20k1|2d20 keep highest|the higher of 2d20",
    "three d six, keeping the highest": "3d6 take the highest|3d6, and keep the best one",
    "two d six, keeping the lowest": "2d6kl1|2d6 keep the lowest",
    "four d six, keeping the highest three": "4d6kh3|4d6 keep the three highest|best three of 4d6",
    "four d six, dropping the lowest": "4d6dl1|4d6d1|4d6pl1|4d6, drop the lowest",
    "four d six, dropping the highest two": "4d6dh2|4d6 drop the highest two dice",
    "two d twenty, keeping the highest plus five": "2d20kh1+5|2d20 plus 5 keep highest",
    "one d twenty with advantage plus five": "d20+5 adv|d20 with advantage plus 5|2d20+5 advantage",
    "one d twenty with disadvantage plus one d four": "d20+d4 with disadvantage",
    "three d six, exploding": "3d6!|3d6x|3d6e6|three exploding d6|3d6 exploding on sixes",
    "one d ten, exploding on nine or more": "d10!>=9|d10!>8|d10 exploding on 9 or more",
    "two d six, compounding": "2d6!!",
    "two d six, rerolling any one": "2d6r1|2d6rr1|2d6r|2d6 reroll ones",
    "two d six, rerolling two or less once": "2d6ro<3|2d6ro<=2|2d6 rerolling ones and twos once",
    "six d ten, counting eight or more": "6d10>=8|6d10cs>7|6d10 count successes at 8",
    "five d six, counting any six": "5d6 count sixes|5d6cs=6|5d6=6",
    "four Fate dice": "4dF|4df|fate dice|four fudge dice",
    "one d 100": "d%|d100|percentile dice|a d one hundred",
    "open bracket two d six plus one close bracket times two": "(2d6+1)*2|2d6 plus 1 doubled",
    "two d six times ten": "2d6x10|2d6 times ten",
    "eight d six divided by two": "8d6/2|8d6 halved",
    "the highest of one d eight and one d six": "{d8,d6}kh1|a d8 and a d6 keep the highest",
    "one d twenty against fifteen": "d20 vs 15|d20>=15|d20 against DC 15|15 or more on a d20",
    "two d six against seven": "2d6>=7|2d6 > 6",
    "two d six needing exactly seven": "a seven on 2d6|2d6 = 7",
    "one d 100 needing forty-five or less": "d100<=45|d% needing 45 or less",
    "one d twenty; one d eight plus three": "d20, d8+3|a d20 to hit and a d8 plus 3 damage",
    "one d six; one d six; one d six": "3x d6|d6 three times|d6; d6; d6",
}


@pytest.mark.parametrize("meaning", MEANINGS)
def test_notation_and_words_agree(meaning):
    for text in MEANINGS[meaning].split("|"):
        assert "; ".join(map(said_whole, read(text))) == meaning, text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d6 banana", '"banana"'),
        ("2d20 but not the highest", "not the highest"),
        ("4d6mi2", '"mi2"'),
        ("d20 + strength", '"strength"'),
        ("2d6 + 1.5", '".5"'),
        ("d6 plus 2, all times two", '"all times two"'),
        ("d20 d4", '"d4"'),
        ("d20 and 5", '"5"'),
        ("d20 keep highest", '"keep highest"'),
        ("4d6kh3kl1", '"kl1"'),
        ("2d6+", "stops short"),
        ("(2d6", "stops short"),
        ("", "Which dice"),
        ("2d6kh3", "more than are rolled"),
        ("2d6dl2", "keeps no dice"),
        ("3d6x5", "multiply or explode"),
        ("6d10 count successes", "Which faces"),
        ("6d6 count successes at 8", "No face"),
        ("d6/0", "above zero"),
        ("101d6", "1 to 100 dice"),
        ("60d6+60d8", "1 to 100 dice"),
        ("0d6", "1 to 100 dice"),
        ("d1001", "1 to 1000 sides"),
        ("d6+10001", "up to 10000"),
        ("d1!", "half the faces"),
        ("d6r<6", "half the faces"),
        ("21x d6", "1 to 20 rolls"),
        ("(" * 9 + "d6" + ")" * 9, "8 brackets"),
        ("8d6 for half damage", '"for half damage"'),
        ("d20 for each goblin", '"for each goblin"'),
        ("d20 for 3 goblins", '"for 3 goblins"'),
        ("d20 for stealth with guidance", '"with guidance"'),
        ("d6+" * 100, "200 characters"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        read(text)


def rolls_or_refuses(text):
    try:
        throws = read(text)
    except Refusal as refusal:
        assert str(refusal).isprintable() and str(refusal)[-1] in ".?"
    else:
        host = Host(0)
        assert Roller(host, "").tell(throws) and len(host.rolls) == len(throws)


@given(st.text())
def test_any_text_gives_a_roll_or_a_refusal(text):
    rolls_or_refuses(text)


def test_scrambled_rolls_give_a_roll_or_a_refusal(soak):
    lines = [
        re.findall(r"\d+|[a-z]+|.", t) for texts in MEANINGS.values() for t in texts.split("|")
    ]
    pieces, random = [piece for line in lines for piece in line] + ["0", "İ", "9" * 30], Random(1)
    for _ in range(soak(4000, 300_000)):
        line = list(random.choice(lines))
        for _ in range(random.randint(1, 4)):
            at = random.randint(0, len(line))
            line[at : at + random.randint(0, 2)] = random.sample(pieces, random.randint(0, 2))
        rolls_or_refuses("".join(line))


@pytest.mark.parametrize("text", ["100d1000!>500r<501kh50", "20x 5d2!", "+".join(["d6!"] * 50)])
def test_the_largest_rolls_are_quick(text):
    start = process_time()
    Roller(Host(0), "").tell(read(text))
    assert process_time() - start < 0.25
