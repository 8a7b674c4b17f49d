from pathlib import Path
from random import Random

import hassil
import pytest
import yaml

from assistant.core.errors import UserError
from assistant.core.expectation import Expectation, Vocabulary
from assistant.core.question import Awaited, Question
from assistant.language.grammar.automaton import ANY
from assistant.language.grammar.card import card
from assistant.language.grammar.files import every_game, from_file, games, shipped
from assistant.language.grammar.phrasebook import Phrasebook
from assistant.language.interpreter import Interpreter
from assistant.language.ranking.network import shipped_network

HOUSE = """
language: en
skip_words: [please, could you]
expansion_rules:
  turn: (turn|switch)
intents:
  power:
    data:
      - sentences: ["<turn> ({state};[the ]{room} light[s])"]
        slots: {domain: light}
  dim:
    data:
      - sentences: ["dim to {level}[%| percent]", "wait {1..5:minutes} minute[s]"]
  warm:
    data:
      - sentences: ["make it {degrees} degrees"]
        lists:
          degrees: {range: {from: 15, to: 25, fractions: halves}}
  play:
    data:
      - sentences: ["play {album} by {artist}", "play {room}'s list"]
lists:
  state: {values: [{in: "on", out: true}, {in: "(off|out)", out: false}]}
  room: {values: [Kitchen, {in: "(living|front) room", out: lounge}]}
  level: {range: {from: 0, to: 200, step: 5}}
  album: {wildcard: true}
  artist: {wildcard: true}
"""


def book(game, **vocabulary):
    return Phrasebook(shipped(game), Expectation(Vocabulary(game, ("Mira", "Bram"), **vocabulary)))


def stroll(automaton, random):
    state, words = automaton.start, []
    while automaton.arcs[state] and not (state in automaton.finals and random.random() < 0.4):
        word, state = random.choice(list(automaton.arcs[state].items()))
        words.append("zebra crossing" if word == ANY else word)
    return " ".join(words)


def accepts(automaton, sentence):
    state = automaton.start
    for word in sentence.split():
        if (state := automaton.arcs[state].get(word)) is None:
            return False
    return state in automaton.finals


@pytest.fixture
def house(tmp_path):
    (tmp_path / "house.yaml").write_text(HOUSE)
    return Phrasebook(from_file(tmp_path / "house.yaml"), Expectation())


@pytest.mark.parametrize("game", games())
def test_every_example_is_a_sentence_of_its_own_intent(game):
    words = book(game)
    for block in words.blocks:
        if block.example:
            intents = [match.command.intent for match in words.parse(block.example)]
            assert intents[:1] == [block.intent], block.example


def test_every_template_compiles_and_every_taught_move_has_an_intent():
    grammar = shipped(*games(), "dragon/human")
    assert all(block.sentences for block in grammar.blocks)
    taught = {intent for intent, _ in shipped_network().lessons.moves}
    assert taught - grammar.by_intent.keys() == {"unclear"}


def test_only_four_intents_need_no_address():
    bare = {block.intent for block in every_game().blocks if block.bare}
    assert bare == {"roll_skill", "attack", "egg_status", "party_status"}


def test_the_command_card_is_current():
    written = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
    assert written == card(), "run script/command-card"


def test_examples_name_this_tables_players():
    table = Expectation(Vocabulary("dragon", ("Aoife",)))
    assert Interpreter().examples("pass", table) == ["Aoife passes"]


@pytest.mark.parametrize("game", games())
def test_whatever_the_graph_accepts_is_parsed(game, soak):
    words = book(game, words={"foe": ("Bog Hag",)}, aliases={"tally ho": "party status"})
    automaton, random = words.automaton(b for b in words.blocks if not b.typed), Random(1)
    for _ in range(soak(300, 10_000)):
        sentence = stroll(automaton, random)
        assert words.parse(sentence), sentence


def test_the_graph_holds_live_names_and_other_ways_to_hear_them():
    table = Expectation(Vocabulary("gungyria", ("Zyx'thal", "Zoë")))
    words = Phrasebook(shipped("gungyria"), table, heard_as={"Zyx'thal": ["six tall"]})
    bare = words.automaton(block for block in words.blocks if block.bare)
    assert accepts(bare, "zoe rolls smart")
    assert accepts(bare, "player one rolls smart against social")
    assert accepts(bare, "six tall rolls smart")
    assert not accepts(bare, "smart")
    assert words.parse("six tall rolls smart")[0].command.slots["player"] == "Zyx'thal"


def test_an_answer_to_the_question_comes_before_other_readings():
    asked = Expectation(Vocabulary("gungyria"), Question(Awaited.CHOICE, options=("Smart",)))
    matches = Phrasebook(shipped("gungyria"), asked).parse("smart")
    assert [match.command.intent for match in matches] == ["choose", "roll_skill"]


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("Turn on the kitchen lights.", {"domain": "light", "state": True, "room": "Kitchen"}),
        (
            "could you switch front room light out please",
            {"domain": "light", "state": False, "room": "lounge"},
        ),
        ("dim to 45%", {"level": 45}),
        ("dim to one hundred and twenty five percent", {"level": 125}),
        ("wait three minutes", {"minutes": 3}),
        ("make it twenty point five degrees", {"degrees": 20.5}),
        ("make it 20.5 degrees", {"degrees": 20.5}),
        ("play Help! by The Beatles", {"album": "Help!", "artist": "The Beatles"}),
        ("play kitchen's list", {"room": "Kitchen"}),
    ],
)
def test_any_hassil_file_works(house, text, slots):
    match = house.parse(text)[0]
    assert (match.command.slots, match.bare) == (slots, True)


def test_numbers_outside_a_range_do_not_match(house):
    assert not house.parse("dim to 47")
    assert not house.parse("wait six minutes")


def test_the_graph_agrees_with_hassils_own_sampler(house):
    automaton = house.automaton(block for block in house.blocks if block.intent == "power")
    intents = hassil.Intents.from_dict(yaml.safe_load(HOUSE))
    samples = [text for _, text in hassil.sample_intents(intents, intent_names={"power"})]
    assert len(samples) > 100
    assert all(accepts(automaton, text.lower()) for text in samples)


def one_sentence(template, rest=""):
    return f'intents: {{a: {{data: [{{sentences: ["{template}"]}}]}}}}\n{rest}'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "null"),
        ("intents: [", "line"),
        ("language: en", "no sentences"),
        ("intents: {a: {}}", "data"),
        (one_sentence("go (north"), "brackets"),
        (one_sentence("go {way}"), "no list {way}"),
        (one_sentence("<go>"), "no rule <go>"),
        (one_sentence("<go>", "expansion_rules: {go: on <go>}"), "refers to itself"),
        (one_sentence("{n}", "lists: {n: {range: {from: 1}}}"), "'to'"),
        (one_sentence("{n}", "lists: {n: {values: [yes]}}"), "quote"),
        (one_sentence("(a|b|c|d)" * 12), "spellings"),
        (one_sentence("(" + ";".join("abcdefghijk") + ")"), "permutation"),
        (one_sentence("(" * 2000 + "a" + ")" * 2000), "nested"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(UserError, match=r"bad\.yaml") as refusal:
        from_file(tmp_path / "bad.yaml")
    assert cause in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(UserError, match="No such file"):
        from_file(tmp_path / "gone.yaml")
