"""A device knows its own person, and the daily game is theirs."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.books import play_daily
from tests.browser.screens import finish
from tests.browser.static_edition import both_editions, static_only
from tests.browser.test_by_link import open_link, waits_for
from tests.browser_fixtures import RESTORE
from tests.links import begun, played_on
from tests.release_fixtures import RELEASES

pytestmark = pytest.mark.slow
STORE = """(stored) => Object.entries(stored).forEach(([name, value]) => localStorage.setItem(
    `dicetable:${new URL(".", document.baseURI).pathname}:${name}`, JSON.stringify(value)))"""


def on_day(phone, day):
    phone.page.clock.set_system_time(f"{day}T12:00")
    return phone


@both_editions
def test_a_try_with_no_name_stays_the_persons_when_names_are_typed(new_screen, site):
    phone = on_day(new_screen(), "2026-12-25")
    finish(play_daily(phone, site, ""))
    phone.says("Daily streak: 1 day", ".result")
    phone.open().type("Player 1", "Ben")
    phone.tap("Daily game")
    expect(phone.main).to_have_text("See how it went")
    finish(play_daily(on_day(phone, "2026-12-26"), site, "Ana"))
    phone.says("Daily streak: 2 days", ".result")
    finish(play_daily(phone, site, "Guest"))
    phone.says("Daily streak: 1 day", ".result")
    phone.open().tap("Daily game")
    expect(phone("dialog input")).to_have_value("Ana")
    expect(phone.main).to_have_text("See how it went")


def ana_follows_a_try_with_no_name(phone, site):
    finish(play_daily(phone, site, ""))
    phone.says("Daily streak: 1 day", ".result")
    phone.open().tap("Daily game")
    phone.type("Your name", "Ana")
    phone.main.click()


@pytest.mark.parametrize(("answer", "people"), [("Same person", 1), ("Someone else", 2)])
def test_a_name_after_that_days_try_with_none_is_asked_about(phone, site, answer, people):
    ana_follows_a_try_with_no_name(phone, site)
    phone.says("Was that you?")
    phone.page.keyboard.press("Escape")
    phone.main.click()
    phone.tap(answer)
    expect(phone(".result" if people == 1 else ".turn")).to_be_visible()
    phone.open().tap("Daily game")
    phone.type("Your name", "Ana")
    phone.main.click()
    phone.reaches_a_table()
    expect(phone.open("/book")(".standing")).to_have_count(people)


def test_a_guest_who_joins_a_table_later_does_not_become_the_owner(phone, site):
    ana_follows_a_try_with_no_name(phone, site)
    phone.tap("Someone else")
    phone.reaches_a_table()
    with phone.page.expect_response(lambda reply: "names" in reply.url):
        phone.open(f"/t/{site.open().code}").join("ANA")
    phone.says("ANA", ".people")
    phone.open().tap("More")
    expect(phone("[data-key=owner]")).not_to_contain_text("ANA")


@static_only
def test_a_try_with_no_name_follows_a_corrected_answer(phone, site):
    finish(play_daily(phone, site, ""))
    phone.says("Daily streak: 1 day", ".result")
    open_link(phone, played_on(begun(["Ana", "Eve", "Cy"]), 1), i_am=1)
    phone.tap("Menu", "Which one are you?")
    phone("[data-key=i-am-2]").click()
    waits_for(phone, "Eve")
    phone.open("/book").says(re.compile("Cy.*Daily streak: 1 day"), ".standings")


@both_editions
def test_a_second_try_is_called_practice_before_it_and_in_its_link(new_screen, site):
    phone, friend = new_screen(), new_screen()
    phone.page.route("**/api/address", lambda route: route.fulfill(json={"link": f"{phone.url}/"}))
    finish(play_daily(phone, site, "Ana"))
    phone.says("Daily streak", ".result")
    phone.open("/book")(".all-games .kept-game").click()
    phone.tap("Take it out of the book", "Take it out")
    phone.says("Moving to a new phone?")
    phone.open().tap("Daily game")
    phone.says("Practice", "dialog")
    phone.type("Your name", "Ben")
    expect(phone("dialog .panel-inside")).not_to_contain_text("Practice")
    phone.type("Your name", "ANA")
    phone.says("Practice", "dialog")
    phone.main.click()
    finish(phone.device(site))
    phone.says(re.compile("Accuracy.*Practice"), ".result")
    phone.tap("Share")
    phone.says(re.compile(r"their=\w+-\d+p-"), ".shared-text")
    friend.page.goto(phone(".shared-text").inner_text().split()[-1])
    friend.says("it was not their first try", "dialog")


@both_editions
def test_a_day_played_with_the_clock_a_year_fast_leaves_the_streak_alone(new_screen, site):
    phone = new_screen()
    for day, streak in (("2026-12-25", "1 day"), ("2027-12-25", "1 day"), ("2026-12-26", "2 days")):
        finish(play_daily(on_day(phone, day), site, "Ana"))
        phone.says(f"Daily streak: {streak}", ".result")
        phone.open("/book").says(f"Daily streak: {streak}", ".standings")
    on_day(phone, "2026-12-27").open("/book").says("Daily streak: 2 days", ".standings")
    on_day(phone, "2026-12-28").open("/book").says("Ana", ".standings")
    expect(phone(".standings")).not_to_contain_text("Daily streak")


@pytest.mark.parametrize(
    ("stored", "name"),
    [
        ({"daily-name": "Gran", "name": "Ben"}, "Gran"),
        ({"daily-name": "", "name": "Ben"}, "Ben"),
        ({"name": "Ben"}, "Ben"),
        ({"daily-name": "", "plan": {"names": ["Cy"]}}, ""),
    ],
)
def test_the_person_is_found_in_what_the_last_release_stored(phone, site, stored, name):
    phone.open("/sheet").page.evaluate(STORE, stored)
    phone.open().tap("Daily game")
    expect(phone("dialog input")).to_have_value(name)
    phone.tap("Close", "More")
    is_known = name and name == stored["name"]
    expect(phone.control(re.compile("^This is .*s phone"))).to_have_count(int(bool(is_known)))


@static_only
def test_games_by_link_of_the_last_release_keep_their_seats(phone, site):
    kept = json.loads((RELEASES / "by-link-0.2.0.json").read_text("utf-8"))
    phone.page.goto(f"{site.url}manifest.json")
    phone.page.evaluate(RESTORE, kept["database"])
    phone.page.evaluate(STORE, {"name": "Ana"})
    # It has played Ben's turn in the first two games, and only looked at it in the third.
    once, twice, looked = (site.url + link for link in kept["next_links"])
    waits_for(open_link(phone, once), "Ana")
    waits_for(open_link(phone, twice), "Ana")
    open_link(phone, looked).says("Ana, throw!", ".controls")
