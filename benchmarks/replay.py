"""Replay time grows in step with the number of moves, up to the limit.

    uv run python benchmarks/replay.py

Prints the time per move as a ratio to that of the shortest record in the same run. Linear is 1;
a quadratic replay would show 100 at the limit.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from dicetable import read_record
from dicetable.games.game import MAX_MOVES

LENGTHS = (MAX_MOVES // 100, MAX_MOVES // 10, MAX_MOVES)
ROUNDS = 3
WORST_RATIO = 1.5


def scoreless_lumps(random: Random) -> Iterator[str]:
    """Full turns that end on eight different values and no run, so that nobody wins."""
    while True:
        yield f"roll 1 2 3 4 {' '.join(str(random.randint(1, 8)) for _ in range(4))}"
        yield "keep a b c d"
        yield f"roll {random.randint(1, 8)} {random.randint(1, 8)} 9 10"
        yield "keep g h"
        yield f"roll {random.choice(['6 7', '7 8', '8 6', '5 7'])}"


def useless_throws(random: Random) -> Iterator[str]:
    """Throws that travel round the table and find no card."""
    yield "deal 2 2 2 2 3 3 3 3 4 4 / 10 10 J J J J Q Q Q Q"
    while True:
        yield f"roll {random.randint(2, 3)} {random.randint(4, 6)}"


def seconds_per_move(record: bytes, length: int) -> float:
    """Every length replays the same number of moves in all."""
    start = time.process_time()
    for _ in range(MAX_MOVES // length):
        read_record(record)
    return (time.process_time() - start) / MAX_MOVES


def ratios(game: str, moves: Callable[[Random], Iterator[str]]) -> list[float]:
    setup = {"game": game, "players": ["Ana", "Ben"]}
    records = {
        length: json.dumps({**setup, "moves": list(islice(moves(Random(1)), length))}).encode()
        for length in LENGTHS
    }
    rounds = [[seconds_per_move(records[n], n) for n in LENGTHS] for _ in range(ROUNDS)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    for length, each in zip(LENGTHS, best, strict=True):
        print(f"{game:6} {length:8,} moves {each * 1e6:6.1f} µs a move {each / best[0]:5.2f}×")
    return [each / best[0] for each in best]


def main() -> int:
    worst = max(*ratios("lumps", scoreless_lumps), *ratios("cards", useless_throws))
    print(f"Worst ratio: {worst:.2f}× (at most {WORST_RATIO}× counts as linear)")
    return int(worst > WORST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
