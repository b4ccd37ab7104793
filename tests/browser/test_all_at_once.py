"""Lumps, with everyone playing each round at the same time."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import NINE, RUN, SEVEN, TV, sends, together
from tests.serving import ok, wait_until

_HEADINGS = """() => {
    window.headings = [];
    new MutationObserver(() => {
        const text = document.querySelector(".turn")?.textContent.replace(/[\\u2066-\\u2069]/g, "");
        if (text !== headings.at(-1)) headings.push(text);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def plays(screen, site, dice):
    screen.is_ready()
    site.dice.line_up(*dice)
    screen.main.click()
    screen.tap("All", "Keep all and score")


@pytest.mark.slow
def test_the_lobby_offers_it_and_says_that_the_first_seats_are_favoured(phone, site):
    host = site.open("lumps")
    ok(host.post("join", name="Ana"), 201)
    for name in ("Ben", "Cy", "Dee"):
        host.guest(name)
    phone.sit(host).says("The first seats are favoured")
    phone.tap("Equal turns")
    expect(phone("main")).not_to_contain_text("favoured")
    assert host.view()["rules"]["ending"] == "equal_turns"
    phone.page.get_by_text("All at once").click()
    wait_until(lambda: host.view()["settings"]["together"])


def test_points_stay_hidden_until_the_round_is_revealed_lowest_first(phone, new_screen, site):
    ana, ben, cy = together(site, "Ana", "Ben", "Cy")
    tv = new_screen(size=TV).open(f"/t/{ana.code}/screen")
    phone.sit(cy)
    plays(phone, site, NINE)
    phone.says("Cy scored", ".score-line")
    for screen in (phone, tv):
        screen.says("Still throwing: Ana and Ben", ".turn")
        screen.scores_are(0, 0, 0)
        screen.page.evaluate(_HEADINGS)
    expect(tv(".lane .rank:visible")).to_have_count(0)
    sends(ana, site, "Ana", RUN)
    sends(ben, site, "Ben", SEVEN)
    phone.says("Your turn", ".turn")
    tv.says("Still throwing: Ana, Ben", ".turn")
    expect(tv(".lane .rank:visible")).to_have_text(["1", "3", "2"])
    run = ana.view()["state"]["scores"][0]
    for screen in (phone, tv):
        screen.scores_are(run, 7, 9)
        assert screen.page.evaluate("headings")[-6:-1] == [
            "Everyone has thrown!",
            "Ben scored 7 and has 7.",
            "Cy scored 9 and has 9.",
            f"Ana scored {run} and has {run}.",
            "Ana takes the lead!",
        ]


def test_the_host_sets_the_reveals_pace_and_the_result_favours_no_seats_dice(phone, site):
    ana, ben = together(site, "Ana", "Ben", rules={"target": 20})
    phone.sit(ana).tap("Menu", "Instant", "Close")
    wait_until(lambda: ana.view()["settings"]["pace"] == "instant")
    sends(ana, site, "Ana", RUN)
    sends(ben, site, "Ben", SEVEN)
    phone.says("Ana wins!", ".result")
    expect(phone(".felt")).not_to_contain_text("Ben scored")


@pytest.mark.slow
def test_a_tv_that_could_not_fetch_a_part_follows_the_table_again(new_screen, site):
    ana, ben = together(site, "Ana", "Ben", rules={"target": 20})
    tv = new_screen(size=TV).open(f"/t/{ana.code}/screen")
    tv.says("Still throwing", ".turn")
    tv.page.route("**/*", lambda request: request.abort())
    ok(ana.post("settings", pace="instant"))
    sends(ana, site, "Ana", RUN)
    sends(ben, site, "Ben", SEVEN)
    tv.says("Ana wins!", ".result")
    ok(ana.post("settings", podium=True))
    tv.says("Try again")
    tv.page.unroute("**/*")
    ok(ana.post("rematch"))
    tv.says("Still throwing", ".turn")


@pytest.mark.slow
def test_others_moves_and_a_reload_disturb_no_turn(phone, site):
    ana, ben, _ = together(site, "Ana", "Ben", "Cy")
    site.dice.line_up(*NINE)
    phone.sit(ana).main.click()
    phone("button[data-key=die-g]").click()
    sends(ben, site, "Ben", SEVEN)
    phone.shows(ok(ana.post(f"players/{ana.player('Cy')}/leave")))
    ok(ana.post("players", name="Dee"))
    phone.shows(ok(ana.post(f"players/{ana.player('Dee')}/leave")))
    expect(phone("button[data-key=die-g]")).to_have_attribute("aria-pressed", "true")
    dice = phone.dice()
    phone.page.reload()
    wait_until(lambda: phone.dice() == dice)
    phone.tap("All", "Keep all and score")
    phone.scores_are(9, 7, 0, 0)


@pytest.mark.slow
def test_a_shared_phone_plays_its_seats_in_order_and_the_host_is_offered_a_stand_in(phone, site):
    host, _ = together(site, "Ana Ben", "Cy", rules={"target": 5})
    plays(phone.sit(host), site, NINE)
    phone.says("Ben’s turn", ".turn")
    phone.says("Ana scored", ".score-line")
    plays(phone, site, SEVEN)
    phone.says("Still throwing: Cy", ".turn")
    phone("[data-key=stand-in]").click()
    phone("dialog").get_by_text("Casual").click()
    expect(phone(".result")).to_be_visible(timeout=30_000)


@pytest.mark.slow
def test_a_child_does_the_sums_in_mid_round_and_a_hint_says_that_it_is_an_estimate(phone, site):
    ana, ben = together(site, "Ana", "Ben")
    sends(ana, site, "Ana", SEVEN)
    site.dice.line_up(*NINE)
    phone.does_sums("Ben").sit(ben).main.click()
    phone.tap("Hint")
    phone("dialog [data-key=main]").click()
    phone.says("An estimate", ".brief-hint")
    phone.tap("Close", "All", "Keep all and score")
    phone.says("What do two 9s score?", ".question")
    assert ana.moves() == []
    phone.tap(9)
    phone.says("Ben scored 9", ".score-line")
    assert ana.moves() == []
    phone.tap("Go on")
    phone.scores_are(7, 9)
