import json
from concurrent.futures import ThreadPoolExecutor

from assistant.core.command import Command
from assistant.frontends.web.feed import HISTORY

STACK = ["social", "strong", "smart"]


def said(visitor):
    return visitor.sees()["captions"][-1]["said"]


def test_a_claim_is_announced_and_shuts_others_out(serve):
    table = serve("gungyria")
    mira, other = table.phone("Mira"), table.phone()
    assert said(table.screen) == "A phone has taken Mira's seat."
    assert "free Mira's seat" in other.do("claim", player="Mira").text
    assert "already has Mira's seat" in mira.do("claim", player="Bram").text
    assert "only a phone" in table.screen.do("claim", player="Bram").text
    assert "Nobody of that name" in other.do("claim", player="Zed").text
    assert (mira.sees()["seat"], other.sees()["seat"]) == ("Mira", None)


def test_scanning_the_code_again_keeps_the_seat(serve):
    table = serve("gungyria")
    mira = table.phone("Mira")
    mira.request("GET", f"/?code={table.site.invitation.code}")
    assert mira.sees()["seat"] == "Mira"
    assert "join" not in mira.sees()


def test_a_phone_with_no_seat_may_only_watch_or_join(serve):
    table = serve("gungyria")
    phone = table.phone()
    assert phone.set_stack(STACK).text == "Take a seat first."
    assert phone.do("say", text="quick start").text == "Take a seat first."
    assert phone.sees()["buttons"] == []
    assert phone.do("join", player="mira").status == 409
    phone.do("join", player="Thorgrim")
    assert phone.sees()["seat"] == "Thorgrim"


def test_a_phone_gives_its_own_seat_back(serve):
    table = serve("gungyria")
    mira = table.phone("Mira")
    mira.press("give my seat back")
    assert (mira.sees()["seat"], said(mira)) == (None, "Mira's seat is free.")
    assert table.phone().do("claim", player="Mira").status == 200


def test_only_what_was_not_understood_is_marked_unsure(serve):
    table = serve("dragon")
    table.type("attack the dragon", "zxqv")
    assert [caption["unsure"] for caption in table.screen.sees()["captions"][-2:]] == [False, True]


def test_a_seat_acts_as_its_hero(serve):
    table = serve("dragon")
    table.type("skip to the lair")
    assert table.view.up == "Mira"
    table.phone("Bram").do("say", text="attack")
    assert table.board.latest.rolls[0].by == "Bram"


def test_a_lost_seat_is_handed_back_at_the_table_but_not_from_a_page(serve):
    table = serve("gungyria")
    lost, bram, new = table.phone("Mira"), table.phone("Bram"), table.phone()
    lost.set_stack(STACK)
    for page in bram, table.screen:
        page.do("say", text="free Mira's seat")
        assert new.do("claim", player="Mira").status == 409
    table.type("free Mira's seat")
    assert new.do("claim", player="Mira").status == 200
    assert new.sees()["secret"]["ranking"]["order"] == STACK
    assert lost.sees()["secret"] is None


def test_a_seat_follows_its_player_through_a_rename(serve):
    table = serve("gungyria")
    mira = table.phone("Mira")
    for line, seat in [
        ("rename Mira to Sam", "Sam"),
        ("rename Bram to Mira", "Sam"),
        ("undo twice", "Mira"),
        ("redo", "Sam"),
    ]:
        table.type(line)
        assert (mira.sees()["seat"], mira.sees()["taken"]) == (seat, [seat])


def test_only_the_games_own_options_can_be_ranked(serve):
    assert serve("gungyria").phone("Mira").set_stack(["a", "b", "c"]).status == 409
    assert serve("dragon").phone("Mira").set_stack(STACK).status == 409


def test_dice_stay_on_show_until_the_game_moves(serve):
    table = serve("dragon")
    table.type("skip to the lair", "attack", "party status")
    assert table.screen.sees()["thrown"]
    table.type("pass", "set Mira to two dice")
    assert table.screen.sees()["thrown"] == []


def test_leaving_and_an_undo_do_not_free_a_seat(serve):
    table = serve("gungyria")
    mira = table.phone("Mira")
    table.type("Mira leaves")
    assert mira.sees()["seat"] is None
    table.type("undo")
    assert table.phone().do("claim", player="Mira").status == 409
    assert mira.sees()["seat"] == "Mira"


def test_only_its_owner_sets_a_stack(serve):
    table = serve("gungyria")
    mira, bram = table.phone("Mira"), table.phone("Bram")
    mira.set_stack(STACK)
    bram.do("say", text="deal Mira's stack")
    assert "needs Mira" in said(bram)
    table.type("set Mira's stack")
    bram.set_stack(STACK[::-1])
    assert mira.sees()["secret"]["ranking"]["order"] == STACK
    assert bram.sees()["secret"]["ranking"]["order"] == STACK[::-1]


def test_others_are_sent_the_same_whatever_a_stack_is(serve):
    def sent_to_others(stack):
        table = serve("gungyria")
        mira, bram, watcher = table.phone("Mira"), table.phone("Bram"), table.phone()
        words, sent = " ".join(stack), []
        for visitor, action in [
            (mira, {"do": "press", "button": "set my stack", "picks": [", ".join(stack).title()]}),
            (mira, {"do": "say", "text": "set my stack"}),
            (mira, {"do": "say", "text": words, "hidden": True}),
            (table.screen, {"do": "say", "text": "set Mira's stack"}),
            (table.screen, {"do": "say", "text": words, "hidden": True}),
            (table.screen, {"do": "say", "text": words, "hidden": True}),  # too late
            (mira, {"do": "say", "text": f"my stack is {words}"}),
            (bram, {"do": "say", "text": "quick start"}),
            (bram, {"do": "say", "text": "what are the odds"}),
            (bram, {"do": "say", "text": "show Mira's stack"}),
        ]:
            sent.append(visitor.do(**action).text)
            sent += [other.sees() | {"join": None} for other in (table.screen, bram, watcher)]
        assert mira.sees()["secret"]["ranking"]["order"] == stack
        return sent

    assert sent_to_others(STACK) == sent_to_others(STACK[::-1])


def test_no_page_is_sent_a_riddles_answer(serve):
    table = serve("dragon")
    mira = table.phone("Mira")
    assert "What am I?" in table.type(Command("start_dungeon", {"dungeon": "understudy"}))
    table.type("give us a hint", "our answer is a cat")
    assert "shadow" not in json.dumps([mira.sees(), table.screen.sees()]).lower()
    assert "being an understudy" in table.type("our answer is a shadow")


def test_a_tap_sent_twice_acts_once(serve):
    table = serve("gungyria")
    mira, bram = table.phone("Mira"), table.phone("Bram")
    before = len(mira.sees()["captions"])
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda _: mira.do("say", text="egg status", id="tap").text, range(5))
    assert set(replies) == {'{"heard":"egg status"}'}
    bram.do("say", text="egg status", id="tap")
    assert len(mira.sees()["captions"]) == before + 2


def test_dice_for_an_earlier_question_are_refused(serve):
    table = serve("dragon")
    mira = table.phone("Mira")
    table.type("skip to the lair", "Mira attacks with my own dice")
    asked = mira.sees()["asked"]
    table.type("never mind", "Bram attacks with my own dice")
    mira.do("dice", dice=[["plain", 6]] * 5, asked=asked)
    assert "earlier question" in said(mira)


def test_a_connection_gets_recent_history_and_then_only_news(serve):
    table = serve("gungyria")
    table.type(*["egg status"] * HISTORY, "party status")
    live = table.screen.follow()
    history = json.loads(live.recv(30))["captions"]
    assert (len(history), history[-1]["heard"]) == (HISTORY, "party status")
    table.type("whose turn is it")
    assert [c["heard"] for c in json.loads(live.recv(30))["captions"]] == ["whose turn is it"]
