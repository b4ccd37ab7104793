"""Walks through the states of the pages, for the tests that measure each one.

A tour yields a name when the screen shows that state.
"""

from playwright.sync_api import expect

from tests.browser.screens import LONG_NAMES, dealt, finish
from tests.serving import ok

FAMILY = ["Ana", "Great Granny Smith", "Great Granny Jones", "Ben"]
TWO_HANDS = "2 3 4 4 8 9 J / 2 3 5 6 10 J Q"
FULL_HANDS = "2 3 4 4 6 8 9 10 J Q / 2 3 3 5 6 8 10 J Q Q"
# The most that the felt is asked to hold, beside the dice.
_ADD_NEWS = """(turn) => turn.after(Object.assign(document.createElement("p"),
    { className: "turn-news", textContent: "Ana has reached 100. Great Gr…ones is out." }))"""
_FILL_RESULT = """(result) => { while (result.children.length < 5) result.append(Object.assign(
    document.createElement("p"), { textContent: "Ana 122 · Ben 97 · Cy 64" })) }"""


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
    screen.sit(host).tap(5)
    _with_news(screen)
    yield "the keypad"
    screen.tap("Score sheet")
    expect(screen(".panel .box")).to_be_visible()
    yield "the score sheet"
    screen.tap("22, Ana, round 1", "Correct this turn")
    yield "a correction"
    screen.tap("Close", "Close")
    screen.shows(host.move("points 3", "points 4", "points 90", "points 70", "points 1"))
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
    screen.sit(dealt(site, "4 / 2 / 9", FAMILY, ["roll 1 3"])).says("wins", ".result")
    yield "the winner"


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
    screen.tap(6)
    yield "a group counted out"
    screen.tap(3)
    screen.is_ready()
    yield "a bonus"
    screen.sit(host := dealt(site, FULL_HANDS, ["Tot", "Ana"])).is_ready()
    site.dice.line_up(6, 6)
    host.move("roll")
    expect(screen(".own-hand")).to_be_visible()
    yield "a card to find"
    screen.tap("Can’t go")
    yield "the pips counted out"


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
    screen.open().type("Player 1", "Ana")
    screen.type("Player 2", LONG_NAMES[0])
    screen("[data-key=person-button-0]").click()
    expect(screen(".pictures")).to_be_visible()
    yield "a person"
    screen.tap("Make it fair")
    expect(screen(".split").first).to_be_visible()
    yield "a fair start"


def putting_right(screen, site):
    host = site.game("cards", FAMILY[1:], dice="real", rules={"hand_size": 2})
    host.move("deal 2 3 / 4 5 / 9 J", "roll 3 4", "roll 2 2", "roll 2 3")
    screen.sit(host).tap("What happened")
    yield "a log to correct"
    screen(".panel .log button").nth(2).click()
    screen.tap(1, 1)
    yield "a throw to correct"
    screen.tap("Threw 2")
    screen.says("This changes what came after", "dialog")
    yield "what a correction changes"
    screen.tap("Cancel", "Close", "Correct: The cards are dealt.")
    yield "a card to change"
    screen.sit(site.game(dice="real")).tap(9, 5, 1, 2, 5, 7, 3, 4, "Hint", "1, d4, die A")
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
    screen.tap("Change Ana’s seat")
    yield "a seat"
    screen.tap("Change the name")
    yield "a name"
    screen.tap("Close", "Menu")
    yield "the menu"
    screen.open().type("Player 1", "Ana")
    screen.tap("Add a bot")
    yield "the home page"
    screen.tap("Options")
    yield "the options"


def to_read(screen, site):
    for address in ("/how/lumps", "/how/cards", "/sheet", "/how/chess"):
        screen.open(address)
        yield address


def coach(screen, site):
    host = dealt(site, "4 4 8 / 2 3 5", moves=["roll 4 4"])
    screen.sit(host)("[data-key=hint]").click()
    expect(screen(".option").first).to_be_visible()
    yield "a hint"
    host = dealt(site, "4 4 8 / 2 3 5", moves=["roll 4 4", "play 8", "roll 1 3", "roll 1 3"])
    screen.sit(host, "/replay")
    expect(screen(".swings")).to_be_visible()
    yield "the review"


def coming_back(screen, site):
    screen.open().tap("Daily game")
    screen.type("Your name", FAMILY[1])
    yield "the daily game"
    screen.main.click()
    finish(screen.device(site))
    for part in ("expert", "Accuracy", "streak"):
        screen.says(part, ".result")
    yield "its result"
    screen.tap("Share")
    yield "sharing it"
    screen.sit(host := site.game(names=FAMILY, rules={"target": 20, "head_start": [0, 0, 0, 5]}))
    finish(host)
    screen.open("/book").says("Longest winning streak")
    yield "the record book"
    screen(".standing").first.click()
    yield "a person in it"
    screen.tap("Close")
    screen(".all-games .kept-game").first.click()
    screen.control("Try it again").first.click()
    screen.tap("All")
    yield "trying it again"
    screen.main.click()
    expect(screen(".spreads")).to_be_visible()
    yield "the verdict"


def faults_on(tours, screen, site, measure):
    """What `measure` finds wrong, by state."""
    found = {state: measure(screen) for tour in tours for state in tour(screen, site)}
    return {state: faults for state, faults in found.items() if faults}


GAMES = [lumps, real_lumps, cards, real_cards, sums, game_night]
EVERYTHING = [*GAMES, putting_right, making_it_fair, around_the_game, to_read, coach, coming_back]
