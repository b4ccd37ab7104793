"""Both editions in Firefox and WebKit. `.ci/platforms` runs this."""

from functools import partial

import pytest

from dicetable.records.link import read_link
from tests.languages import latin_words, messages_in
from tests.platforms.engines import (
    CHOOSE,
    PRESS,
    TYPE,
    chromium,
    firefox,
    hurry,
    run_until,
    text_in,
    webkit,
)
from tests.static_site import hosting

pytestmark = pytest.mark.slow

# One step of whatever game is on. True once it has a winner.
PLAY = """const find = (selector) => document.querySelector(selector);
    if (find(".result")) return true;
    find("[data-shed]")?.click();
    if (!find(".tick")) find("[data-key=all]")?.click();
    find("[data-key=main]:not([aria-disabled])")?.click();"""
# One step of a turn by link. It gives the link once that shows.
TAKE_TURN = """const find = (selector) => document.querySelector(selector);
    if (find("dialog[open]")) return void find("[data-due]")?.click();
    if (find("[data-key=turn-link]")) return find("[data-key=turn-link]").textContent;
    if (!find(".tick")) find("[data-key=all]")?.click();
    find("main[data-version] [data-key=main]:not([aria-disabled])")?.click();"""


@pytest.fixture(params=[firefox, webkit])
def browser(request):
    with request.param() as driver:
        yield driver


def test_both_games_play_on_a_server(browser, site):
    browser.get(site.url)
    play_both_games(browser)


def test_both_games_play_in_the_static_edition_once_its_host_has_gone(browser, built_site):
    with hosting(built_site) as host:
        browser.get(host.url)
        assert text_in(browser, "[data-offline=ready]") == "Ready to play offline."
    browser.execute_script("window.isOldPage = true; location.reload()")
    run_until(browser, "return !window.isOldPage")
    play_both_games(browser)


def test_three_engines_finish_a_game_by_links_alone_with_one_of_them_offline(built_site):
    with hosting(built_site) as host, firefox() as ana, webkit() as ben, chromium() as cy:
        cy.get(host.url)
        assert text_in(cy, "[data-offline=ready]") == "Ready to play offline."
        cy.set_network_conditions(offline=True, latency=0, throughput=0)
        ana.get(host.url)
        run_until(ana, PRESS, "[data-key=by-link]")
        for place, name in enumerate(["Ana", "Ben", "Cy"]):
            run_until(ana, TYPE, f"[data-key=chair-{place}] input", name)
        run_until(ana, PRESS, "[data-key=main]")
        link, everyone = run_until(ana, TAKE_TURN), [ana, ben, cy]
        while (seat := read_link(link).game.turn) is not None:
            host.is_down = everyone[seat] is cy
            link = follow(everyone[seat], link)
        for player in everyone:
            host.is_down = player is cy
            assert follow(player, link) == link
            assert text_in(player, ".result h2").endswith("wins!")
            run_until(player, PRESS, ".top-bar a")
            run_until(player, PRESS, "[data-key=book]")
            assert run_until(player, "return document.querySelectorAll('.all-games a').length") == 1
        assert len(link) <= 240


def follow(browser, link):
    """Opens a link afresh, takes any turn that it gives, and returns the link to send on."""
    browser.get("about:blank")
    run_until(browser, "return location.href === 'about:blank'")
    browser.get(link)
    return run_until(browser, TAKE_TURN)


def test_a_game_goes_on_in_arabic(browser, site):
    until, arabic = partial(run_until, browser), messages_in("ar")
    browser.get(site.url)
    until(PRESS, "[data-key=more]")
    until(PRESS, "[data-key=language]")
    until(CHOOSE, "العربية")
    until("return document.dir === 'rtl'")
    until(PRESS, "[data-key=main]")
    until(PRESS, "main[data-version] [data-key=main]")
    until(PRESS, "[data-key=hint]")
    until(PRESS, "dialog [data-key=main]")
    until(PRESS, "[data-key=fold]")
    assert arabic["coach"]["exact"] in text_in(browser, "dialog")
    assert not latin_words(text_in(browser, "dialog") + text_in(browser, "main"))


def play_both_games(browser):
    """From the home page, against the expert."""
    until, text = partial(run_until, browser), partial(text_in, browser)
    until(CHOOSE, "Add a bot")
    until(CHOOSE, "Expert")
    until(PRESS, "[data-key=main]")
    hurry(browser)
    until(PRESS, "main[data-version] [data-key=main]")
    assert (
        until("return document.querySelector('button.place .die')?.getBoundingClientRect().width")
        > 40
    )
    until(PRESS, "[data-key=hint]")
    until(CHOOSE, "Show the hint")
    until(PRESS, "[data-key=fold]")
    assert "%" in text(".option")
    assert "The figures are exact" in text("dialog")
    until(PRESS, ".option")
    until(PLAY)
    assert text(".result h2").endswith("wins!")

    until(PRESS, ".top-bar a")
    assert "won" in text(".past-game")
    until(PRESS, ".game-choice[aria-pressed=false]")
    until(PRESS, "[data-key=main]")
    hurry(browser)
    until(PLAY)
    assert "shed" in text(".story")
    until(PRESS, "[data-key=finish]")
    until("return document.querySelectorAll('.highlight:not(:empty)').length === 2")

    until(PRESS, ".top-bar a")
    until("return document.querySelectorAll('.past-game').length === 2")
    until(PRESS, "[data-key=book]")
    until(PRESS, ".standing")
    until(PRESS, "[data-key=practice]")
    until(PRESS, ".unaided [data-key=all]")
    until(PRESS, ".unaided [data-key=main]")
    until(PRESS, "dialog [data-key=fold]")
    assert "Best:" in text("dialog .reasons")
