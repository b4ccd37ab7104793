"""Taking turns in a queue."""

import asyncio

import pytest

from dicetable import Refused
from dicetable.workers.fair_queue import Asker, FairQueue


class Recording:
    def __init__(self):
        self.calls = []

    async def call(self, function, name):
        self.calls.append(name)
        await asyncio.sleep(0)

    def rest(self):
        pass


def outcome(asked, most):
    """Each word is a client, a table and a number. Gives those run, in order, and those refused."""

    async def scenario():
        queue, names = FairQueue(Recording(), most, retry_after=1), asked.split()
        calls = [queue.run(Asker(table=name[1], client=name[0]), print, name) for name in names]
        ends = await asyncio.gather(*calls, return_exceptions=True)
        assert len(queue) == 0
        refused = [name for name, end in zip(names, ends, strict=True) if isinstance(end, Refused)]
        return " ".join(queue.runner.calls), " ".join(refused)

    return asyncio.run(scenario())


@pytest.mark.parametrize(
    ("asked", "run"),
    [
        ("Aa1 Aa2 Aa3 Ab1 Ab2", "Aa1 Ab1 Aa2 Ab2 Aa3"),
        ("Aa1 Ab1 Ac1 Bd1 Bd2", "Aa1 Bd1 Ab1 Bd2 Ac1"),
    ],
    ids=["tables", "clients"],
)
def test_they_take_turns(asked, run):
    assert outcome(asked, most=9) == (run, "")


@pytest.mark.parametrize(
    ("asked", "refused"),
    [
        ("Aa1 Aa2 Aa3 Aa4", "Aa4"),
        ("Aa1 Aa2 Aa3 Ab1", "Aa3"),
        ("Aa1 Ab1 Ac1 Ad1", "Ad1"),
        ("Aa1 Ab1 Ac1 Bd1 Ae1", "Ac1 Ae1"),
        ("Aa1 Aa2 Bb1 Bb2", "Bb2"),
        ("Aa1 Bb1 Cc1 Dd1", "Dd1"),
    ],
)
def test_a_full_queue_turns_away_whoever_holds_the_most(asked, refused):
    assert outcome(asked, most=3)[1] == refused
