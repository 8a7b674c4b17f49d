"""Whatever the table says, the quest stays whole and can be finished."""

from collections import Counter
from itertools import product
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.command import Command
from assistant.core.errors import Refusal
from assistant.core.host import Host
from assistant.core.question import Awaited, Need
from assistant.games.dragon.dungeon import INTENTS
from assistant.games.dragon.game import ANY_TIME, UNTIL_DECIDED
from assistant.games.dragon.moves import KINDS
from assistant.games.dragon.state import Quest

NAMES = ("Mira", "Bram", "Thorgrim", "Zyx'thal", "Ada", "Otto", "Wren", "Felix")
RULES = {
    "difficulty": ("written", "fair"),
    "wounds": ("heal", "last"),
    "breath": ("always", "must-hit"),
    "dm": ("keeper", "human"),
    "teamwork": ("off", "on"),
    "allies": ("off", "on"),
}
ENDINGS = {
    "robbed": "You wake where you fell",
    "imprisoned": "drops you in a dungeon",
    "drove her off": "flies off",
    "fled": "You flee",
    "won": "The end.",
    "lost": "You wake under the mountain",
    "teleported": "You land",
    "broke again": "broke again",
}
PATIENCE = 2000  # commands, after which a quest counts as a dead end

words = st.sampled_from(
    ["dragon", "troll", "two rats and a rope", "pay", "flee", "the", "", " . ", "{hero}", "é 7"]
)
slots = st.fixed_dictionaries(
    {"book": st.sampled_from(["clues", "notes"])},
    optional={
        "player": st.sampled_from(NAMES[:3]),
        **dict.fromkeys(
            ["target", "foe", "text", "lair", "dungeon", "item", "deed", "idea"], words
        ),
        **dict.fromkeys(["dice", "index", "amount"], st.integers(-1, 7)),
        "friend": st.sampled_from(NAMES[:3]),
        "kind": st.sampled_from(list(KINDS)),
        "supply": st.sampled_from(["coins", "meals"]),
        **dict.fromkeys(["beaten", "check"], st.just(True)),
        "step": st.sampled_from([1, -1]),
        "direction": st.sampled_from(["north", "back", "up"]),
        "difficulty": st.sampled_from(["easy", "risky", "outlandish"]),
        "subject": st.sampled_from(["look", "epilogue", "threat"]),
    },
)
intents = sorted({*ANY_TIME, *UNTIL_DECIDED, *INTENTS} - {"join", "rename", "set_rule"})
commands = st.one_of(
    st.builds(Command, st.sampled_from(intents), slots),
    st.builds(Command, st.sampled_from(["next", "attack", "pass", "attempt"])),
    st.builds(Command, st.just("join"), st.fixed_dictionaries({"player": st.just("Ada")})),
    st.sampled_from(
        [
            Command("set_rule", {"rule": r, "value": v})
            for r, values in RULES.items()
            for v in values
        ]
    ),
)


def answered(dragon, quest, command, random):
    answers = {}
    while True:
        try:
            return dragon.play(quest, command, Host(1, answers))
        except Need as need:
            asked = need.question
            choices = asked.options or ((True, False) if asked.awaited == "yes-no" else ("sing",))
            answers[need.key] = random.choice(choices)


@given(st.integers(1, 3), st.lists(commands, min_size=30, max_size=60), st.randoms())
def test_any_commands_leave_a_valid_quest(dragon, heroes, commands, random):
    quest = dragon.begin(NAMES[:heroes], {}, Host(1), None).state
    for command in commands:
        if command.intent == "join" and "Ada" in quest.party:
            continue
        try:
            turn = answered(dragon, quest, command, random)
        except Refusal as refusal:
            assert str(refusal).rstrip('"').endswith((".", "?"))
            continue
        quest, view = turn.state, dragon.view(turn.state)
        assert turn.reply
        assert msgspec.json.decode(msgspec.json.encode(quest), type=Quest) == quest
        assert all(0 <= dice <= 10 for dice in quest.party.values())
        assert any(quest.party.values())
        assert list(quest.sheets) == list(quest.party)
        assert not (quest.fight and (quest.outcome or not quest.fight.dice))
        assert view.offers
        assert dragon.recap(quest)


def play_at_random(table, random):
    """Says only what Keeper offers, until the game is over. Gives all that Keeper said."""
    told = [table.last.said]
    while not table.last.view.over:
        assert len(told) < PATIENCE, told[-5:]
        view, question = table.last.view, table.last.expectation.question
        if question and question.awaited is not Awaited.MOVE:
            sentence = random.choice(question.options or ("yes", "no"))
        else:
            offers = [o for o in view.offers if "odds" not in o or len(view.players) < 7]  # slow
            favourites = offers[:1] if view.facts["foe"] else offers[:3] + offers[-1:]
            sentence = random.choice(favourites if random.random() < 0.7 else offers)
        told.append(table.say(sentence))
        assert table.last.heard, sentence
        assert table.last.cue == "done" or view.phase == "dungeon", (sentence, told[-2:])
    return " ".join(told)


@pytest.mark.timeout(3600)
def test_a_random_player_finishes_every_quest_and_meets_every_ending(open_table, soak):
    random, endings = Random(1), Counter()
    tables = list(product(*RULES.values()))
    for seed in range(500):  # two quests each
        rules = dict(zip(RULES, random.choice(tables), strict=True)) if seed % 3 == 2 else {}
        table = open_table("dragon", ",".join(NAMES[: seed % 8 + 1]), seed, **rules)
        told = play_at_random(table, random)
        table.say("play again")
        told += play_at_random(table, random)
        endings.update(ending for ending, sign in ENDINGS.items() if sign in told)
        if seed + 1 >= soak(8, 500) and len(endings) == len(ENDINGS):
            break
    print(dict(endings))
    assert set(endings) == set(ENDINGS)
