"""Getting a seat, keeping it, and passing it on."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from dicetable.tables.interfaces import Clock
from dicetable.tables.model.codes import CODE_LETTERS
from tests.serving import Device, in_thread, next_view, ok, refused, wait_until
from tests.terminal.running import run


def names(view):
    return [seat["name"] for seat in view["seats"]]


def test_a_new_table_waits_with_every_option_spelled_out(site):
    view = site.open(rules={"target": 50}).view()
    assert (view["status"], view["state"], view["seats"]) == ("waiting", None, [])
    assert view["rules"]["target"] == 50
    assert view["rules"]["bonus_run"] == [10, 20, 30]


def test_codes_hold_no_look_alikes_and_match_however_typed(site):
    assert not set(CODE_LETTERS) & set("0OQ1IL2Z5S8B6GUV")
    code = site.open().code
    assert len(code) >= 6
    for typed in (code.lower(), f" {code[:3]} {code[3:]} ", f"{code[:3]}-{code[3:].lower()}"):
        assert Device(site, typed).view()["code"] == code


@pytest.mark.parametrize("second", ["sam ", "SAM", "Ｓａｍ", "S\u200bam", "Ѕаm"])
def test_a_name_that_reads_the_same_is_taken(site, second):
    host = site.open()
    host.guest("Sam")
    assert refused(host.stranger().post("join", name=second)) == (409, "name_taken")


@pytest.mark.parametrize(
    "name", ["Zoë", "👩‍👩‍👧", "שרה", "<b>x</b>", "[red]", "'); DROP--", "é" * 40]
)
def test_a_name_is_kept_as_typed(site, name):
    host = site.game(names=[f"  {name} "])
    assert names(host.view()) == ok(host.get("record"))["players"] == [name]
    assert name in run("tables", "--db", site.db, columns=300).out


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 41, "a\nb", "a\x00", 7, None])
def test_a_bad_name_is_refused(site, name):
    host = site.open()
    assert refused(host.post("join", name=name)) == (422, "bad_request")
    assert host.view()["seats"] == []


def test_one_device_can_hold_several_seats(site):
    host = site.open()
    parent = host.guest("Mum")
    assert ok(parent.post("join", name="Kid"), 201)["token"] == parent.token
    ok(host.post("start"))
    assert ok(parent.get("me"))["seats"] == [0, 1]
    assert parent.move("roll", "keep abcdefgh", "roll")["state"]["turn"] == 1


def test_only_the_host_adds_bots_and_starts(site):
    host = site.open("cards")
    guest = host.guest("Ana")
    assert refused(host.stranger().post("join", bot="casual")) == (401, "no_token")
    assert refused(guest.post("join", bot="casual")) == (403, "not_host")
    assert refused(guest.post("start")) == (403, "not_host")
    assert refused(host.post("start")) == (409, "too_few_players")
    assert "casual" in host.post("join", bot="casul").json()["error"]["message"]
    for seat in (1, 2):
        joined = ok(host.post("join", bot="Casual"), 201)
        assert (joined["seat"], joined["token"]) == (seat, host.token)
    assert len(set(names(ok(host.post("start"))))) == 3
    assert refused(host.post("start")) == (409, "already_started")


def test_a_full_or_locked_table_turns_people_away(site):
    host = site.open("cards")
    ok(host.post("settings", locked=True))
    assert refused(host.stranger().post("join", name="Ana")) == (409, "table_locked")
    for number in range(20):
        ok(host.post("join", name=f"P{number}"), 201)
    assert refused(host.post("join", name="Late")) == (409, "table_full")


def test_before_the_start_the_host_arranges_the_table(site):
    host = site.open()
    ana, *_ = (host.guest(name) for name in ("Ana", "Ben", "Cy"))
    ids = [host.player(name) for name in ("Cy", "Ana", "Ben")]
    assert refused(ana.post("order", players=ids)) == (403, "not_host")
    assert refused(host.post("order", players=ids[:2])) == (422, "bad_request")
    assert names(ok(host.post("order", players=ids))) == ["Cy", "Ana", "Ben"]
    assert names(ok(host.request("DELETE", f"players/{ids[1]}"))) == ["Cy", "Ben"]
    assert refused(ana.get("me")) == (401, "no_token")
    assert "locked" in host.post("settings", lock=True).json()["error"]["message"]
    view = ok(host.post("settings", rules={"target": 30}, dice="real"))
    assert (view["rules"]["target"], view["dice"]) == (30, "real")
    ok(host.post("start"))
    assert refused(host.post("settings", rules={})) == (409, "already_started")
    assert refused(host.request("DELETE", f"players/{ids[0]}")) == (409, "already_started")


def test_its_owner_or_the_host_changes_a_name(site):
    host = site.open()
    ana, ben = host.guest("Anna"), host.guest("Ben")
    path = f"players/{host.player('Anna')}/name"
    ok(host.post("start"))
    assert refused(ben.post(path, name="Bum")) == (403, "not_host")
    assert refused(ana.post(path, name="ben")) == (409, "name_taken")
    assert names(ok(ana.post(path, name="ANNA"))) == ["ANNA", "Ben"]
    assert names(ok(host.post(path, name="Ana"))) == ["Ana", "Ben"]


def test_a_latecomer_watches_and_sits_in_the_next_game(site):
    host = site.game(dice="real")
    version = host.view()["version"]
    assert refused(host.stranger().post("join", name="Cy")) == (409, "already_started")
    late = Device(site, host.code, ok(host.stranger().post("next-game", name="Cy"), 201)["token"])
    passing = ok(late.post("next-game", name="Di"), 201)["player"]
    ok(late.post(f"players/{passing}/name", name="Dee"))
    ok(late.request("DELETE", f"players/{passing}"))
    ok(host.post("moves", version=version, move="points 100"))
    assert names(ok(host.post("rematch"))) == ["Ben", "Ana", "Cy"]
    assert ok(late.get("me"))["seats"] == [2]


def test_a_hand_over_link_moves_a_seat_once(site):
    host = site.open()
    old = host.guest("Ana")
    ok(old.post("join", name="Kid"), 201)
    ok(host.post("start"))
    path = f"players/{host.player('Ana')}/hand-over"
    replaced, offer = (ok(host.post(path), 201) for _ in range(2))
    assert offer["links"][0]["link"] == f"{site.url}/t/{host.code}#key={offer['key']}"
    assert refused(host.stranger().post("claim", key=replaced["key"])) == (401, "no_token")
    new = Device(site, host.code, ok(host.stranger().post("claim", key=offer["key"]))["token"])
    assert refused(host.stranger().post("claim", key=offer["key"])) == (401, "no_token")
    assert refused(old.try_move("roll")) == (403, "not_your_turn")
    new.move("roll", "keep abcdefgh")
    old.move("roll")


def test_the_host_lends_a_seat_and_gives_it_back(site):
    host = site.open()
    ana, ben = host.guest("Ana"), host.guest("Ben")
    path = f"players/{host.player('Ana')}/stand-in"
    ok(host.post("settings", pace="instant"))
    ok(host.post("start"))
    assert refused(ben.post(path, who="host")) == (403, "not_host")
    ok(host.post(path, who="host"))
    assert refused(ana.try_move("roll")) == (403, "not_your_turn")
    assert not host.move("roll")["assisted"]
    ok(host.post(path, who="bot", level="beginner"))
    wait_until(lambda: host.view()["state"]["turn"] == 1)
    assert ok(host.post(path, who="owner"))["seats"][0]["bot"] is None
    assert ben.move("roll", "keep abcdefgh")["assisted"]
    ana.move("roll")


def test_the_tables_command_gives_the_host_the_table_back(site):
    lost = site.game()
    with lost.socket() as live:
        printed = run("tables", "--db", site.db, "--host-link", lost.code.lower(), "--json")
        key = json.loads(printed.out)["key"]
        host = Device(site, lost.code, ok(lost.stranger().post("claim", key=key))["token"])
        me = ok(host.get("me"))
        assert (me["host"], me["seats"]) == (True, [0, 1])
        assert next_view(live, lambda view: view["host"] == me["device"])
    assert refused(lost.post("end")) == (401, "no_token")


def test_after_two_minutes_without_the_host_a_player_takes_over(tmp_path, monkeypatch):
    with in_thread(tmp_path / "tables.db") as site:
        host = site.open()
        ana = host.guest("Ana")
        ok(host.post("start"))
        key = ok(host.post(f"players/{host.player('Ana')}/hand-over"), 201)["key"]
        late = Device(
            site, host.code, ok(host.stranger().post("next-game", name="Cy"), 201)["token"]
        )
        site.run(site.backend.maintenance.store_hosts_seen())

        def move_clock(seconds):
            monkeypatch.setattr(Clock, "now", lambda _: time.time() + seconds)
            monkeypatch.setattr(Clock, "monotonic", lambda _: time.monotonic() + seconds)

        move_clock(100)
        assert not ok(ana.get("me"))["may_become_host"]
        assert refused(ana.post("host")) == (403, "not_host")
        ana.move("roll")
        move_clock(121)
        signs = (host.view, lambda: host.post("undo"), lambda: host.post("join"))
        for waits, sign_of_life in enumerate(signs, start=2):
            assert ok(ana.get("me"))["may_become_host"]
            sign_of_life()
            assert refused(ana.post("host")) == (403, "not_host")
            site.run(site.backend.maintenance.store_hosts_seen())
            move_clock(121 * waits)
        assert ok(ana.get("me"))["may_become_host"]
        assert refused(late.post("host")) == (403, "not_host")
        ok(ana.post("host"))
        assert ok(ana.get("me"))["host"]
        assert refused(host.stranger().post("claim", key=key)) == (401, "no_token")


def test_tokens_and_keys_are_stored_hashed_and_shown_nowhere(site):
    host = site.game()
    key = ok(host.post(f"players/{host.player('Ana')}/hand-over"), 201)["key"]
    host.move("roll")
    with closing(sqlite3.connect(site.db)) as database:
        stored = "\n".join(database.iterdump())
    shown = "".join(host.get(path).text for path in ("", "record", "history", "me", "invitation"))
    assert host.code in stored
    assert len(host.token) >= 32
    for secret in (host.token, key):
        assert secret not in stored + shown
