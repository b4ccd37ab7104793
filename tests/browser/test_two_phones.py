"""Two devices enter one turn. These run with the pages' real timers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import seated
from tests.serving import ok, wait_until

NAMES = ["Ana", "Ben", "Cy"]


@pytest.fixture
def screen(new_screen):
    return new_screen(hurried=False, reduced_motion="no-preference")


@pytest.fixture
def bens_turn(screen, site):
    """The devices of Ana, who is the host and has the screen, and of Ben."""
    ana, ben, _ = seated(site, "lumps", NAMES, dice="real")
    ana.move("points 10")
    screen.sit(ana).says("Ben’s turn", ".turn")
    return ana, ben


@pytest.mark.parametrize("seconds", [0.2, pytest.param(2, marks=pytest.mark.slow)])
def test_the_same_score_begun_a_moment_later_counts_once(screen, bens_turn, seconds):
    ana, ben = bens_turn
    screen.shows(ben.move("points 18"))
    screen.page.wait_for_timeout(seconds * 1000)  # The gap is what is being tested.
    screen.says("Ben entered 18.", ".felt")
    screen.tap(1, 8, "Already counted")
    screen.says("It counts once", ".toast")
    screen.tap(1, 8, "Score 18 for Cy")
    screen.scores_are(10, 18, 18)
    assert len(ana.moves()) == 3


@pytest.mark.slow
def test_the_next_player_may_well_have_the_same_score(screen, bens_turn):
    screen.shows(bens_turn[1].move("points 18"))
    screen.tap(1, 8, "This is a new one")
    screen.scores_are(10, 18, 18)


def test_an_entry_that_lands_between_two_digits_counts_once(screen, bens_turn):
    ana, ben = bens_turn
    screen.tap(1)
    screen.shows(ben.move("points 18"))
    screen.says("Ben entered 18.", ".controls")
    screen.tap(8, "Already counted")
    screen.says("Tap in the points")
    assert ana.moves() == ["points 10", "points 18"]


@pytest.mark.slow
def test_typing_that_was_overtaken_and_left_makes_way_for_the_next_turn(screen, bens_turn):
    screen.tap(1)
    screen.shows(bens_turn[1].move("points 18"))
    expect(screen.main).to_have_text("Score 1 for Ben")
    expect(screen.main).to_have_text("Tap in the points")


@pytest.mark.parametrize("typed_first", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_one_throw_entered_twice_sheds_one_card(screen, site, typed_first):
    ana, ben = seated(site, "cards", NAMES[:2], dice="real", rules={"hand_size": 3})
    ana.move("deal 2 3 4 / 8 8 9", "roll 3 4")
    dice = [3, 5]
    screen.sit(ana).tap(*dice[:typed_first])
    screen.shows(ben.move("roll 5 3"))
    screen.tap(*dice[typed_first:], "Already counted")
    screen.says("Ben entered 5 + 3", ".toast")
    assert ana.view()["state"]["hands"][1] == [8, 9]


@pytest.mark.slow
def test_doubles_count_once_though_their_choice_has_been_entered_too(screen, site):
    ana, ben = seated(site, "cards", NAMES[:2], dice="real", rules={"hand_size": 5})
    ana.move("deal 2 3 4 5 6 / 4 4 8 9 10", "roll 3 4")
    screen.sit(ana).says("Ben’s turn", ".turn")
    screen.shows(ben.move("roll 4 4", "play 8"))
    screen.tap(4, 4, "Already counted")
    screen.says("It counts once", ".toast")
    assert ana.view()["state"]["hands"][1] == [4, 4, 9, 10]


@pytest.mark.slow
def test_a_repeat_is_known_though_the_next_turn_lands_meanwhile(screen, site):
    ana, ben, cy = seated(site, "lumps", NAMES, dice="real")
    ana.move("points 10")
    screen.sit(ana).says("Ben’s turn", ".turn")
    screen.shows(ben.move("points 18"))
    screen.tap(1)
    screen.shows(cy.move("points 12"))
    screen.tap(8, "Already counted")
    screen.says("Ben entered 18", ".toast")
    assert ana.view()["disputes"] == []


def test_of_two_scores_at_once_the_sender_sees_both_and_the_host_corrects_in_a_tap(
    screen, bens_turn, new_screen
):
    ana, ben = bens_turn
    guest, held_up = new_screen(hurried=False).sit(ben), []
    guest.page.route("**/moves", lambda route: held_up.append(route))
    guest.tap(1, 9, "Score 19 for Ben")
    screen.tap(1, 8, "Score 18 for Ben")
    screen.scores_are(10, 18, 0)
    wait_until(lambda: guest.main.is_visible() and held_up)[0].continue_()
    for one in (guest, screen):
        one.says("For Ben, 18 was entered first and counts. 19 was entered too.", ".table-notice")
    screen.tap("Make it 19")
    guest.scores_are(10, 19, 0)
    expect(guest(".table-notice")).to_have_count(0)
    assert ana.moves() == ["points 10", "points 19"]


def test_typing_stays_through_a_correction_an_undo_and_a_reload(screen, site):
    ana, ben, _ = seated(site, "lumps", NAMES, dice="real")
    version = ana.move("points 10")["version"]
    screen.sit(ben).tap(2)
    ana.post("corrections", version=version, position=1, move="points 12")
    screen.scores_are(12, 0, 0)
    expect(screen.main).to_have_text("Score 2 for Ben")
    screen.shows(ok(ana.post("undo", version=ana.view()["version"])))
    screen.shows(ok(ana.post("redo", version=ana.view()["version"])))
    screen.page.reload()
    screen.tap(5, "Score 25 for Ben")
    screen.scores_are(12, 25, 0)


def test_undo_names_what_it_takes_back_and_can_be_redone(screen, bens_turn):
    undo = screen("[data-key=undo]")
    expect(undo).to_have_text(re.compile(r"Ana\s*10"))
    bens_turn[1].move("points 18")
    expect(undo).to_have_text(re.compile(r"Ben\s*18"))
    undo.click()
    screen.says("Taken back: Ben scored 18", ".table-notice")
    undo.click()
    screen.scores_are(0, 0, 0)
    screen.tap("Redo", "Redo")
    screen.scores_are(10, 18, 0)


def test_one_scorer_is_never_questioned_and_loses_no_tap_to_a_slow_network(screen, bens_turn):
    held_up = []
    screen.tap(1, 0, "Score 10 for Ben")
    screen.says("Cy’s turn", ".turn")
    screen.page.route("**/moves", lambda route: held_up.append(route), times=1)
    screen.tap(1, 0, "Score 10 for Cy", 1, 2, "Score 12 next", 1)
    wait_until(lambda: screen.main.is_visible() and held_up)[0].continue_()
    screen.tap(0, "Score 10 for Ben")
    screen.scores_are(22, 20, 10)
    screen.page.keyboard.type("18\n12\n9\n8\n", delay=20)
    screen.scores_are(34, 29, 36)


@pytest.mark.slow
def test_taps_for_later_turns_outlast_a_repeat_a_reload_and_a_bots_turn(screen, site):
    host = site.open(dice="real")
    ok(host.post("join", name="Ana"), 201)
    ben = host.guest("Ben")
    ok(host.post("join", bot="beginner"), 201)
    ok(host.post("settings", pace="instant"))
    ok(host.post("start"))
    host.move("points 10")
    screen.sit(host).page.route("**/moves", lambda route: None, times=1)
    screen.tap(1, 8, "Score 18 for Ben", 1, 2, "Score 12 next", 2)
    screen.page.reload()
    screen.says("Score 2 for Ben", ".controls")
    screen.page.route("**/moves", lambda route: None, times=1)
    screen.tap(0, "Score 20 for Ben", 1)
    ben.move("points 20")
    screen.tap(4, "Score 14 for Ana")
    wait_until(lambda: screen.main.is_visible() and host.view()["state"]["scores"][:2] == [36, 38])


@pytest.mark.slow
def test_a_throw_that_is_tapped_before_a_choice_waits_for_it(screen, site):
    host = site.game("cards", NAMES[:2], dice="real", rules={"hand_size": 5})
    host.move("deal 2 3 4 5 6 / 4 4 5 8 9", "roll 3 4")
    held_up = []
    screen.sit(host).page.route("**/moves", lambda route: held_up.append(route), times=1)
    screen.tap(4, 4, "Threw 8", 2, 3, "Threw 5")
    wait_until(lambda: screen.main.is_visible() and held_up)[0].continue_()
    screen(".button.choice").first.click()
    wait_until(lambda: screen(".felt").is_visible() and host.moves()[-1] == "roll 2 3")


@pytest.mark.slow
@pytest.mark.parametrize("phones", [1, 3])
def test_four_players_are_scored_from_start_to_finish_in_three_taps_a_turn(
    new_screen, site, phones
):
    names, turns = [*NAMES, "Dee"], [18, 22, 14, 26, 12] * 5
    devices = seated(site, "lumps", names, dice="real")
    screens = [new_screen(hurried=False).sit(device) for device in devices[:phones]]
    totals = [0] * 4
    for turn, points in enumerate(turns):
        seat = turn % 4
        phone = screens[seat if seat < phones else 0]
        phone.scores_are(*totals)
        phone.tap(*str(points), f"Score {points} for {names[seat]}")
        totals[seat] += points
        if totals[seat] >= 100:
            break
    for phone in screens:
        phone.says("Ana wins!", ".result")
        phone.scores_are(*totals)
