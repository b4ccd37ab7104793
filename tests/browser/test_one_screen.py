"""Whole games from the home page, and what a device remembers of them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.languages import understand
from tests.browser.measuring import downloads, out_of_view, scrolls_down
from tests.browser.screens import LAPTOP, PHONE, finish
from tests.browser.static_edition import both_editions
from tests.languages import TRANSLATIONS, download_size, messages_in

EIGHT_FOURS = "final 4 4 4 4 4 4 4 4"


@pytest.mark.slow
@both_editions
def test_lumps_from_the_home_page_to_a_winner_never_scrolls(phone, site):
    phone.open()
    phone.type("Player 1", "Ana")
    phone.type("Player 2", "Ben")
    phone.tap("Play", "Ana, throw!")
    expect(phone("button.place")).to_have_count(8)

    table = phone.device(site)
    while (view := table.view())["status"] == "playing":
        phone.play_move(view)
        assert phone(".felt .place").count() == 8
        assert not scrolls_down(phone)
        assert out_of_view(phone, ".felt .place, .score-line, .score, [data-key=main]") == []

    state = view["state"]
    assert max(state["scores"]) >= 100
    phone.scores_are(*state["scores"])
    winner = view["seats"][state["winner"]]["name"]
    phone.says(f"{winner} wins!", ".result")
    phone.says(f"{winner} scored {state['last']['points']}", ".score-line")


@pytest.mark.slow
@both_editions
def test_cards_from_the_home_page_to_a_winner(phone, site):
    phone.open()
    phone.type("Player 1", "Ana")
    phone.type("Player 2", "Ben")
    phone.tap(re.compile("^Dice & Cards"), "Play", "Ana, throw!")
    phone.says("Ana threw", ".story")

    table = phone.device(site)
    while (view := table.view())["status"] == "playing" or view["waiting"]:
        phone.play_move(view)

    winner = view["seats"][view["state"]["winner"]]["name"]
    phone.says(f"{winner} wins!", ".result")
    phone.says(f"{winner} shed", ".story")
    expect(phone(".result .card")).to_have_count(sum(map(len, view["state"]["hands"])))
    assert out_of_view(phone, ".result", ".pair", ".pile", ".result .card") == []


@pytest.mark.slow
@both_editions
def test_names_bots_and_options_are_remembered(phone, site):
    phone.open()
    phone.type("Player 1", "Ana")
    phone.tap("Add a bot", "Beginner", "Options", "Knockout")
    phone.type("Target", "0")
    phone.says("Type a whole number from 1 to 1000.")
    expect(phone.control("Done")).to_be_disabled()
    phone.type("Target", "50")
    phone.tap("Done")
    expect(phone.control("Options (2)")).to_be_visible()

    phone.open().tap("Play")
    view = phone.device(site).view()
    assert [seat["bot"] or seat["name"] for seat in view["seats"]] == ["Ana", "beginner"]
    assert (view["rules"]["target"], view["rules"]["ending"]) == (50, "elimination")


@pytest.mark.slow
@both_editions
def test_the_home_page_lists_unfinished_and_recent_games(phone, site):
    over = site.game(names=["Cy"], rules={"target": 5})
    finish(over)
    phone.sit(over).sit(site.game()).open()
    phone.says("points in 1 turn", ".past-games")
    phone(".carry-on").click()
    expect(phone.main).to_have_text("Ana, throw!")


@pytest.mark.slow
@both_editions
def test_a_downloaded_record_goes_on_in_another_browser(phone, new_screen, site, tmp_path):
    host = site.game()
    host.move("roll")
    phone.sit(host).tap("Menu")
    with phone.page.expect_download() as download:
        phone.tap("Download record")
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    assert json.loads(saved.read_bytes())["moves"] == host.moves()

    other = new_screen().open()
    other("input[type=file]").set_input_files(
        {"name": "notes.json", "mimeType": "application/json", "buffer": b"{}"}
    )
    other.says("A record needs", ".more [role=alert]")
    with other.page.expect_file_chooser() as chooser:
        other.tap("Open a saved game")
    chooser.value.set_files(saved)
    expect(other("button.place")).to_have_count(8)
    assert other.dice() == phone.dice()
    assert other.device(site).code != host.code


@pytest.mark.slow
@both_editions
def test_solitaire_is_graded_and_keeps_a_best_for_each_set_of_options(phone, site):
    def result_of(*moves, **rules):
        host = site.game(names=["Ana"], dice="real", rules=rules)
        host.move(*moves)
        return phone.sit(host)(".result")

    expect(result_of(*["points 25"] * 4)).to_contain_text(
        re.compile("Expert!.*five turns or fewer.*a result to beat")
    )
    expect(result_of(*["points 17"] * 6)).to_contain_text(
        re.compile("Novice, this time.*options: 4 turns")
    )
    expect(result_of(*["points 9"] * 6, target=50)).to_contain_text("a result to beat")
    expect(result_of(*[EIGHT_FOURS] * 2)).to_contain_text(re.compile("Champion!.*new personal"))


@both_editions
def test_the_tallest_lumps_turns_fit_a_small_phone(phone, site):
    rules = {"clean_slates": 1, "desperation": "once", "target": 20}
    host = site.game(names=["Ana", "Ben", "Cy", "Dee", "Eve"], rules=rules)
    site.dice.line_up(1, 1, 2, 2, 3, 4, 5, 6)
    phone.sit(host)
    for move, offered in [("roll", "Clean slate"), ("keep abcdefgh", "Take 13 points")]:
        phone.shows(host.move(move))
        expect(phone.control(offered)).to_be_visible()
        assert not scrolls_down(phone)
        assert out_of_view(phone, ".felt .place", ".score-line", ".controls .button") == []

    site.dice.line_up(*[4] * 8)
    phone.tap("Desperation: rethrow all")
    phone.says("64 points in 1 turn", ".result")
    assert out_of_view(phone, ".felt .place", ".score-line", ".controls .button") == []


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
@pytest.mark.parametrize("code", ["en", max(TRANSLATIONS, key=download_size)])
def test_a_first_visit_stays_within_its_size(new_screen, site, code, size):
    phone = understand(new_screen(locale=code, size=size), messages_in(code))
    sizes = downloads(phone)
    phone.open().tap("Play solitaire", "Throw the dice")
    expect(phone("button.place")).to_have_count(8)
    phone.page.wait_for_load_state("networkidle")
    assert 20_000 < sum(sizes) < 200_000
