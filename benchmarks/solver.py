"""The solver's commands against their limits.

    uv run --extra fast python benchmarks/solver.py [points] [solitaire] [win] [equal_turns] [advise]

Times are for the whole command, as multiples of Y: what plain Python needs, in the same run, to
count the faces of every first throw. Memory is the sum of the peaks of a command's processes, which
is only known on Linux. The two-player solves run with Numba and again without it, where only
memory has a limit. Exits 1 if a limit is missed.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from importlib.util import find_spec
from itertools import product
from math import inf

from wire import note_peaks

from dicetable.games.lumps.dice import FACES

MOST_MEGABYTES = 500
RECORD = {"game": "lumps", "players": ["Ana", "Ben"], "moves": ["roll 1 3 2 4 5 8 7 10"]}

# The command's arguments, its limit in Y, and how many runs to take the best of.
JOBS = {
    "points": ("solve lumps --goal points", 1, 3),
    "solitaire": ("solve lumps --goal solitaire", 3, 2),
    "win": ("solve lumps --goal win", 7, 1),
    "equal_turns": ("solve lumps --goal win --rule ending=equal_turns", 14, 1),
    "advise": ("advise -", 1 / 2, 3),
}
TWO_PLAYER_SOLVES = ("win", "equal_turns")
WITHOUT_NUMBA = (
    "import sys; sys.modules['numba'] = None; from dicetable.terminal.cli import main; main()"
)


def yardstick() -> float:
    start = time.perf_counter()
    for throw in product(*(range(1, faces + 1) for faces in FACES)):
        Counter(throw)
    return time.perf_counter() - start


def measure(arguments: str, hides_numba: bool) -> tuple[float, float, float]:
    """Seconds, megabytes, and the value that the command found."""
    peaks: dict[int, int] = {}
    done = threading.Event()
    program = ["-c", WITHOUT_NUMBA] if hides_numba else ["-m", "dicetable"]

    def watch(pid: int) -> None:
        while not done.wait(0.05):
            note_peaks(pid, peaks)

    with tempfile.TemporaryDirectory() as cache:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *program, *arguments.split(), "--json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {"DICETABLE_CACHE_DIR": cache},
        )
        threading.Thread(target=watch, args=(process.pid,), daemon=True).start()
        printed, complaints = process.communicate(json.dumps(RECORD).encode())
        seconds = time.perf_counter() - start
        done.set()
    if process.returncode:
        sys.exit(complaints.decode())
    answer = json.loads(printed)
    return seconds, sum(peaks.values()) / 1024, answer.get("options", [answer])[0]["value"]


def main(names: list[str]) -> int:
    if not set(names) <= set(JOBS):
        sys.exit(f"Choose from: {', '.join(JOBS)}.")
    if find_spec("numba") is None:
        sys.exit("Numba is missing. Run this with: uv run --extra fast")
    y = min(yardstick(), yardstick())
    print(f"Y = {y:.2f} s, on {os.cpu_count()} cores")
    missed = False
    for name, hides_numba in product(names or JOBS, (False, True)):
        arguments, limit, runs = JOBS[name]
        if hides_numba and name not in TWO_PLAYER_SOLVES:
            continue
        seconds, megabytes, value = min(measure(arguments, hides_numba) for _ in range(runs))
        if hides_numba:
            arguments, limit = "    the same without Numba", inf
        is_over = seconds > limit * y or megabytes > MOST_MEGABYTES
        missed |= is_over
        print(
            f"{arguments:50} {seconds:7.2f} s {seconds / y:6.2f} Y (at most {limit:3g}) "
            f"{megabytes:5.0f} MB  value {value:.7f}{'  MISSED' if is_over else ''}",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
