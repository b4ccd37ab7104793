"""Playing with no pointer, and with no view of the screen."""

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, dealt
from tests.browser.static_edition import both_editions_later


def tab_to(screen, control):
    for _ in range(30):
        screen.page.keyboard.press("Tab")
        if control.evaluate("(one) => one === document.activeElement"):
            return
    raise AssertionError("Tab never reached it")


def enter(screen, label):
    expect(screen.main).to_have_text(label)
    screen.is_ready()
    screen.page.keyboard.press("Enter")


@both_editions_later
def test_lumps_by_keyboard_is_announced(new_screen, site):
    laptop = new_screen(size=LAPTOP).open()
    keys = laptop.page.keyboard
    tab_to(laptop, laptop("input").first)
    keys.type("Ana")
    tab_to(laptop, laptop.main)
    site.dice.line_up(4, 4, 5, 5, 7, 3, 2, 1, 7, 3, 8, 5, 8, 2, *[4] * 16)
    enter(laptop, "Play solitaire")

    enter(laptop, "Throw the dice")
    laptop.says("Ana threw 4 4 5 5 7 3 2 1.", "[aria-live]")
    keys.type("abcd")
    enter(laptop, "Keep 4, throw 4")
    laptop.says("Ana threw 7 3 8 5.", "[aria-live]")
    for die in ("8, d10, die G", "5, d10, die H"):
        tab_to(laptop, laptop.control(die))
        keys.press("Space")
    tab_to(laptop, laptop.main)
    enter(laptop, "Keep 2, throw 2")
    laptop.says("Ana scored 22 (two 4s +4, three 5s +10, two 8s +8) and has 22.", "[aria-live]")

    for _ in range(2):
        enter(laptop, "Throw the dice")
        expect(laptop("button.place")).to_have_count(8)
        keys.press("l")
        enter(laptop, "Keep all and score")
    laptop.says("Champion!", "[aria-live]")

    keys.press("m")
    expect(laptop.page.get_by_role("dialog", name="Menu")).to_be_visible()
    keys.press("Escape")
    expect(laptop.main).to_be_focused()


@both_editions_later
def test_cards_by_keyboard_is_announced(new_screen, site):
    laptop = new_screen(size=LAPTOP).sit(dealt(site, "2 3 5 / 4 4 8"))
    site.dice.line_up(3, 4, 4, 4, 2, 6)
    enter(laptop, "Ana, throw!")
    laptop.says("Ana threw 3 + 4 = 7. A seven: the dice move left. Ben’s turn.", "[aria-live]")
    enter(laptop, "Ben, throw!")
    laptop.says("Doubles! Ben chooses.", "[aria-live]")
    laptop.is_ready()
    laptop.page.keyboard.press("1")
    enter(laptop, "Ben, throw!")
    laptop.says("Ben shed an 8. Ben wins!", "[aria-live]")


def test_real_dice_are_typed_as_digits(new_screen, site):
    laptop = new_screen(size=LAPTOP).sit(site.game(dice="real"))
    laptop.says("Tap in all 8 dice")
    laptop.page.keyboard.type("44555001")
    enter(laptop, "Score 24")
    laptop.scores_are(24, 0)


def test_enter_in_a_name_on_the_home_page_moves_on_and_then_plays(phone):
    phone.open()("input").first.focus()
    phone.page.keyboard.type("Ana\nBen\n\n")
    expect(phone(".score .name")).to_have_text(["Ana", "Ben"])
