"""Any request can be sent again with its key, as when its reply was lost."""

from itertools import count

import pytest

from dicetable.tables.model.receipts import MOST_KEPT
from tests.serving import Device, in_thread, ok, refused

KEYS = (f"a-key-that-is-long-enough-{number}" for number in count())


def keyed(device, key, path, method="POST", /, **body):
    headers = {**device.headers, "Idempotency-Key": key}
    address = f"/api/tables/{device.code}/{path}"
    return device.site.http.request(method, address, headers=headers, json=body)


def twice(device, path, method="POST", **body):
    key = next(KEYS)
    first, second = (keyed(device, key, path, method, **body) for _ in range(2))
    assert first.is_success, first.text
    assert (second.status_code, second.json()) == (first.status_code, first.json())
    return first.json()


def test_every_change_counts_once_and_gives_the_same_reply(site):
    host = site.open(dice="real")
    twice(host, "join", name="Ana")
    ben = twice(host.stranger(), "join", name="Ben")
    bot = twice(host, "join", bot="casual")
    twice(host, f"players/{bot['player']}", "DELETE")
    twice(host, "start")
    twice(host.stranger(), "next-game", name="Cy")
    version = host.move("points 1", "points 2")["version"]
    twice(host, "undo", version=version)
    twice(host, "corrections", version=version + 1, position=1, move="points 3")
    key = twice(host, f"players/{ben['player']}/hand-over")["key"]
    moved = Device(site, host.code, twice(host.stranger(), "claim", key=key)["token"])
    assert ok(moved.get("me"))["seats"] == [1]
    twice(host, "end")
    twice(host, "rematch")
    view = twice(host, f"players/{ben['player']}/host")
    assert [seat["name"] for seat in view["seats"]] == ["Ben", "Ana", "Cy"]
    assert (view["game_number"], ok(host.get("record", game=1))["moves"]) == (2, ["points 3"])


@pytest.mark.parametrize(
    ("path", "body"),
    [("", {"game": "lumps"}), ("/import", {"game": "lumps", "players": ["A"], "moves": []})],
)
def test_a_table_is_opened_once(site, path, body):
    def opened(key):
        headers = {"Idempotency-Key": key}
        return ok(site.http.post(f"/api/tables{path}", json=body, headers=headers), 201)

    key = next(KEYS)
    assert opened(key) == opened(key) != opened(next(KEYS))
    assert ok(Device(site, **opened(key)).get("me"))["host"]


def test_a_lost_seat_is_found_after_a_restart_and_many_other_changes(db):
    key = next(KEYS)
    with in_thread(db) as site:
        host = site.open()
        first = ok(keyed(host.stranger(), key, "join", name="Ben"), 201)
        for _ in range(MOST_KEPT + 4):
            ok(keyed(host, next(KEYS), "settings", hints=True))
        document = site.store.load(host.code).document
        assert first["token"] not in document and key not in document
        assert len(site.backend.service.hub.cached(host.code).receipts) == MOST_KEPT + 1
    with in_thread(db) as site:
        stranger = host.stranger().through(site)
        assert ok(keyed(stranger, key, "join", name="Ben"), 201) == first
        assert refused(keyed(stranger, next(KEYS), "join", name="Ben")) == (409, "name_taken")


def test_a_key_that_could_be_guessed_is_ignored(site):
    stranger = site.open().stranger()
    ok(keyed(stranger, "1", "join", name="Ben"), 201)
    assert refused(keyed(stranger, "1", "join", name="Ben")) == (409, "name_taken")
