"""Hints, chances, reviews and experts at a table."""

import pytest

from dicetable.strategy import advisor
from tests.serving import next_view, ok, refused, wait_until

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
