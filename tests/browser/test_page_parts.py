"""What the pages load, and how they build elements."""

import pytest

LOADED = "performance.getEntriesByType('resource').map((one) => one.name).join(' ')"
HANDLERS = """async () => {
    const { h, render } = await import("./static/js/ui/dom.js");
    const [parent, calls] = [h("div"), []];
    const noting = (call) => ({ onpointerup: () => calls.push(call) });
    for (const props of [noting(1), noting(2), {}]) {
        render(parent, h("p", props));
        parent.firstChild.dispatchEvent(new Event("pointerup"));
    }
    try { h("p", { onclik() {} }); } catch (error) { calls.push(error.name); }
    return [calls, parent.innerHTML];
}"""


@pytest.mark.parametrize(("game", "other"), [("lumps", "cards"), ("cards", "lumps")])
def test_a_page_loads_only_the_board_that_it_shows(phone, site, game, other):
    assert "board.js" not in phone.open().page.evaluate(LOADED)
    phone.sit(site.game(game)).is_ready()
    loaded = phone.page.evaluate(LOADED)
    assert f"{game}/board.js" in loaded
    assert f"games/{other}/" not in loaded
    assert f"css/{other}.css" not in loaded


def test_a_style_sheet_that_fails_does_not_stop_the_game(phone, site):
    phone.page.route("**/lumps.css", lambda route: route.abort())
    phone.sit(site.game()).is_ready()


def test_any_handler_works_and_a_misspelt_one_is_an_error(phone):
    assert phone.open().page.evaluate(HANDLERS) == [[1, 2, "TypeError"], "<p></p>"]
