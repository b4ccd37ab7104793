"""Writes the solutions that ship with the package: `python -m dicetable.strategy.lumps.shipping`."""

from itertools import product

from dicetable.games.lumps.options import LumpsOptions
from dicetable.strategy import library
from dicetable.strategy.judging import GOALS
from dicetable.strategy.lumps.goals import LumpsPuzzle

PUZZLES = [
    *(LumpsPuzzle(goal, LumpsOptions()) for goal in GOALS),
    *(
        LumpsPuzzle("grades", LumpsOptions(roll_again=again, second_keep=keep))
        for again, keep in product((False, True), ("two_more", "six_total"))
    ),
]


def main() -> None:
    solutions = {}
    for puzzle in PUZZLES:
        print(f"Solving {puzzle.name}", flush=True)
        solutions[puzzle] = puzzle.solve()
    for old in library.SHIPPED.glob(f"*{library.SUFFIX}"):
        old.unlink()
    for puzzle, solution in solutions.items():
        library.write(library.SHIPPED, puzzle, solution)


if __name__ == "__main__":
    main()
