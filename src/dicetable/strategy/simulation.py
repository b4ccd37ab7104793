"""Bots against each other, through the real rules.

Each game has a random source of its own, made from the seed and its number, so the result does not
depend on how the games are shared out.
"""

import secrets
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from dicetable.games.bot_levels import bot_level
from dicetable.games.options import Number
from dicetable.games.registry import GAMES, find_game
from dicetable.games.rules import Json, State
from dicetable.refusals.errors import refusal
from dicetable.strategy import bots, coach, process_pool, resources
from dicetable.strategy.confidence import wilson
from dicetable.strategy.interfaces import OnProgress, SolveSpec, unwatched

MOST_GAMES = 10_000_000
MOST_WORKERS = 32

# Fewer games than this do not repay starting a worker.
_GAMES_PER_WORKER = 20
_MOST_BATCHES = 1000
_SMALLEST_BATCH = 10


class Match(NamedTuple):
    start: State
    levels: tuple[str, ...]
    games: int
    seed: int

    @classmethod
    def read(
        cls,
        game: str,
        levels: Sequence[str],
        games: int,
        rules: Mapping[str, object] | None,
        seed: int | None,
    ) -> "Match":
        found = find_game(game)
        if not isinstance(levels, list | tuple):
            raise refusal("levels_not_a_list")
        if seed is not None and type(seed) is not int:
            raise refusal("seed_not_a_number", given=seed)
        return cls(
            found.start(found.options.read(rules, len(levels)), len(levels)),
            tuple(map(bot_level, levels)),
            Number(1, MOST_GAMES).read("games", games),
            secrets.randbelow(10**9) if seed is None else seed,
        )

    def started_by(self, bot: int) -> State:
        """A head start stays with its bot as the seats rotate."""
        options = self.start.options
        rotated = options.with_head_start(options.head_start[bot:] + options.head_start[:bot])
        return GAMES[self.start.game].start(rotated, self.start.seats)

    @property
    def solve_spec(self) -> SolveSpec | None:
        """What the experts play from. A huge one would make results depend on the cache."""
        if not any(bots.needs_solver(self.start.game, level) for level in self.levels):
            return None
        spec = coach.solve_spec_for(self.start)
        return spec if spec and spec.is_quick else None


def simulate(
    match: Match, solution: bytes | None, progress: OnProgress = unwatched, cores: int | None = None
) -> Json:
    size = max(_SMALLEST_BATCH, match.games // _MOST_BATCHES)
    numbers = range(match.games)
    batches = [numbers[start : start + size] for start in numbers[::size]]
    wins, turns = [0] * len(match.levels), 0
    team_size = min(resources.cores(cores), match.games // _GAMES_PER_WORKER, MOST_WORKERS)
    with process_pool.team(team_size) as starmap:
        played = starmap(_play_batch, [(match, solution, batch) for batch in batches])
        for batch, (batch_wins, batch_turns) in zip(batches, played, strict=True):
            wins = [so_far + more for so_far, more in zip(wins, batch_wins, strict=True)]
            turns += batch_turns
            progress(batch.stop, match.games)
    result: Json = {
        "games": match.games,
        "seed": match.seed,
        "bots": [
            {
                "level": level,
                "wins": won,
                "rate": won / match.games,
                "interval": list(wilson(won / match.games, match.games)),
            }
            for level, won in zip(match.levels, wins, strict=True)
        ],
    }
    return result | {"turns": turns / match.games} if match.start.seats == 1 else result


def play_game(start: State, levels: Sequence[str], random: Random, solution: bytes | None) -> State:
    state = start
    while state.turn is not None:
        if state.is_chance:
            move = state.chance_move(random)
        else:
            move = bots.choose_move(state, levels[state.turn], random, solution)
        state = state.play(move)[1]
    return state


def _play_batch(match: Match, solution: bytes | None, numbers: range) -> tuple[list[int], int]:
    """Each bot's wins; and in solitaire, which is always won, the turns taken."""
    seats = len(match.levels)
    wins, turns = [0] * seats, 0
    for number in numbers:
        starter = number % seats
        seated = match.levels[starter:] + match.levels[:starter]
        end = play_game(
            match.started_by(starter), seated, Random(f"{match.seed}/{number}"), solution
        )
        assert end.winner is not None
        wins[(starter + end.winner) % seats] += 1
        turns += end.as_json()["turns"][0] if seats == 1 else 0
    return wins, turns
