import json
import re
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import InvalidStatus

from assistant.core.errors import UserError
from assistant.core.exchange import Notice
from assistant.frontends import web
from assistant.frontends.web import door
from assistant.frontends.web.addresses import network_addresses
from assistant.frontends.web.door import Door

QUICK_START = json.dumps({"do": "say", "id": "1", "text": "quick start"})


def address_of(visitor):
    host, port = visitor.host.split(":")
    return host, int(port)


def test_without_lan_only_loopback_is_served(serve):
    table = serve("gungyria", lan=False)
    assert table.site.invitation is None
    assert "join" not in table.screen.sees()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((network_addresses()[0], address_of(table.screen)[1]))


def test_the_address_and_code_go_to_standard_error(eggkeeper):
    options = ["--players=Mira", "--keyboard", "--json", "--web=0", "--lan"]
    done = eggkeeper("play", "gungyria", *options, typed="quit\n")
    assert re.search(r"http://127\.0\.0\.1:\d+/\n.* the code [A-Z]{6}\n$", done.stderr)
    assert done.events[-1]["event"] == "state"


def test_a_port_in_use_is_named(serve, open_table):
    _, port = address_of(serve("gungyria").screen)
    second = web.serving(open_table("gungyria").board, port=port, lan=False)
    with pytest.raises(UserError, match=f"port {port} is already in use"), second:
        pass


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1", None])
def test_another_website_can_neither_act_nor_follow(serve, origin):
    table = serve("gungyria")
    for visitor in table.screen, table.phone("Mira"):
        assert visitor.request("POST", "/act", QUICK_START, origin=origin).status == 403
        with pytest.raises(InvalidStatus, match="403"):
            visitor.follow(origin=origin)
    assert table.view.phase == "setup"


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "127.0.0.1.example"])
def test_another_name_for_this_computer_is_refused(serve, host):
    screen, as_named = serve("gungyria").screen, {"host": host, "origin": f"http://{host}"}
    assert screen.request("GET", "/", **as_named).status == 403
    assert screen.request("POST", "/act", QUICK_START, **as_named).status == 403


def test_every_response_carries_the_policy(serve):
    table = serve("gungyria")
    for visitor, path in (table.screen, "/"), (table.screen, "/lost"), (table.stranger(), "/"):
        policy = visitor.request("GET", path).getheader("content-security-policy")
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


def test_on_the_network_nothing_is_served_without_the_code(serve):
    table = serve("gungyria")
    stranger = table.stranger()
    as_if_local = {"x-forwarded-for": "127.0.0.1", "cookie": table.phone().cookie[:-1] + "x"}
    for headers in {}, as_if_local:
        for path in "/", "/js/main.js", "/css/page.css", "/icon.svg", "/live":
            response = stranger.request("GET", path, **headers)
            assert response.status == 403 and "Join the table" in response.text
            assert table.site.invitation.code not in response.text
        assert stranger.request("POST", "/act", QUICK_START, **headers).status == 403
    with pytest.raises(InvalidStatus, match="403"):
        stranger.follow()


def test_files_outside_the_page_are_not_served(serve):
    screen = serve("gungyria").screen
    for path in "/../door.py", "/%2e%2e/door.py", "/js/../../code.html", "/%00", "/" + "a" * 999:
        assert screen.request("GET", path).status == 404


def test_after_five_wrong_codes_even_the_right_one_must_wait(serve):
    table = serve("gungyria")
    seated, stranger = table.phone("Mira"), table.stranger()
    guesses = [*"ABCD", "%C3%A9", table.site.invitation.code]
    statuses = [stranger.request("GET", f"/?code={guess}").status for guess in guesses]
    assert statuses == [403] * 5 + [429]
    assert seated.do("say", text="egg status").status == 200


def test_wrong_guesses_are_counted_by_address_and_in_all_for_a_minute():
    now = 0
    gate = Door(["http://table/"], "key", clock=lambda: now)
    for n in range(door.GUESSES_IN_ALL):
        assert not gate.bars("a newcomer")
        assert gate.admit("wrong", f"phone {n // door.GUESSES_PER_ADDRESS}") is None
    assert gate.bars("a newcomer")
    now = door.GUESS_SECONDS
    assert not gate.bars("phone 0")
    assert gate.honours(gate.admit(" ".join(gate.invitation.code.lower()), "phone 0"))


def test_a_pass_is_good_for_one_table_only():
    first, second = Door(["http://table/"], "one key"), Door(["http://table/"], "another")
    assert not second.honours(first.admit(first.invitation.code, "phone"))


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (b"", 400, "truncated"),
        (b"[" * 9000, 400, "malformed"),
        (b'{"do": "say", "id": "1", "text": "\xff"}', 400, "malformed"),
        (b'{"do": "say", "id": "1", "text": "hi", "seat": "Bram"}', 400, "seat"),
        (b'{"do": "dice", "id": "1", "dice": [["light", -7]]}', 400, ">= -1"),
        (b'{"do": "say", "id": "1", "text": "%s"}' % (b"a" * 1001), 400, "1000"),
        (b" " * 20_000, 413, "Too Large"),
        ([b" " * 10_000] * 2, 413, "Too Large"),
    ],
    ids=["empty", "nested", "not text", "unknown key", "no such face", "long", "huge", "chunked"],
)
def test_a_bad_request_is_refused_with_its_reason(serve, body, status, reason):
    table = serve("gungyria")
    response = table.screen.request("POST", "/act", body)
    assert (response.status, reason in response.text) == (status, True), response.text
    assert len(table.screen.sees()["captions"]) == 1


words = st.text(max_size=30) | st.sampled_from(["Mira", "roll", "attack", "undo", "6"])
labels = st.sampled_from(["undo", "set my stack", "set the hits", "set a hero's dice", "next"])
orders = st.sampled_from(["Smart, Social, Strong", "Mira"])
values = st.recursive(st.none() | st.integers() | st.floats() | words, st.lists, max_leaves=5)
dice = st.lists(st.tuples(st.sampled_from(["light", "dark", "plain"]), st.integers(1, 6)))
actions = st.one_of(
    st.fixed_dictionaries({"do": st.just(do), **fields}, optional={"asked": st.integers()})
    for do, fields in {
        "say": {"text": words | values},
        "dice": {"dice": dice | values},
        "press": {"button": labels | words, "picks": st.lists(orders | values, max_size=2)},
        "total": {"total": st.integers(0, 40) | values},
        "join": {"player": words | values},
        "claim": {"player": words | values},
    }.items()
)


@pytest.mark.parametrize("opening", [[], ["quick start", "roll smart with my own dice"]])
@pytest.mark.parametrize("game", ["gungyria", "dragon", None])
def test_any_action_gets_an_answer_or_a_refusal(serve, game, opening):
    table = serve(game)
    for line in opening:
        table.type(line)
    visitors = [table.screen, table.phone(), table.phone(game and "Mira")]

    @given(st.integers(0, 2), actions)
    def send(who, action):
        assert table.thread.is_alive()
        assert visitors[who].do(**action).status in (200, 400, 409)

    send()
    assert table.type("help")


def test_any_bytes_get_a_refusal(serve, capfd):
    table = serve("gungyria")
    stranger = table.stranger()
    capfd.readouterr()

    @given(
        st.binary(max_size=200), st.sampled_from(["/%s", "/?code=%s", "/ HTTP/1.1\r\nCookie: %s"])
    )
    def send(junk, line):
        assert table.screen.request("POST", "/act", junk).status == 400
        with socket.create_connection(address_of(stranger), timeout=30) as raw:
            start = f"GET {line}".encode() % junk + b" HTTP/1.1"
            raw.sendall(start + f"\r\nHost: {stranger.host}\r\n\r\n".encode())
            assert raw.recv(12) in (b"HTTP/1.1 400", b"HTTP/1.1 403", b"HTTP/1.1 429")

    send()
    assert capfd.readouterr() == ("", "")


def test_stalled_clients_hold_up_neither_play_nor_quitting(serve, capfd):
    table = serve("gungyria")
    head = f"Host: {table.screen.host}\r\nOrigin: {table.screen.origin}\r\n"
    upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    with socket.socket() as never_reads, socket.socket() as never_finishes:
        never_reads.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        for stalled, start in [
            (never_reads, f"GET /live HTTP/1.1\r\n{head}{upgrade}Sec-WebSocket-Key: {'A' * 22}=="),
            (never_finishes, f"POST /act HTTP/1.1\r\n{head}Content-Length: 99"),
        ]:
            stalled.connect(address_of(table.screen))
            stalled.sendall(f"{start}\r\n\r\n".encode())
        assert never_reads.recv(12) == b"HTTP/1.1 101"
        live = table.screen.follow()
        live.recv(30)
        for n in range(40):  # more than the system will buffer
            table.board.submit(Notice(f"News {n}. " + "a" * 200_000))
            assert f"News {n}." in live.recv(30)
        assert table.screen.do("say", text="quit").status == 200
        capfd.readouterr()
        table.close()
    assert "Goodbye" in live.recv(30)
    assert capfd.readouterr() == ("", "")
