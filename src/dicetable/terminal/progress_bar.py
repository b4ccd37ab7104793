"""Progress on standard error: a bar in a terminal, and a line now and then anywhere else."""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from dicetable.strategy import numba_tip
from dicetable.strategy.interfaces import OnProgress

# Work that is over sooner shows nothing.
QUIET_SECONDS = 0.3


@contextmanager
def watch(stage: str) -> Iterator[OnProgress]:
    due: float | None = None
    showing: OnProgress | None = None

    def advance(done: int, total: int) -> None:
        nonlocal due, showing
        due = due or time.monotonic() + QUIET_SECONDS
        if showing is None and done < total and time.monotonic() > due:
            showing = stack.enter_context(_bar(stage)) if sys.stderr.isatty() else _lines(stage)
        if showing is not None:
            showing(done, total)

    numba_tip.log.setLevel(logging.INFO)
    numba_tip.log.addHandler(to_stderr := logging.StreamHandler())
    with ExitStack() as stack:
        stack.callback(numba_tip.log.removeHandler, to_stderr)
        yield advance


@contextmanager
def _bar(stage: str) -> Iterator[OnProgress]:
    from rich.console import Console
    from rich.progress import Progress as Bars

    with Bars(console=Console(stderr=True), transient=True, redirect_stdout=False) as bars:
        task = bars.add_task(stage)
        yield lambda done, total: bars.update(task, completed=done, total=total)


def _lines(stage: str) -> OnProgress:
    shown = -1

    def advance(done: int, total: int) -> None:
        nonlocal shown
        if (tenths := 10 * done // total) > shown:
            shown = tenths
            bar = "#" * tenths + "." * (10 - tenths)
            print(f"{stage} [{bar}] {100 * done // total}%", file=sys.stderr, flush=True)

    return advance
