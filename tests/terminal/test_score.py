import json

import pytest

from tests.terminal.running import run


def test_it_says_why():
    assert run("score", 4, 4, 5, 5, 5, 8, 8, 2).out.splitlines() == [
        "22 points",
        "    4  two 4s",
        "   10  three 5s",
        "    8  two 8s",
    ]


@pytest.mark.parametrize("values", [["6", "6", "1"], ["6,6,1"], [" 6 6", "1,"]])
def test_json(values):
    assert json.loads(run("score", *values, "--json").out) == {
        "points": 6,
        "all_scored": False,
        "parts": [{"kind": "group", "value": 6, "count": 2, "points": 6}],
    }


def test_rules_change_the_bonuses():
    assert run("score", "1 2 3 4 5 6", "--rule", "bonus_run = 5,10,20").out.startswith("5 points")


@pytest.mark.parametrize(
    "arguments",
    [
        ["9", "9", "9"],
        ["-1"],
        ["four"],
        [""],
        ["1"] * 9,
        ["4", "--rule", "bonus=1"],
        ["4", "--rule", "target=1", "--rule", "target=2"],
    ],
)
def test_a_refusal_is_one_line(arguments):
    ran = run("score", *arguments)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (1, "", 1)
    error = json.loads(run("score", *arguments, "--json").out)["error"]
    assert error["message"] == ran.err.strip()
