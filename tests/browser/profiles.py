"""A browser whose storage outlasts it, so that it can be closed, or killed, and opened again."""

import os
import signal
from contextlib import contextmanager, suppress

from playwright.sync_api import Error

from tests.browser.screens import launch_options
from tests.browser.static_edition import StaticScreen
from tests.posix import skip_unless_posix


class Profile:
    def __init__(self, chromium, folder, url):
        self._chromium, self._folder, self._url = chromium, folder, url
        self.screen, self.faults = None, []

    def new_context(self, **options):
        return self._chromium.launch_persistent_context(self._folder, **launch_options(), **options)

    def start(self, **options):
        self.screen = StaticScreen(self, self._url, **options)
        self.screen.faults = self.faults
        return self.screen

    def close(self):
        with suppress(Error):
            self.screen.context.close()

    def process_ids(self):
        skip_unless_posix("SIGKILL")
        session = self.screen.context.browser.new_browser_cdp_session()
        return [one["id"] for one in session.send("SystemInfo.getProcessInfo")["processInfo"]]

    def kill(self, process_ids):
        for process_id in process_ids:
            with suppress(ProcessLookupError):
                os.kill(process_id, signal.SIGKILL)
        self.close()


@contextmanager
def faultless_profile(browser, folder, url):
    profile = Profile(browser.browser_type, folder / "profile", url)
    yield profile
    profile.close()
    assert profile.faults == []
