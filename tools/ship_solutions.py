"""Rewrites the solutions that ship with the package.

uv run --extra fast python tools/ship_solutions.py
"""

from itertools import product

from dicetable.games.lumps.options import LumpsOptions
from dicetable.strategy import solution_cache
from dicetable.strategy.interfaces import GOALS
from dicetable.strategy.lumps.solve_spec import LumpsSolveSpec

SHIPPED_SPECS = [
    *(LumpsSolveSpec(goal, LumpsOptions()) for goal in (*GOALS, "reach", "beginner", "casual")),
    LumpsSolveSpec("win", LumpsOptions(ending="equal_turns")),
    *(
        LumpsSolveSpec("grades", LumpsOptions(roll_again=again, second_keep=keep))
        for again, keep in product((False, True), ("two_more", "six_total"))
    ),
]


def main() -> None:
    solutions = {}
    for spec in SHIPPED_SPECS:
        print(f"Solving {spec.name}", flush=True)
        solutions[spec] = spec.solve()
    for old in solution_cache.SHIPPED.glob(f"*{solution_cache.SUFFIX}"):
        old.unlink()
    for spec, solution in solutions.items():
        solution_cache.write(solution_cache.SHIPPED, spec, solution)


if __name__ == "__main__":
    main()
