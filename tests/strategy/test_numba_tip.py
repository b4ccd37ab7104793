"""Solving where Numba is missing, or where there is no memory for it."""

import asyncio
import json
import logging
import sys

import numpy as np
import pytest

import dicetable
from dicetable.advisor.advisor import Advisor
from dicetable.games.game import position_of
from dicetable.strategy import numba_tip
from dicetable.strategy.lumps import game_solver
from dicetable.workers import resources
from tests.games.playing import lumps
from tests.terminal.running import run


@pytest.fixture(autouse=True)
def solves(monkeypatch, tmp_path):
    """Each solve ends at once, and notes whether it was allowed to compile."""
    allowed = []

    def solve(goal, options, progress, pool_size, may_compile):
        allowed.append(may_compile)
        return np.zeros(options.target**2)

    monkeypatch.setattr(game_solver, "solve", solve)
    monkeypatch.setenv("DICETABLE_CACHE_DIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "numba", None)
    numba_tip.log_once.cache_clear()
    return allowed


def solving(goal, target):
    return run("solve", "lumps", "--goal", goal, "--rule", f"target={target}", "--json")


def test_a_command_says_once_how_to_get_it():
    first, second = solving("win", 100), solving("win", 100)
    assert first.err.count("uv run --extra fast") == 1
    assert json.loads(first.out)["goal"] == "win"
    assert second.err == ""


def test_a_short_solve_says_nothing():
    assert solving("win", 20).err == solving("solitaire", 100).err == ""


def test_nothing_is_said_where_it_is_installed(monkeypatch):
    monkeypatch.setattr(numba_tip, "find_spec", lambda name: object())
    assert solving("win", 100).err == ""


def test_the_python_api_prints_nothing(capfd):
    dicetable.solve("lumps", "win")
    assert capfd.readouterr() == ("", "")


class NoAnswers:
    async def call(self, function, *arguments):
        return None

    def rest(self):
        pass


@pytest.mark.parametrize(
    ("runner", "tips"), [(NoAnswers(), 1), (None, 0)], ids=["served", "static"]
)
def test_only_a_server_logs_it_and_only_once(caplog, runner, tips):
    async def ask():
        advisor = Advisor(NoAnswers(), NoAnswers(), runner)
        for target in (150, 160):
            await advisor.outlook(position_of(lumps(target=target)))
        await asyncio.gather(*advisor._tasks)

    with caplog.at_level(logging.INFO, "dicetable"):
        asyncio.run(ask())
    assert caplog.text.count("--extra fast") == tips


@pytest.mark.parametrize(("megabytes", "may_compile"), [(250, False), (400, True)])
def test_the_compiler_is_loaded_only_where_it_fits(monkeypatch, solves, megabytes, may_compile):
    monkeypatch.setattr(resources, "free_memory", lambda: megabytes * resources.MB)
    dicetable.solve("lumps", "win")
    assert solves == [may_compile]
