"""Advice, review, solve and simulate for a caller who can wait, as the commands and the API do."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext

from dicetable.games.game import Game, position_of
from dicetable.games.registry import find_game
from dicetable.games.rules import Json
from dicetable.refusals.errors import known_name
from dicetable.strategy import coach, game_review, simulation, solution_cache
from dicetable.strategy.interfaces import GOALS, Progress, Puzzle, unwatched
from dicetable.strategy.registry import STRATEGIES

# Given the name of a stage of the work, shows its progress for as long as it lasts.
Watch = Callable[[str], AbstractContextManager[Progress]]


def quietly(stage: str) -> AbstractContextManager[Progress]:
    return nullcontext(unwatched)


def advise(game: Game, goal: str | None, watch: Watch = quietly) -> Json:
    state = position_of(game)
    puzzle = coach.puzzle_for(state, goal)
    coach.check_choice(state)
    advice = coach.advise(state, _solution(puzzle, watch), goal)
    del advice["chosen"]
    return advice


def review(game: Game, watch: Watch = quietly) -> Json:
    solution = _solution(coach.puzzle_for(position_of(game)), watch)
    with watch("Reviewing") as progress:
        return game_review.review(game, solution, progress)


def solve(
    game: str,
    goal: str,
    rules: Mapping[str, object] | None,
    cores: int | None,
    watch: Watch = quietly,
) -> Json:
    found, goal = find_game(game), known_name(goal, GOALS, "goal")
    seats = 1 if goal == "solitaire" else 2
    puzzle = STRATEGIES[found.name].puzzle(found.options.read(rules), seats, goal)
    with watch("Solving") as progress:
        solution = puzzle.solve(progress, cores)
    solution_cache.keep(puzzle, solution)
    return {"goal": goal, **puzzle.as_json(solution)}


def simulate(match: simulation.Match, cores: int | None, watch: Watch = quietly) -> Json:
    solution = _solution(match.puzzle, watch, cores)
    with watch("Playing") as progress:
        return simulation.simulate(match, solution, progress, cores)


def _solution(puzzle: Puzzle | None, watch: Watch, cores: int | None = None) -> bytes | None:
    with watch("Solving these rules, just this once") as progress:
        return solution_cache.find_or_solve(puzzle, progress, cores)
