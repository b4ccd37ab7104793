"""Skipping a test on a system that cannot run it. These are the only skips that CI allows.

Each takes what the test needs, as in `@needs_posix("SIGSTOP")`.
"""

import os
import sys

import pytest

WRONG_SYSTEM = "Not on this system"
IS_POSIX = os.name == "posix"


def needs_posix(what):
    return pytest.mark.skipif(not IS_POSIX, reason=_reason("POSIX", what))


def needs_linux(what):
    return pytest.mark.skipif(sys.platform != "linux", reason=_reason("Linux", what))


def needs_windows(what):
    return pytest.mark.skipif(sys.platform != "win32", reason=_reason("Windows", what))


def skip_unless_posix(what):
    """For fixtures and helpers, which a mark cannot reach."""
    if not IS_POSIX:
        pytest.skip(_reason("POSIX", what))


def _reason(system, what):
    return f"{WRONG_SYSTEM}: it needs {system}, for {what}."
