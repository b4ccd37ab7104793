"""Hints, chances, reviews and experts at a table."""

import asyncio
import json
import socket
from urllib.parse import urlsplit

import pytest

from dicetable import write_record
from dicetable.advisor import advisor
from tests.games.playing import cards
from tests.serving import in_thread, next_view, ok, refused, wait_until

THROW = "roll 4 4 5 5 7 3 2 1"


def hint(device, **more):
    return device.post("hint", version=device.view()["version"], **more)


def test_a_hint_ranks_the_keeps_and_values_ones_own(site):
    host = site.game(dice="real")
    assert refused(hint(host)) == (409, "no_choice")
    before = host.move(THROW)
    assert not before["assisted"]
    assert refused(hint(host.stranger())) == (401, "no_token")
    assert refused(hint(host, chosen="keep a")) == (422, "illegal_move")
    advice = ok(hint(host, chosen="keep efgh"))
    values = [option["value"] for option in advice["options"]]
    assert (advice["goal"], advice["exact"], values) == ("win", True, sorted(values, reverse=True))
    assert advice["chosen"]["value"] < values[0]
    after = ok(host.post("moves", version=before["version"], move=advice["options"][0]["move"]))
    assert after["assisted"]
    ok(host.post("end"))
    assert not ok(host.post("rematch"))["assisted"]


def test_a_table_can_switch_hints_off_and_chances_on(site):
    host = site.game(dice="real")
    assert refused(host.get("outlook")) == (409, "hints_off")
    ok(host.post("settings", hints=False, chances=True))
    assert ok(host.stranger().get("outlook"))["values"] == pytest.approx(
        [0.659935, 0.340065], abs=1e-5
    )
    host.move(THROW)
    assert refused(hint(host)) == (409, "hints_off")
    assert not host.view()["assisted"]


def test_a_solitaire_grade_comes_with_its_odds(site):
    host = site.game(names=["Ana"], dice="real")
    host.move("points 100")
    odds = ok(host.get("outlook"))["grade_odds"]
    assert odds["champion"] < 0.001 < odds["expert"] < 0.25 < odds["novice"]


@pytest.mark.slow
def test_other_options_get_an_estimate_until_their_solution_is_ready(site):
    host = site.game(names=["Ana"], dice="real", rules={"target": 20, "bonus_parity": 7})
    host.move(THROW)
    assert not ok(hint(host))["exact"]
    wait_until(lambda: not site.backend.advisor._solving, seconds=300)
    assert ok(hint(host))["exact"]


def test_the_review_shows_each_players_luck_and_an_expert_loses_nothing(site, monkeypatch):
    # On a busy machine the expert would otherwise fall back on a rule of thumb.
    monkeypatch.setattr(advisor, "BOT_SECONDS", 60)
    host = site.game(names=["Ana"], bots=["expert"])
    assert refused(host.get("review")) == (409, "not_playing")
    with host.socket() as live:
        while (view := next_view(live))["status"] == "playing":
            if view["state"]["turn"] == 0:
                host.move("roll" if view["legal"] == ["roll"] else "keep abcdefgh")
    ok(host.post("rematch", start=False))
    review = ok(host.get("review", game=1))
    ana, expert = review["players"]
    assert ana["lost"] > expert["lost"] == 0
    swing = (ana["luck"] - ana["lost"]) - (expert["luck"] - expert["lost"])
    assert review["opening"][0] + swing == pytest.approx(1 - view["state"]["winner"], abs=1e-4)
    assert len(review["costliest"]) == 3


class Stalled:
    """A runner that never answers."""

    running = 0

    async def call(self, function, *arguments):
        self.running += 1
        try:
            await asyncio.Event().wait()
        finally:
            self.running -= 1

    def rest(self):
        pass

    async def close(self):
        pass


def ask_without_reading(device, method, path, body="", address="127.0.0.1"):
    line = socket.create_connection(("127.0.0.1", urlsplit(device.site.url).port), timeout=60)
    line.sendall(
        f"{method} /api/tables/{device.code}/{path} HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {device.token}\r\nX-Forwarded-For: {address}\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    return line


def finished_table(site, losing_hand):
    return site.upload(json.loads(write_record(cards(f"2 / {losing_hand}", "roll 1 1"))))


@pytest.mark.parametrize("path", ["hint", "outlook", "review"])
def test_work_is_dropped_when_its_asker_disconnects(site, monkeypatch, caplog, path):
    queue = getattr(site.backend.advisor, "_reviews" if path == "review" else "_questions")
    if path == "hint":
        hosts = [site.game(dice="real") for _ in range(2)]
        asked = [
            (host, "POST", path, f'{{"version": {host.move(THROW)["version"]}}}') for host in hosts
        ]
    else:
        asked = [(finished_table(site, hand), "GET", path) for hand in ("3", "4")]
    wait_until(lambda: not site.backend.advisor._tasks)
    monkeypatch.setattr(queue, "runner", runner := Stalled())

    with ask_without_reading(*asked[0]):
        wait_until(lambda: runner.running)
        with ask_without_reading(*asked[1]):
            wait_until(lambda: site.run(length_of(queue)) == 2)
        wait_until(lambda: site.run(length_of(queue)) == 1)
        assert runner.running
    wait_until(lambda: not runner.running)
    assert not caplog.records


async def length_of(queue):
    return len(queue)


def test_an_address_that_fills_the_queue_makes_room_for_another(tmp_path, monkeypatch):
    monkeypatch.setattr(advisor, "MOST_REVIEWS", 2)
    with in_thread(tmp_path / "tables.db", trusted_proxies=("127.0.0.1",)) as site:
        queue = site.backend.advisor._reviews
        real, queue.runner = queue.runner, Stalled()
        first, second, other = (finished_table(site, hand) for hand in ("3", "4", "5"))
        with ask_without_reading(first, "GET", "review", address="127.0.0.2") as running:
            wait_until(lambda: queue.runner.running)
            with ask_without_reading(second, "GET", "review", address="127.0.0.2") as waiting:
                wait_until(lambda: site.run(length_of(queue)) == 2)
                with ask_without_reading(other, "GET", "review") as newcomer:
                    assert waiting.recv(12) == b"HTTP/1.1 429"
                    queue.runner = real
                    running.close()
                    assert newcomer.recv(12) == b"HTTP/1.1 200"


def test_the_worker_starts_with_the_first_table_and_solves_nothing_unasked(tmp_path):
    with in_thread(tmp_path / "tables.db", prepares=True) as site:
        coach = site.backend.advisor
        worker = coach._questions.runner.worker
        assert site.http.get("/").status_code == 200
        assert worker.pid is None
        assert not coach._tasks
        site.open(rules={"target": 150, "bonus_parity": 5})
        wait_until(lambda: worker.pid and not coach._tasks)
        assert worker.call(eval, "'numpy' in __import__('sys').modules")
        assert not coach._solving
