"""Playing through the routes."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from dicetable import read_record
from dicetable.games.registry import GAMES
from dicetable.tables.model.move_log import RECENT_EVENTS
from tests.serving import Device, next_view, ok, plain_move, refused, wait_until


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_with_a_bot_ends_where_its_record_does(site, game):
    host = site.game(game, ["Ana"], ["casual"])
    with host.socket() as live:
        while (view := next_view(live))["status"] == "playing":
            if view["state"]["turn"] == 0:
                host.post("moves", version=view["version"], move=plain_move(view))
    replayed = read_record(host.get("record").content)
    assert replayed.state == view["state"]
    assert replayed.winner is not None
    assert replayed.bots == (None, "casual")
    assert len(view["events"]) == RECENT_EVENTS < view["moves"] == len(replayed.moves)
    assert refused(host.try_move("roll")) == (409, "not_playing")


def test_a_keep_brings_its_throw_and_a_score_its_parts(site):
    host = site.game()
    site.dice.line_up(4, 4, 5, 5, 7, 3, 2, 1, 7, 3, 8, 5, 8, 2)
    view = host.move(" Roll ")
    assert (view["legal"], view["board"]["keep_at_least"]) == (["keep"], 4)
    assert ok(host.get("preview", move="keep abcd"))["points"] == 9
    assert host.move("keep abcd")["state"]["dice"] == [4, 4, 5, 5, 7, 3, 8, 5]
    last = host.move("KEEP g,h")["state"]["last"]
    assert (last["points"], [part["points"] for part in last["parts"]]) == (22, [4, 10, 8])
    assert len(host.moves()) == 5


@pytest.mark.parametrize("move", ["roll 4 4 4 4 4 4 4 4", "final 4 4 4 4 4 4 4 4", "points 99", ""])
def test_nobody_chooses_virtual_dice(site, move):
    host = site.game()
    assert host.view()["legal"] == ["roll"]
    assert refused(host.try_move(move)) == (422, "illegal_move")
    assert host.moves() == []


def test_a_move_is_checked_in_the_documented_order(site):
    host = site.open()
    ana, ben = host.guest("Ana"), host.guest("Ben")
    nowhere, stranger = Device(site, "AAAAAA"), Device(site, host.code, site.open().token)

    def sending(device, body):
        return refused(device.request("POST", "moves", content=body))

    assert sending(nowhere, b" " * 65_537) == (413, "too_large")
    assert sending(nowhere, b"{") == (404, "no_such_table")
    assert sending(stranger, b"{") == (401, "no_token")
    assert (
        sending(ben, b"{")
        == sending(ben, b'{"version": true, "move": "x"}')
        == (422, "bad_request")
    )
    stale = ben.post("moves", version=0, move="x")
    assert (refused(stale), stale.json()["view"]) == ((409, "stale_version"), host.view())
    assert refused(ben.try_move("x")) == (409, "not_playing")
    before = ok(host.post("start"))
    assert refused(ben.try_move("x")) == refused(host.try_move("roll")) == (403, "not_your_turn")
    assert refused(ana.try_move("x")) == (422, "illegal_move")
    assert host.view() == before


def test_one_move_sent_many_times_counts_once(site):
    host = site.game("cards")
    version = host.view()["version"]
    with ThreadPoolExecutor(8) as taps:
        replies = list(
            taps.map(lambda _: host.post("moves", version=version, move="roll"), range(8))
        )
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert len(host.moves()) == 2


def test_every_change_reaches_every_socket_in_order(site):
    host = site.open(dice="real")
    with host.socket() as one, host.stranger().socket() as other:
        versions = [host.view()["version"]]
        assert next_view(one)["version"] == next_view(other)["version"] == versions[0]
        ok(host.post("join", name="Ana"), 201)
        versions += [host.view()["version"], ok(host.post("start"))["version"]]
        versions += [host.move("points 1")["version"] for _ in range(5)]
        for live in (one, other):
            assert [next_view(live)["version"] for _ in versions[1:]] == versions[1:]
        assert versions == sorted(set(versions))
        one.send("ping")
        assert one.recv(30) == "pong"


def test_an_unknown_or_deleted_table_closes_its_socket_with_4404(site):
    host = site.open()
    guest = host.guest("Ana")
    assert refused(guest.request("DELETE")) == (403, "not_host")
    with host.socket() as deleted, Device(site, "AAAAAA").socket() as unknown:
        next_view(deleted)
        ok(host.request("DELETE"), 204)
        for live in (deleted, unknown):
            with pytest.raises(ConnectionClosed) as closed:
                live.recv(30)
            assert closed.value.rcvd.code == 4404
    assert refused(host.get()) == (404, "no_such_table")


def test_a_pause_stops_people_and_bots_and_an_end_stops_the_game(site):
    host = site.game(names=["Ana"], bots=["casual"], pace="slow")
    host.move("roll", "keep abcdefgh")
    view = ok(host.post("settings", paused=True, pace="instant"))
    assert view["legal"] == []
    assert not site.backend.service.hub.rooms[host.code].wants_bot
    assert refused(host.try_move("roll")) == (409, "not_playing")
    ok(host.post("settings", paused=False))
    wait_until(lambda: host.view()["state"]["turn"] == 0)
    view = ok(host.post("end"))
    assert (view["status"], view["ended"], view["state"]["winner"]) == ("finished", True, None)
    assert refused(host.try_move("roll")) == (409, "not_playing")


def test_bots_throw_the_same_dice_as_everyone(site):
    host = site.game(names=["Ana"], bots=["casual"])
    site.dice.line_up(*[1, 2, 3, 4, 5, 6, 9, 9] * 2)
    host.move("roll", "keep abcdefgh")
    wait_until(lambda: host.view()["state"]["turn"] == 0)
    assert host.moves()[0] == host.moves()[2] == "roll 1 2 3 4 5 6 9 9"


def test_a_rematch_rotates_the_seats_and_the_tally_follows_the_person(site):
    host = site.open(dice="real")
    ana, ben = host.guest("Ana"), host.guest("Ben")
    ok(host.post("start"))
    assert refused(host.post("rematch")) == (409, "already_started")
    ana.move("points 100")
    assert refused(ana.post("rematch")) == (403, "not_host")
    view = ok(host.post("rematch"))
    assert [(seat["name"], seat["wins"]) for seat in view["seats"]] == [("Ben", 0), ("Ana", 1)]
    assert (view["status"], view["state"]["scores"], view["events"]) == ("playing", [0, 0], [])
    ben.move("points 5")
    assert [seat["wins"] for seat in ana.move("points 101")["seats"]] == [0, 2]
    assert ok(host.post("rematch", start=False))["status"] == "waiting"
    first = ok(host.get("record", game=1))
    assert (first["players"], first["moves"]) == (["Ana", "Ben"], ["points 100"])
    assert [game["winner"] for game in ok(host.get("games"))["games"]] == [0, 1]
    assert ok(host.get("history", game=2, states=True))["events"][-1]["standing"] == [5, 101]
    assert refused(host.get("record", game=4)) == (422, "bad_request")


def test_history_comes_in_pages_that_join_up(site):
    moves = [f"points {number % 2}" for number in range(1300)]
    host = site.upload(
        {"game": "lumps", "players": ["A", "B"], "rules": {"target": 999}, "moves": moves}
    )
    events, after = [], 0
    while after is not None:
        page = ok(host.get("history", after=after, limit=450))
        events, after = events + page["events"], page["next"]
    assert [(event["position"], event["move"]) for event in events] == list(enumerate(moves, 1))
    assert events[-1]["scored"]["total"] == 650
    assert events[-RECENT_EVENTS:] == host.view()["events"]
    assert refused(host.get("history", limit=501)) == (422, "bad_request")


def test_an_uploaded_record_goes_on_as_a_new_table(site):
    record = {
        "game": "Lumps",
        "players": ["Zoë", "Bot", "Ben"],
        "bots": [None, "casual", None],
        "moves": ["roll 4 4 5 5 7 3 2 1", "keep abcd"],
    }
    saved = json.dumps(record, ensure_ascii=False, indent=2).replace("\n", "\r\n").encode("utf-16")
    host = Device(site, **ok(site.http.post("/api/tables/import", content=saved), 201))
    assert ok(host.get("me"))["seats"] == [0, 2]
    assert host.move("roll")["state"]["kept"] == list("abcd")
    undealt = site.upload({"game": "cards", "players": ["A", "B"], "moves": []})
    assert undealt.view()["state"]["awaiting"] == "roll"


def test_a_bad_upload_is_refused_and_makes_no_table(site):
    before = len(site.store.listing())
    illegal = {"game": "lumps", "players": ["A"], "moves": ["points 1", "keep a"]}
    reply = site.http.post("/api/tables/import", json=illegal)
    assert (refused(reply), reply.json()["error"]["position"]) == ((422, "illegal_move"), 2)
    for body in (b"", b"[]", b'{"game": "lumps"}', json.dumps({**illegal, "format": 2})):
        assert refused(site.http.post("/api/tables/import", content=body)) == (422, "bad_request")
    assert len(site.store.listing()) == before
