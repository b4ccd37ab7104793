import pytest
from playwright.sync_api import expect, sync_playwright

pytest.register_assert_rewrite("tests.browser.screens", "tests.browser.measuring")

from tests.browser.screens import Screen, find_chromium, launch  # noqa: E402
from tests.serving import PATIENCE  # noqa: E402


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: Playwright holds this thread's event loop while it runs."""
    if not find_chromium():
        pytest.skip("No Chromium on PATH. Install it, or set CHROMIUM to a Chromium or Chrome.")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_screen(browser, site):
    """Makes devices. A script error, a breach of policy or a foreign request fails the test."""
    screens = []

    def make(url=site.url, **options):
        screens.append(Screen(browser, url, **options))
        return screens[-1]

    yield make
    for screen in screens:
        screen.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []


@pytest.fixture
def phone(new_screen):
    return new_screen()
