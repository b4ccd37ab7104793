"""Walks through the states of the pages, for the tests that measure each one.

A tour yields a name when the screen shows that state. It runs in any language, so it names a
control only by a whole message that has no placeholder.
"""

from itertools import count

from playwright.sync_api import expect

from dicetable.records.link import write_link
from tests.browser.screens import LONG_NAMES, NINE, RUN, dealt, finish, seated, sends, together
from tests.links import begun, played_on
from tests.serving import ok

FAMILY = ["Ana", "Great Granny Smith", "Great Granny Jones", "Ben"]
TWO_HANDS = "2 3 4 4 8 9 J / 2 3 5 6 10 J Q"
FULL_HANDS = "2 3 4 4 6 8 9 10 J Q / 2 3 3 5 6 8 10 J Q Q"
# The most that the felt is asked to hold, beside the dice.
_ADD_NEWS = """(turn) => turn.after(Object.assign(document.createElement("p"),
    { className: "turn-news", translate: false,
      textContent: "Ana has reached 100. Great Gr…ones is out." }))"""
_FILL_RESULT = """(result) => { while (result.children.length < 5) result.append(Object.assign(
    document.createElement("p"), { translate: false, textContent: "Ana 122 · Ben 97 · Cy 64" })) }"""

_HOLD_THE_REVEAL = """() => { const wait = setTimeout;
    window.setTimeout = (...given) => document.querySelector(".revealed") ? 0 : wait(...given); }"""


def _with_news(screen):
    if not screen(".turn-news").count():
        screen(".turn").evaluate(_ADD_NEWS)


def lumps(screen, site):
    host = site.game(names=FAMILY, rules={"clean_slates": 1})
    screen.sit(host).is_ready()
    yield "the first throw"
    site.dice.line_up(1, 1, 1, 5, 5, 5, 7, 9, 6, 6, 7, 9)
    screen.shows(host.move("roll"))
    _with_news(screen)
    yield "eight to choose from"
    screen.shows(host.move("keep abcd"))
    _with_news(screen)
    yield "four kept"
    screen.shows(host.move("keep efgh"))
    yield "a scored turn"


def real_lumps(screen, site):
    host = site.game(names=FAMILY, dice="real")
    host.move("final 4 4 5 5 5 8 8 2")
    screen.sit(host).tap("Type points", 5)
    _with_news(screen)
    yield "the keypad"
    screen.tap("Add up dice", 5, 5)
    yield "dice to add up"
    screen.tap("Type points")
    screen.tap("Score sheet")
    expect(screen(".panel .box")).to_be_visible()
    yield "the score sheet"
    screen(".panel .box").click()
    expect(screen(".one-turn")).to_be_visible()
    yield "a correction"
    screen.tap("Close", "Close")
    screen.shows(host.move("points 3"))
    yield "a turn entered twice"
    screen.tap("Got it")
    screen.shows(host.move("points 4", "points 90", "points 70", "points 1"))
    screen.shows(host.move("points 2", "final 4 4 5 5 5 8 8 2"))
    screen(".result > div").evaluate(_FILL_RESULT)
    yield "the result"
    screen.open(f"/t/{host.code}/replay")
    yield "looking back"


def cards(screen, site):
    host = dealt(site, TWO_HANDS, FAMILY[1:], ["roll 4 6"])
    screen.sit(host).is_ready()
    yield "two hands"
    host = dealt(site, "4 4 8 / 2 3 5 / 9 J Q / 2 6 6", FAMILY, ["roll 4 4"])
    screen.sit(host).is_ready()
    yield "a choice"
    screen.shows(host.move(host.view()["board"]["choices"][0]["move"]))
    yield "four hands"
    screen.sit(dealt(site, "4 / 2 / 9", FAMILY, ["roll 1 3"]))
    expect(screen(".result")).to_be_visible()
    yield "the winner"
    screen.tap("Finish the evening")
    expect(screen(".highlight:not(:empty)")).to_have_count(3)
    yield "the podium"


def real_cards(screen, site):
    host = site.game("cards", FAMILY[1:], dice="real")
    screen.sit(host).tap(5)
    yield "the deal"
    screen.shows(host.move("deal", "roll 3 4"))
    yield "the dice keypad"


def sums(screen, site):
    screen.does_sums("Tot").sit(host := site.game(names=["Tot", *FAMILY])).is_ready()
    site.dice.line_up(1, 2, 3, 3, 4, 5, 6, 7)
    screen.shows(host.move("roll"))
    yield "a run to choose from"
    host.move("keep abcdefgh")
    screen(".answer").filter(has_not_text="3").first.click()
    yield "a group counted out"
    screen.tap(3)
    screen.is_ready()
    yield "a bonus"
    screen.sit(host := site.game(names=["Tot"], bots=["casual"])).is_ready()
    site.dice.line_up(*NINE)
    host.move("roll", "keep abcdefgh")
    screen.tap(9)
    expect(screen.control("Go on")).to_be_enabled()
    yield "a score that waits"
    # Or its bot would take the dice that are lined up for the next table.
    ok(host.post("end"))
    screen.sit(host := dealt(site, FULL_HANDS, ["Tot", "Ana"])).is_ready()
    site.dice.line_up(6, 6)
    host.move("roll")
    expect(screen(".equation")).to_be_visible()
    yield "a total to find"
    screen(".answer").filter(has_not_text="12").first.click()
    yield "the pips counted out"


def own_card(screen, site):
    for hands, thrown, state in (
        (FULL_HANDS, (1, 4), "a lit card in the far hand"),
        (FULL_HANDS, (1, 3), "a lit card in the near hand"),
        ("2 3 4 / 2 3 4 / 2 3 4 / 5 9 J", (4, 5), "a lit card in the last hand"),
    ):
        host = dealt(site, hands, FAMILY)
        ok(host.post("settings", tap_cards=True))
        screen.sit(host).is_ready()
        site.dice.line_up(*thrown)
        screen.main.click()
        expect(screen("[data-shed]").first).to_be_visible()
        yield state


def all_at_once(screen, site):
    ana, *others = together(site, *FAMILY[:3])
    site.dice.line_up(*NINE)
    screen.sit(ana).main.click()
    expect(screen("button.place")).to_have_count(8)
    yield "one's own turn in a round"
    screen.tap("All", "Keep all and score")
    expect(screen(".round")).to_be_visible()
    yield "waiting for the round"
    screen.page.evaluate(_HOLD_THE_REVEAL)
    for device, name in zip(others, FAMILY[1:], strict=False):
        sends(device, site, name, RUN)
    expect(screen(".round .revealed")).to_be_visible()
    yield "its reveal"


def by_link(screen, site):
    """In the static edition only."""
    screen.page.goto(screen.url + write_link(played_on(begun(FAMILY[1:]), 1)))
    screen("[data-key=i-am-1]").click()
    expect(screen(".my-turn .throwable")).to_be_visible()
    yield "a turn by link"
    screen.main.click()
    screen.tap("All", "Keep all and score")
    expect(screen("[data-key=unsent]")).to_be_visible()
    expect(screen.main).to_be_focused()
    yield "a link to send"


def game_night(screen, site):
    host = site.open("cards", rules={"hand_size": 1})
    for name in FAMILY:
        ok(host.post("join", name=name), 201)
    ok(host.post("draw"))
    expect(screen.sit(host)(".draw")).to_be_visible()
    yield "the draw"
    screen(".draw").click()
    yield "last cards"
    screen.tap("How likely?")
    yield "the odds"


def making_it_fair(screen, site):
    screen.open()("[data-key=chair-0] input").fill("Ana")
    screen("[data-key=chair-1] input").fill(LONG_NAMES[0])
    screen("[data-key=person-button-0]").click()
    expect(screen(".pictures")).to_be_visible()
    yield "a person"
    screen.tap("Make it fair")
    expect(screen(".split").first).to_be_visible()
    yield "a fair start"


def putting_right(screen, site):
    host = site.game("cards", FAMILY[1:], dice="real", rules={"hand_size": 2})
    host.move("deal 2 3 / 4 5 / 9 J", "roll 1 2", "roll 3 4", "roll 3 4")
    screen.sit(host).tap("What happened")
    yield "a log to correct"
    screen(".panel .log button").nth(1).click()
    screen.tap(1, 1)
    yield "a throw to correct"
    screen.main.click()
    expect(screen.control("Correct and drop")).to_be_visible()
    yield "what a correction changes"
    screen.tap("Cancel", "Close")
    screen(".panel .log button").last.click()
    yield "a card to change"
    screen.sit(site.game(dice="real")).tap("Add up dice", 9, 5, 1, 2, 5, 7, 3, 4, "Hint")
    screen("button[data-key=die-a]").click()
    yield "dice to swap"


def three_seats_of_six(site):
    """The device that holds them."""
    host = site.open("cards")
    parent = host.guest("Mum")
    for name in ("Tim", "Sue"):
        ok(parent.post("join", name=name), 201)
    for name in LONG_NAMES[:3]:
        host.guest(name)
    ok(host.post("start"))
    return parent


def around_the_game(screen, site):
    host = site.open()
    for name in ("Ana", LONG_NAMES[0]):
        ok(host.post("join", name=name), 201)
    expect(screen.sit(host)(".qr img")).to_be_visible()
    yield "the lobby"
    screen("[data-key^=manage-]").first.click()
    yield "a seat"
    screen.tap("Change the name")
    yield "a name"
    screen.tap("Close", "Menu")
    yield "the menu"
    screen.open()("[data-key=chair-0] input").fill("Ana")
    screen.tap("More")
    yield "all of the home page"
    screen.tap("Add a bot")
    yield "the home page"
    screen.tap("Options")
    yield "the options"
    screen.tap("House rules")
    yield "the house rules"
    screen.tap("Done", "Language")
    expect(screen(".languages")).to_be_visible()
    yield "the languages"


def with_a_child(screen, site):
    screen.open().tap("Play with a child")
    yield "playing with a child"
    screen.tap("Play with a child")


def lessons(screen, site):
    for game in ("lumps", "cards"):
        screen.open(f"/learn/{game}")
        for step in count():
            expect(screen("[data-next]")).to_be_visible()
            yield f"step {step} of learning {game}"
            if screen("[data-key=lesson-done]").count():
                break
            said = screen(".turn").text_content()
            screen("[data-next]").click()
            expect(screen(".turn")).not_to_have_text(said)


def to_read(screen, site):
    for address in ("/how/lumps", "/how/cards", "/sheet", "/how/chess"):
        screen.open(address)
        yield address


def coach(screen, site):
    host = dealt(site, "4 4 8 / 2 3 5", moves=["roll 4 4"])
    screen.sit(host).tap("Hint")
    yield "what a hint costs"
    screen.tap("Show the hint")
    expect(screen(".option").first).to_be_visible()
    yield "a hint"
    screen.tap("Why?")
    yield "its reasons"
    host = dealt(site, "4 4 8 / 2 3 5", moves=["roll 4 4", "play 8", "roll 1 3", "roll 1 3"])
    screen.sit(host, "/replay")
    expect(screen(".swings")).to_be_visible()
    yield "the review"


def coming_back(screen, site):
    screen.open("/?daily=2026-12-25&their=c0de-7h-87-2102221")
    screen.type("Your name", FAMILY[1])
    yield "the daily game"
    screen.main.click()
    finish(screen.device(site))
    expect(screen(".side-by-side + p")).to_be_visible()
    yield "its result"
    screen.tap("Share")
    yield "sharing it"
    screen.sit(host := site.game(names=FAMILY, rules={"target": 20, "head_start": [0, 0, 0, 5]}))
    finish(host)
    expect(screen.open("/book")("[data-key=records]")).to_be_visible()
    yield "the record book"
    screen(".standing").first.click()
    screen.tap("Four rules for Lumps")
    yield "a person in it"
    screen.tap("Which would you keep?", "All")
    yield "practice"
    screen.main.click()
    expect(screen(".option")).to_be_visible()
    yield "its verdict"
    screen.tap("Next")
    expect(screen(".heading p")).to_contain_text("2")
    yield "the next position"
    screen.open("/book")
    screen(".all-games .kept-game").first.click()
    screen.control("Try it again").first.click()
    screen.tap("All")
    yield "trying it again"
    screen.main.click()
    screen.tap("Why?")
    expect(screen(".spreads")).to_be_visible()
    yield "the verdict"


def _play_out(screen, host, *, asking_for_a_hint):
    while (view := host.view())["status"] == "playing":
        if not view["movers"]:
            expect(screen("main")).not_to_have_attribute("data-version", str(view["version"]))
            continue
        if asking_for_a_hint and view["legal"] != ["roll"]:
            screen.shows(view)
            screen.tap("Hint", "Show the hint")
            expect(screen(".option").first).to_be_visible()
            yield f"a hint in {view['game']}"
            screen.tap("Why?")
            yield f"its reasons in {view['game']}"
            screen.tap("Close")
            asking_for_a_hint = False
        screen.play_move(view)
    expect(screen(".result")).to_be_visible()
    yield f"the end of {view['game']}"
    screen("[data-key=sheet]").click()
    yield f"the log of {view['game']}"
    screen.tap("Close", "Look back")
    expect(screen(".swings")).to_be_visible()
    yield f"looking back at {view['game']}"


def whole_games(screen, site):
    """Each against a bot, with a refusal, a hint and Look back."""
    host = site.game(names=["Player 1"], bots=["casual"], rules={"target": 25})
    ok(host.post("settings", chances=True))
    yield from _play_out(screen.sit(host), host, asking_for_a_hint=True)
    record = {"game": "cards", "players": ["Ana", "Mitten"], "bots": [None, "casual"]}
    moves = ["deal 4 4 8 / 5 6 9", "roll 4 4"]
    host = site.upload(record | {"rules": {"hand_size": 3}, "moves": moves})
    ok(host.post("settings", pace="instant"))
    yield from _play_out(screen.sit(host), host, asking_for_a_hint=True)
    screen.sit(site.game(dice="real")).tap("Add up dice", 10, 10, 10)
    expect(screen(".toast.trouble")).to_be_visible()
    yield "a refusal"
    screen.open()
    expect(screen(".past-game").nth(2)).to_be_visible()
    yield "past games"


def small_print(screen, site):
    """States that are mostly words."""
    rules = {"ending": "elimination", "target": 5, "desperation": "once", "bonus_run": [5, 6, 7]}
    host = site.game(names=FAMILY[:3], dice="real", rules=rules | {"head_start": [0, 2, 0]})
    screen.sit(host).shows(host.move("points 9", "points 0", "points 2"))
    yield "a tie"
    screen.shows(
        host.move("points 1", "points 1", "points 0", "roll 1 2 3 4 5 6 7 8", "keep abcdefgh")
    )
    yield "a last chance"
    screen.undo()
    expect(screen(".table-notice")).to_be_visible()
    yield "a move taken back"
    screen.page.keyboard.press("k")
    expect(screen(".keys")).to_be_visible()
    yield "the keys"
    screen.tap("Close", "Menu")
    yield "the host's menu"
    screen.tap("Players")
    yield "the players"
    screen("[data-key^=leave-]").first.click()
    yield "a question"
    screen.tap("Cancel", "Add someone to this game")
    yield "a latecomer"
    screen.open(f"/how/lumps?table={host.code}")
    yield "this table's rules"
    host = site.game(names=["Ana"])
    finish(host)
    expect(screen.sit(host)(".result")).to_be_visible()
    yield "a grade"
    screen.tap("Look back")
    expect(screen(".swings")).to_be_visible()
    yield "looking back at solitaire"


def knockout(screen, site):
    host = site.game(names=FAMILY, dice="real", rules={"ending": "elimination"})
    screen.sit(host).shows(host.move(*(f"points {n}" for n in (120, 104, 102, 101))))
    yield "someone knocked out"
    screen.shows(host.move(*(f"points {n}" for n in (30, 20, 10, 9, 8))))
    expect(screen(".result")).to_be_visible()
    yield "a knockout's end"
    screen.tap("Score sheet")
    expect(screen(".panel tfoot").first).to_be_visible()
    yield "a knockout's totals"


def visiting(screen, site):
    """From a device that is not the host."""
    host = site.open("cards")
    ok(host.post("join", name="Ana"), 201)
    ok(host.post("join", bot="beginner"), 201)
    screen.open(f"/t/{host.code}").type("Your name", "Ana")
    screen.tap("Join")
    expect(screen(".toast.trouble")).to_be_visible()
    yield "a name that is taken"
    screen.type("Your name", "Ben")
    screen.tap("Join")
    expect(screen(".waiting")).to_be_visible()
    expect(screen(".person")).to_have_count(3)
    yield "waiting for the host"
    host.guest("Cy")
    expect(screen(".person")).to_have_count(4)
    yield "someone else arrives"
    ok(host.request("DELETE", f"players/{host.player('Ben')}"))
    expect(screen(".table-notice")).to_be_visible()
    yield "a lost seat"
    ok(host.post("start"))
    expect(screen(".offer button")).to_be_visible()
    yield "watching"
    screen.open(f"/t/{host.code}/screen")
    yield "a shared screen"


def live_chances(screen, site):
    for game, head_start in (("lumps", [70, 72, 74, 0]), ("cards", [0, 0, 0, 0])):
        host = site.game(game, FAMILY, rules={"head_start": head_start})
        ok(host.post("settings", chances=True))
        screen.sit(host).says("%", "main")
        yield f"live chances in {game}"


def interruptions(screen, site):
    host, guest = seated(site, "lumps", ["Ana", "Ben"])
    screen.sit(host).tap("Menu", "Players")
    screen("[data-key^=manage-]").last.click()
    screen.tap("Move to another phone")
    expect(screen(".qr img")).to_be_visible()
    yield "moving a seat"
    screen.sit(guest).tap("Menu")
    expect(screen("dialog")).to_be_visible()
    screen.shows(host.move("roll", "keep abcdefgh"))
    yield "a turn behind the menu"
    screen.tap("Close")
    screen.shows(ok(host.post("settings", paused=True, locked=True)))
    yield "a pause"
    ok(host.request("DELETE", ""), 204)
    expect(screen(".notice-page p")).to_be_visible()
    yield "a deleted table"
    screen.open().tap("On our phones")
    yield "playing on phones"
    screen.tap("On this screen")


def faults_on(tours, screen, site, measure):
    """What `measure` finds wrong, by state."""
    found = {state: measure(screen) for tour in tours for state in tour(screen, site)}
    return {state: faults for state, faults in found.items() if faults}


GAMES = [lumps, real_lumps, cards, real_cards, sums, own_card, all_at_once, game_night, lessons]
EVERYTHING = [
    *GAMES,
    putting_right,
    making_it_fair,
    around_the_game,
    with_a_child,
    to_read,
    coach,
    coming_back,
]
# With those, these show most of the messages.
WORDY = [whole_games, small_print, knockout, visiting, live_chances, interruptions]
PLAY = [*GAMES, putting_right, coming_back, small_print, knockout, visiting, interruptions]
