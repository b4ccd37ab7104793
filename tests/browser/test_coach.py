"""Hints, live chances and the review."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.measuring import check_usable, out_of_view, scrolls_down
from tests.browser.screens import dealt, finish, seated
from tests.browser.static_edition import both_editions
from tests.serving import ok

THROW = (4, 4, 5, 5, 7, 3, 2, 1)


@pytest.mark.slow
@both_editions
def test_a_hint_compares_ones_choice_with_the_best_and_picks_its_dice(phone, site):
    host = site.game()
    site.dice.line_up(*THROW)
    view = host.move("roll")
    phone.sit(host)
    for letter in "efgh":
        phone(f"[data-key=die-{letter}]").click()
    phone.tap("Hint", "Show the hint")
    expect(phone(".option")).to_have_count(1)
    brief = phone("dialog").inner_text()
    assert len(brief.split()) <= 35 and "%" not in brief
    lit = phone(".place.lit").evaluate_all("(all) => all.map((one) => one.dataset.key.at(-1))")
    tops = [phone(one).last.bounding_box() for one in (".place.lit", "dialog")]
    assert tops[0]["y"] + tops[0]["height"] <= tops[1]["y"]
    phone.tap("Why?")
    advice = ok(host.post("hint", version=view["version"], chosen="keep efgh"))
    best, own = advice["options"][0], advice["chosen"]
    assert sorted(lit) == best["move"].split()[1:]
    phone.says(re.compile(r"wins (\d+)%, against (\d+)% for your choice"), "dialog")
    shown = re.findall(r"([\d.]+)%", phone("dialog [role=status]").inner_text())
    assert [round(float(one)) for one in shown] == [
        round(one["value"] * 100) for one in (best, own)
    ]
    expect(phone("button.option")).to_have_count(3)
    why = ok(host.post("hint", version=view["version"], chosen="keep efgh", explain=True))
    gap = round(why["options"][0]["average"], 1) - round(why["chosen"]["average"], 1)
    phone.says(f"{why['chosen']['best_aim']['chance']:.0%} of the time", ".reasons")
    phone.says(re.compile(f"Yours: Keep 1 2 3 7.*averages {gap:.1f} points less"), ".reasons")
    expect(phone(".spreads g")).to_have_count(2)
    check_usable(phone)

    phone("button.option").first.click()
    phone.page.keyboard.press("?")
    phone.says("Your choice is the best", "dialog")
    phone.tap("Close")
    expect(phone("dialog")).to_have_count(0)
    assert out_of_view(phone, ".place", "[data-key=main]", "[data-key=hint]") == []
    assert not scrolls_down(phone)
    phone.main.click()
    expect(phone(".shelf, .tray.scored")).to_be_visible()
    assert host.moves()[1] == best["move"]


@pytest.mark.slow
@both_editions
def test_with_real_dice_a_player_taps_in_a_throw_and_asks(phone, site):
    host = site.game(dice="real")
    phone.sit(host).tap("Hint", *THROW, "Get the hint", "Show the hint")
    phone.says("Keep these", "dialog")
    assert host.moves() == ["roll 4 4 5 5 7 3 2 1"]


@pytest.mark.slow
@both_editions
def test_a_hint_on_doubles_gives_both_chances(phone, site):
    host = dealt(site, "6 6 Q / 5 8 9", moves=["roll 6 6"])
    phone.sit(host).tap("Hint", "Show the hint", "Why?")
    expect(phone("button.option b")).to_have_text(["wins 58%", "wins 33%"])
    phone("button.option").first.click()
    phone.says("shed a queen", ".story")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("names", "cost"), [(["Ana"], "can’t be a personal best"), (["Ana", "Ben"], "no records")]
)
def test_a_hint_that_would_cost_a_record_says_so_first(phone, site, names, cost):
    host = site.game(names=names)
    host.move("roll")
    phone.sit(host).tap("Hint")
    phone.says(cost, "dialog")
    phone.tap("Cancel")
    assert not host.view()["hinted"]
    phone.tap("Hint", "Show the hint")
    phone(".option").click()
    phone.tap("Hint")
    phone.says("Your choice is the best.", "dialog")


@pytest.mark.slow
def test_the_host_switches_hints_off_and_chances_on_for_everyone(phone, new_screen, site):
    host, ben = seated(site, "lumps", ["Ana", "Ben"], dice="real")
    other = new_screen().sit(ben)
    phone.sit(host)
    expect(phone.control("Hint")).to_be_visible()
    phone.tap("Menu", re.compile("^Hints"), re.compile("^Live chances"), "Close")
    expect(other(".figures small:last-child")).to_have_text(["66%", "34%"])
    expect(phone.control("Hint")).to_have_count(0)
    host.move("points 99")
    expect(other(".figures small:last-child")).to_have_text([">99%", "<1%"])


@pytest.mark.slow
@both_editions
def test_a_grade_comes_with_its_odds_and_a_hint_forfeits_the_best(phone, site):
    host = site.game(names=["Ana"], dice="real")
    version = host.move("roll 4 4 5 5 7 3 2 1")["version"]
    ok(host.post("hint", version=version))
    host.move("keep abcdefgh", *["points 19"] * 5)
    phone.sit(host).says("Novice, this time", ".result")
    phone.says("is a novice in 8 games out of 10", ".result")
    phone.says("sets no best", ".result")


@both_editions
@pytest.mark.slow
def test_the_review_shows_each_players_luck_and_the_three_costliest_choices(phone, site):
    host = site.game()
    finish(host)
    review = ok(host.get("review"))
    phone.sit(host).tap("Look back")
    phone.says("Chance to win", ".findings")
    expect(phone(".plot")).to_have_count(2)
    figures = phone(".swings b:not(.name)").all_inner_texts()
    luck, lost, others, *_ = (float(text.replace("−", "-").rstrip("%")) / 100 for text in figures)
    ana = review["players"][0]
    assert (luck, lost) == pytest.approx((ana["luck"], -ana["lost"]), abs=0.001)
    result = review["moves"][-1]["values"][0]
    assert review["opening"][0] + luck + lost + others == pytest.approx(result, abs=0.002)
    expect(phone(".mistakes > li")).to_have_count(3)
    expect(phone(".mistakes .drawn-move:has(.die)")).to_have_count(3)
    phone.control("Show the answer").first.click()
    expect(phone(".mistakes .drawn-move:has(.die)")).to_have_count(4)
    check_usable(phone)
    phone.control("See the throw").first.click()
    phone.says(f"Move {review['costliest'][0] - 1} of", ".turn")


@pytest.mark.slow
@both_editions
def test_a_costly_choice_can_be_tried_again_and_the_record_stays(phone, site):
    host = site.game(names=["Ana"], dice="real")
    host.move("roll 4 4 5 5 7 3 2 1", "keep efgh", "roll 1 2 3 6", "keep abcd", "points 99")
    record, review = host.moves(), ok(host.get("review"))
    phone.sit(host, "/replay").says(f"Accuracy {int(review['players'][0]['accuracy'])}", ".swings")
    phone("[data-key=try-2]").click()
    for letter in review["moves"][1]["best"].split()[1:]:
        phone(f"[data-key=die-{letter}]").click()
    phone.main.click()
    phone.says("Well chosen! Keep these", "dialog")
    phone.tap("Close", "Back to the game")
    phone.says("Move 1 of 5", ".turn")
    assert host.moves() == record
