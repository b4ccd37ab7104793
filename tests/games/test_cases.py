"""Games whose final states a separate referee worked out."""

import json
from pathlib import Path

import pytest

from dicetable import read_record

LINES = (Path(__file__).parents[1] / "data" / "games.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("number", range(len(LINES)))
def test_the_state_agrees_with_the_referee(number):
    case = json.loads(LINES[number])
    state = read_record(case["record"]).state
    del state["last"]
    assert state == case["state"]
