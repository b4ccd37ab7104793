"""Run with `python -m` to rewrite the solutions that ship with the package."""

from itertools import product

from dicetable.games.lumps.options import LumpsOptions
from dicetable.strategy import solution_cache
from dicetable.strategy.interfaces import GOALS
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
    for old in solution_cache.SHIPPED.glob(f"*{solution_cache.SUFFIX}"):
        old.unlink()
    for puzzle, solution in solutions.items():
        solution_cache.write(solution_cache.SHIPPED, puzzle, solution)


if __name__ == "__main__":
    main()
