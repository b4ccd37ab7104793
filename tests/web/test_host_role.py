"""Who the host is, and how the role moves."""

import time

import pytest

from dicetable.tables.interfaces import Clock
from dicetable.tables.model import lifecycle
from tests.serving import Device, in_thread, ok, refused


def table_of_two(site):
    host = site.open()
    ok(host.post("join", name="Ana"), 201)
    return host, host.guest("Ben")


def moved(device, name, **offer):
    key = ok(device.post(f"players/{device.player(name)}/hand-over", **offer), 201)["key"]
    return Device(device.site, device.code, ok(device.stranger().post("claim", key=key))["token"])


def hosts_seat(device):
    view = device.stranger().view()
    return next((seat["name"] for seat in view["seats"] if seat["id"] == view["host_player"]), None)


def test_the_host_passes_the_role_on(site):
    ana, ben = table_of_two(site)
    bot = ok(ana.post("join", bot="casual"), 201)["player"]
    assert refused(ben.post(f"players/{ben.player('Ben')}/host")) == (403, "not_host")
    assert refused(ana.post(f"players/{bot}/host")) == (422, "bad_request")
    key = ok(ben.post(f"players/{ben.player('Ben')}/hand-over"), 201)["key"]
    ok(ana.post(f"players/{ana.player('Ben')}/host"))
    ok(ben.post("claim", key=key))
    assert refused(ana.post("start")) == (403, "not_host")
    assert (hosts_seat(ana), ok(ben.post("start"))["status"]) == ("Ben", "playing")


def test_the_role_goes_with_the_hosts_only_seat(site):
    ana, _ = table_of_two(site)
    new_phone = moved(ana, "Ana")
    assert ok(new_phone.get("me"))["host"]
    assert refused(ana.get("me")) == (401, "no_token")
    assert hosts_seat(new_phone) == "Ana"


def test_a_host_can_seat_someone_and_hand_them_only_the_seat(site):
    host, _ = table_of_two(site)
    assert not ok(moved(host, "Ana", with_role=False).get("me"))["host"]
    ok(host.post("start"))


def test_with_other_seats_left_behind_the_role_goes_only_when_asked(site):
    ana, ben = table_of_two(site)
    for name in ("Cy", "Dee"):
        ok(ana.post("join", name=name), 201)
    assert refused(ben.post(f"players/{ben.player('Ben')}/hand-over", with_role=True))[0] == 403
    assert not ok(moved(ana, "Ana").get("me"))["host"]
    assert hosts_seat(ana) is None
    assert ok(moved(ana, "Cy", with_role=True).get("me"))["host"]
    assert (hosts_seat(ana), ok(ana.get("me"))["seats"]) == ("Cy", [3])


def test_the_hosts_seat_stays_theirs_as_seats_move_and_others_join_their_device(site):
    host = site.open()
    host.guest("Ben")
    assert hosts_seat(host) is None
    for name in ("Ana", "Cy"):
        ok(host.post("join", name=name), 201)
    key = ok(host.post(f"players/{host.player('Ben')}/hand-over"), 201)["key"]
    ok(host.post("claim", key=key))
    ok(host.post("order", players=[host.player(name) for name in ("Cy", "Ben", "Ana")]))
    assert hosts_seat(host) == "Ana"


def test_an_unattended_screen_is_no_sign_of_the_host(site, monkeypatch):
    ana, ben = table_of_two(site)
    site.run(site.backend.maintenance.store_hosts_seen())
    clock = site.backend.clock
    for hand in ("now", "monotonic"):
        told = getattr(clock, hand)
        monkeypatch.setattr(clock, hand, lambda told=told: told() + lifecycle.HOST_AWAY_SECONDS)
    assert ok(ana.get("me", unattended=True))["host"]
    ok(ben.post("host"))
    assert hosts_seat(ben) == "Ben"


@pytest.mark.parametrize("jump", [-3600, 3600])
def test_the_wait_for_a_new_host_is_two_minutes_however_the_clock_jumps(
    tmp_path, monkeypatch, jump
):
    def pass_time(seconds):
        monkeypatch.setattr(Clock, "now", lambda _: time.time() + seconds + jump)
        monkeypatch.setattr(Clock, "monotonic", lambda _: time.monotonic() + seconds)

    with in_thread(tmp_path / "tables.db") as site, in_thread(site.db) as other:
        _, ben = table_of_two(site)
        site.run(site.backend.maintenance.store_hosts_seen())
        bens = [ben, ben.through(other)]
        for seconds, may in [(0, False), (60, False), (121, True)]:
            pass_time(seconds)
            assert [ok(one.get("me"))["may_become_host"] for one in bens] == [may, may]


def test_a_clock_that_jumps_ahead_expires_nothing(tmp_path, monkeypatch):
    with in_thread(tmp_path / "tables.db", expire_days=1) as site:
        host = site.open()
        monkeypatch.setattr(Clock, "now", lambda _: time.time() + 10**8)
        site.run(site.backend.maintenance.expire())
        host.view()
