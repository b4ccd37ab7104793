"""Running the command, in this process or in one of its own."""

import io
import os
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import pytest

from dicetable.terminal.cli import main
from tests.posix import IS_POSIX, skip_unless_posix

COMMAND = [sys.executable, "-m", "dicetable"]
_LOOKS = ("FORCE_COLOR", "TTY_COMPATIBLE", "NO_COLOR", "PY_COLORS", "GITHUB_ACTIONS")


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments, typed="", columns=80):
    data = typed.encode() if isinstance(typed, str) else typed
    out, err = io.StringIO(), io.StringIO()
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        patch.setenv("COLUMNS", str(columns))
        for name in _LOOKS:
            patch.delenv(name, raising=False)
        with pytest.raises(SystemExit) as ending:
            main([str(argument) for argument in arguments])
    return Ran(ending.value.code, out.getvalue(), err.getvalue())


def start(*arguments, env=None, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        [*COMMAND, *arguments],
        env={**os.environ, **(env or {})},
        preexec_fn=_heed_ctrl_c if IS_POSIX else None,
        **(pipes | streams),
    )


def _heed_ctrl_c():
    """A test run in the background would otherwise hand down an ignored Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def open_terminal():
    """Our end of a new terminal, and the command's."""
    skip_unless_posix("a pseudo-terminal")
    return os.openpty()
