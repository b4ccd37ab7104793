"""A worker that freezes, hangs, or works for nobody."""

import asyncio
import os
import signal

import pytest

from dicetable.advisor.process_advisor import process_advisor
from dicetable.refusals.errors import WorkerLost
from dicetable.workers import process_runner
from dicetable.workers.process_runner import ProcessRunner
from tests.posix import needs_posix
from tests.serving import PATIENCE, wait_until

FOR_EVER = (exec, "while True: pass")


def run(scenario, runner):
    async def closing():
        try:
            await asyncio.wait_for(scenario(runner), PATIENCE)
        finally:
            await runner.close()

    asyncio.run(closing())


async def until(condition):
    await asyncio.to_thread(wait_until, condition)


@needs_posix("SIGSTOP")
@pytest.mark.parametrize("name", ["_questions", "_reviews", "_solves"])
def test_a_frozen_worker_is_replaced_and_the_call_answered(name, monkeypatch):
    async def scenario(advisor):
        runner = getattr(advisor, name).runner
        frozen = await runner.call(os.getpid)
        os.kill(frozen, signal.SIGSTOP)
        monkeypatch.setattr(process_runner, "CHECK_SECONDS", 0.02)
        usual, runner._most_silent = runner._most_silent, 0.1
        # More than a pipe holds, so that it is the writing that waits.
        asking = asyncio.create_task(runner.call(len, bytes(1 << 20)))
        await until(lambda: runner.worker.pid != frozen)
        runner._most_silent = usual
        assert await asking == 1 << 20
        with pytest.raises(ProcessLookupError):
            os.kill(frozen, 0)

    run(scenario, process_advisor())


def test_a_busy_worker_is_left_to_work(monkeypatch):
    monkeypatch.setattr(process_runner, "CHECK_SECONDS", 0.1)

    async def scenario(runner):
        pid = await runner.call(os.getpid)
        runner._most_silent = 1.5
        busy = asyncio.create_task(runner.call(*FOR_EVER))
        # These take longer than the silence that is allowed.
        enough = runner.worker.heartbeats + 8
        await until(lambda: runner.worker.heartbeats > enough or busy.done())
        assert (busy.done(), runner.worker.pid) == (False, pid)
        busy.cancel()

    run(scenario, ProcessRunner(niceness=0))


def test_a_call_that_never_ends_is_refused(monkeypatch):
    monkeypatch.setattr(process_runner, "CHECK_SECONDS", 0.02)

    async def scenario(runner):
        with pytest.raises(WorkerLost):
            await runner.call(*FOR_EVER)

    run(scenario, ProcessRunner(niceness=0, most_busy=0.1))


def test_an_abandoned_call_is_stopped(monkeypatch):
    monkeypatch.setattr(process_runner, "GRACE_SECONDS", 0)

    async def scenario(runner):
        busy = asyncio.create_task(runner.call(*FOR_EVER))
        await until(lambda: runner.worker.heartbeats)
        busy.cancel()
        await until(lambda: runner.worker.pid is None)
        assert await runner.call(len, "next") == 4

    run(scenario, ProcessRunner(niceness=0))


def test_an_idle_worker_leaves(monkeypatch):
    monkeypatch.setattr(process_runner, "IDLE_SECONDS", 0)

    async def scenario(runner):
        await runner.call(os.getpid)
        runner.rest()
        await until(lambda: runner.worker.pid is None)

    run(scenario, ProcessRunner(niceness=0))
