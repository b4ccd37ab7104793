"""Nine players on five phones and a TV play both games to a podium, by taps alone."""

from contextlib import ExitStack
from itertools import chain

import pytest

from tests.platforms.engines import CHOOSE, PRESS, TYPE, chromium, hurry, run_until, text_in, webkit
from tests.serving import ok, wait_until

pytestmark = pytest.mark.slow

FAMILIES = [["Ana"], ["Ben", "Cy"], ["Dee", "Eve"], ["Fritz", "Gisela"], ["Hassan", "Ivo"]]
# Taps whatever is next, until the game has a winner. `shed` counts the cards that it taps.
KEEP_PLAYING = """window.shed = 0;
    const find = (selector) => document.querySelector(selector);
    const timer = setInterval(() => {
        if (find(".result")) return clearInterval(timer);
        if (find("[data-shed]")) return shed++, find("[data-shed]").click();
        if (!find(".tick")) find("[data-key=all]")?.click();
        find(".play [data-key=main]:not([aria-disabled])")?.click();
    }, 250);
    return true;"""
NOTE_HEADINGS = """window.headings = [];
    new MutationObserver(() => {
        const text = document.querySelector(".turn, .result h2")?.textContent;
        if (text && text !== headings.at(-1)?.[0]) headings.push([text, performance.now()]);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return true;"""
IS_SEATED = "return document.querySelector('.people')?.innerText.includes(arguments[0])"
COUNT = "return document.querySelectorAll(arguments[0]).length === arguments[1]"


def join(phone, names):
    for name in names:
        if name != names[0]:
            run_until(phone, CHOOSE, "Add a name")
        form = "main form" if name == names[0] else "dialog form"
        run_until(phone, TYPE, f"{form} input", name)
        run_until(phone, PRESS, f"{form} button")
        run_until(phone, IS_SEATED, name)


def play(phones, tv):
    for phone in phones:
        run_until(phone, "return !document.querySelector('.result, .lobby')")
        run_until(phone, KEEP_PLAYING)
    wait_until(lambda: tv.execute_script(COUNT, ".result", 1), seconds=400)
    assert len({text_in(screen, ".result h2") for screen in [*phones, tv]}) == 1
    for phone in phones:
        run_until(phone, COUNT, ".finishers li", 9)


@pytest.mark.parametrize("engine", [chromium, webkit])
def test_a_party_plays_both_games_to_a_podium(engine, site, tmp_path):
    with ExitStack() as stack:
        *phones, tv = screens = [stack.enter_context(engine()) for _ in range(6)]
        host = phones[0]
        for screen in screens:
            screen.set_window_size(*((1280, 800) if screen is tv else (400, 800)))
        table = site.open(rules={"target": 30})
        ok(table.post("settings", tap_cards=True))
        for phone, names in zip(phones, FAMILIES, strict=True):
            phone.get(f"{site.url}/t/{table.code}")
            join(phone, names)
        ok(table.post(f"players/{table.player('Ana')}/host"))
        tv.get(f"{site.url}/t/{table.code}/screen")
        run_until(tv, COUNT, ".person", 9)
        run_until(tv, NOTE_HEADINGS)
        run_until(host, CHOOSE, "All at once")
        wait_until(lambda: table.view()["settings"]["together"])
        run_until(host, CHOOSE, "Start the game")
        play(phones, tv)
        headings = tv.execute_script("return headings")
        (tmp_path / "headings.txt").write_text(
            "\n".join(f"{at:.0f} {text}" for text, at in headings)
        )
        for name in chain(*FAMILIES):
            assert any(text.startswith(f"{name} scored") for text, _ in headings)

        hurry(host)
        run_until(host, CHOOSE, "Dice & Cards")
        play(phones, tv)
        assert sum(phone.execute_script("return shed") for phone in phones) >= 5
        run_until(host, PRESS, "[data-key=finish]")
        for number, screen in enumerate(screens):
            run_until(screen, COUNT, "[data-key=podium] .highlight:not(:empty)", 9)
            screen.save_screenshot(tmp_path / f"podium-{number}.png")
