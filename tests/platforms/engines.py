"""Chromium, Firefox and WebKit, driven through Selenium."""

import shutil
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.screens import find_chromium, launch_options
from tests.serving import wait_until

PRESS = """const one = document.querySelector(arguments[0] + ":not([aria-disabled])");
    one?.click();
    return Boolean(one);"""
CHOOSE = """const one = [...document.querySelectorAll("button")].find(
        (button) => button.textContent.startsWith(arguments[0]));
    one?.click();
    return Boolean(one);"""
TYPE = """const field = document.querySelector(arguments[0]);
    field.value = arguments[1];
    return field.dispatchEvent(new Event("input"));"""


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = find_chromium()
    for flag in ["--headless", "--no-sandbox", *launch_options()["args"]]:
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    # It sends nothing but to the page's own host.
    options.set_preference("network.dns.disabled", True)
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    return webdriver.Firefox(options, service)


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.page_load_strategy = "none"
    return webdriver.WebKitGTK(options, WebKitService(shutil.which("WebKitWebDriver")))


def run_until(browser, script, *arguments):
    def attempt():
        try:
            return browser.execute_script(script, *arguments)
        except WebDriverException:
            # The page is still loading.
            return None

    return wait_until(attempt, seconds=150)


def text_in(browser, selector):
    return run_until(browser, "return document.querySelector(arguments[0])?.textContent", selector)


def hurry(host):
    """Sets the table's pace to Instant."""
    run_until(host, PRESS, "[data-key=menu]")
    run_until(host, CHOOSE, "Instant")
    run_until(host, PRESS, "dialog header button")
