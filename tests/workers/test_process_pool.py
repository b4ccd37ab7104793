"""A worker process: its start, its end, and what it does with a call."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicetable.refusals.errors import WorkerLost
from dicetable.workers.process_pool import Worker

PATIENCE = 30


@pytest.fixture
def call():
    """Calls a worker, and fails where that would hang."""
    worker = Worker()
    with ThreadPoolExecutor(1) as thread:
        yield lambda *asked: thread.submit(worker.call, *asked).result(PATIENCE)
        worker.close()


def test_nothing_reads_standard_input_during_a_call(call):
    # Closing it waits for any reader, on every system, as loading NumPy does on Windows.
    assert call(exec, "import sys, numpy; sys.stdin.close()") is None


class Unreadable:
    """Can be pickled, but not unpickled."""

    def __reduce__(self):
        return int, ("no number",)


@pytest.mark.parametrize(
    "asked",
    [
        (print, lambda: None),
        (print, Unreadable()),
        (eval, "lambda: None"),
        (eval, "type('Unreadable', (), {'__reduce__': lambda _: (int, ('no number',))})()"),
    ],
    ids=["call not written", "call not read", "reply not written", "reply not read"],
)
def test_what_cannot_be_pickled_is_an_error_and_the_worker_goes_on(call, asked):
    pid = call(os.getpid)
    with pytest.raises(RuntimeError):
        call(*asked)
    assert call(os.getpid) == pid


def test_a_closed_worker_starts_no_more():
    worker = Worker()
    worker.close()
    with pytest.raises(WorkerLost):
        worker.call(os.getpid)


@pytest.mark.parametrize("then", ["while True: pass", "pass"], ids=["busy", "idle"])
def test_a_worker_dies_with_its_parent(then):
    work = f"print('called', flush=True)\n{then}"
    script = (
        "from dicetable.workers.process_pool import Worker\n"
        f"worker = Worker(); worker.call(exec, {work!r}); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        assert parent.stderr.readline().strip() == b"called"
        parent.kill()
        parent.wait()
        # The worker shares this pipe, so it ends only once the worker has.
        assert parent.communicate(timeout=PATIENCE)[1] == b""
