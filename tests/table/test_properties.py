"""What holds for any run of sentences, in either game."""

from hypothesis import given
from hypothesis import strategies as st

from assistant.core.exchange import Cue
from assistant.language.grammar.files import shipped

GAMES = st.sampled_from(["gungyria", "dragon"])
MORE = ["1", "6 6", "light two", "dark one three", "sixteen", "yes", "no", "top", "Bram", ""]


def play(table, data, count=25, but=()):
    """Mostly what is on offer, with the grammar's examples and stray answers in between."""
    for _ in range(data.draw(st.integers(0, count))):
        blocks = shipped(table.last.view.game).blocks
        examples = [block.example for block in blocks if block.example and block.intent not in but]
        offers = [offer for offer in table.last.view.offers if offer != "play again" or not but]
        before = table.last
        table.say(data.draw(st.one_of(*map(st.sampled_from, (offers, examples, MORE)))))
        yield before


@given(GAMES, st.integers(0, 99), st.data())
def test_any_commands_leave_a_valid_state_and_a_refusal_changes_nothing(
    open_table, game, seed, data
):
    table = open_table(game, seed=seed)
    for before in play(table, data):
        view = table.last.view
        assert 1 <= len(view.players) <= 8
        assert view.offers
        assert view.up in (None, *view.players)
        if egg := view.facts.get("egg"):
            assert (egg["hits"] >= egg["limit"]) == (view.outcome == "lost")
        assert all(dice >= 0 for dice in view.facts.get("dice", {}).values())
        if table.last.cue is Cue.UNSURE:
            assert view == before.view


@given(GAMES, st.data())
def test_a_resumed_table_is_the_table_that_was_left(open_table, tmp_path_factory, game, data):
    path = tmp_path_factory.mktemp("save") / "table.sqlite"
    table = open_table(game, path=path)
    list(play(table, data, but=("new_game", "play_again")))
    table.journal.close()
    if not table.last.view.over:
        resumed = open_table(None, "", None, path).last
        assert resumed.view == table.last.view
        assert resumed.expectation.question == table.last.expectation.question


@given(GAMES, st.data())
def test_undo_restores_and_redo_returns(open_table, game, data):
    table = open_table(game)
    views = [table.last.view]
    for _ in range(data.draw(st.integers(1, 15))):
        depth = table.journal.desk().place.depth
        table.say(table.last.view.offers[0])
        if table.journal.desk().place.depth > depth:
            views.append(table.last.view)
        if table.last.view.over:
            break
    table.say("never mind")
    for view in reversed(views[:-1]):
        table.say("undo")
        assert table.last.view == view
    for view in views[1:]:
        table.say("redo")
        assert table.last.view == view


@given(GAMES, st.text(max_size=1200))
def test_any_text_gets_a_printable_answer(open_table, game, text):
    assert open_table(game).say("quick start", text).isprintable()
