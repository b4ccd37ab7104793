"""Every page and panel, with the browser's text half as large again and twice as large."""

import pytest

from tests.browser import tours
from tests.browser.measuring import (
    clipped_words,
    overlapping,
    scrolling_sideways,
    set_font_size,
    small_targets,
)
from tests.browser.screens import LAPTOP, PHONE


def faults(screen):
    measures = (scrolling_sideways, overlapping, small_targets)
    found = [fault for measure in measures for fault in measure(screen)]
    return found + clipped_words(screen, may_break_from=11)


@pytest.mark.slow
def test_the_keypad_the_sheet_and_the_result_at_twice_the_size(phone, site):
    set_font_size(phone, 32)
    assert tours.faults_on([tours.real_lumps], phone, site, faults) == {}


@pytest.mark.slow
@pytest.mark.parametrize("pixels", [24, 32])
@pytest.mark.parametrize("size", [PHONE, (640, 360), (820, 1180), LAPTOP], ids=str)
def test_everything(new_screen, site, size, pixels):
    screen = new_screen(size=size)
    set_font_size(screen, pixels)
    assert tours.faults_on(tours.EVERYTHING, screen, site, faults) == {}
