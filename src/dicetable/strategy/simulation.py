"""Bots against each other, through the real rules.

Each game has a random source of its own, made from the seed and its number, so the result does not
depend on how the games are shared out.
"""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from numbers import Integral
from random import Random
from typing import NamedTuple

from dicetable.games.bot_levels import bot_level
from dicetable.games.game import Setup, position_of, replay
from dicetable.games.options import Number
from dicetable.games.registry import find_game
from dicetable.games.rules import Json, State
from dicetable.refusals.errors import refusal
from dicetable.strategy import bots, coach, own_bots
from dicetable.strategy.confidence import wilson
from dicetable.strategy.interfaces import OnProgress, SolveSpec, unwatched
from dicetable.strategy.own_bots import OwnBot
from dicetable.workers import process_pool, resources

MOST_GAMES = 10_000_000
MOST_WORKERS = 32

# Fewer games than this do not repay starting a worker.
_GAMES_PER_WORKER = 20
_MOST_BATCHES = 1000
_SMALLEST_BATCH = 10

_Counted = str | tuple[str, int]


class Match(NamedTuple):
    start: State
    bots: tuple[str | OwnBot, ...]
    games: int
    seed: int

    @classmethod
    def read(
        cls,
        game: str,
        levels: Sequence[str | OwnBot],
        games: int,
        rules: Mapping[str, object] | None,
        seed: int | None,
    ) -> "Match":
        found = find_game(game)
        if not isinstance(levels, list | tuple):
            raise refusal("levels_not_a_list")
        if seed is not None and (isinstance(seed, bool) or not isinstance(seed, Integral)):
            raise refusal("seed_not_a_number", given=seed)
        return cls(
            found.start(found.options.read(rules, len(levels)), len(levels)),
            tuple(one if callable(one) else bot_level(one) for one in levels),
            Number(1, MOST_GAMES).read("games", games),
            secrets.randbelow(10**9) if seed is None else int(seed),
        )

    @property
    def levels(self) -> list[str | None]:
        return [bot if isinstance(bot, str) else None for bot in self.bots]

    @property
    def setup(self) -> Setup:
        names = [f"Bot {place + 1}" for place in range(len(self.bots))]
        return Setup.read(self.start.game, names, self.start.options.as_json(), self.levels, None)

    @property
    def solve_spec(self) -> SolveSpec | None:
        specs = (bots.solve_spec_for(self.start, level) for level in self.levels if level)
        return next(filter(None, specs), None)


def simulate(
    match: Match, solution: bytes | None, progress: OnProgress = unwatched, cores: int | None = None
) -> Json:
    size = max(_SMALLEST_BATCH, match.games // _MOST_BATCHES)
    numbers = range(match.games)
    batches = [numbers[start : start + size] for start in numbers[::size]]
    tally: Counter[_Counted] = Counter()
    pool_size = min(resources.cores(cores), match.games // _GAMES_PER_WORKER, MOST_WORKERS)
    # A lambda or a notebook's function cannot be sent to another process.
    with process_pool.pool(pool_size if all(match.levels) else 1) as starmap:
        played = starmap(_play_batch, [(match, solution, batch) for batch in batches])
        for batch, counted in zip(batches, played, strict=True):
            tally += counted
            progress(batch.stop, match.games)
    result: Json = {
        "games": match.games,
        "seed": match.seed,
        "bots": [
            {
                "level": bot if isinstance(bot, str) else own_bots.name_of(bot),
                "wins": (won := tally["bot", place]),
                "rate": won / match.games,
                "interval": list(wilson(won / match.games, match.games)),
            }
            for place, bot in enumerate(match.bots)
        ],
        "seats": [tally["seat", seat] for seat in range(match.start.seats)],
        "exact": not tally["estimates"],
    }
    return result | {"turns": tally["turns"] / match.games} if match.start.seats == 1 else result


def _play_batch(match: Match, solution: bytes | None, numbers: range) -> Counter[_Counted]:
    """Wins by bot and by seat, estimated choices, and in solitaire the turns taken."""
    seats = len(match.bots)
    tally: Counter[_Counted] = Counter()
    setup = match.setup
    starts = [replay(setup.started_by(bot), ()) for bot in range(seats)]
    for number in numbers:
        starter, random = number % seats, Random(f"{match.seed}/{number}")
        game = starts[starter]
        while (state := position_of(game)).turn is not None:
            if state.is_chance:
                game = game.apply(state.chance_move(random))
            elif not isinstance(bot := match.bots[(starter + state.turn) % seats], str):
                game = own_bots.ask(bot, game)
            elif bots.needs_solver(state.game, bot):
                ranking = coach.evaluator_for(state, solution).rank(state)
                tally["estimates"] += not ranking.exact
                game = game.apply(ranking.listed[0])
            else:
                game = game.apply(bots.choose_move(state, bot, random))
        assert state.winner is not None
        tally.update([("bot", (starter + state.winner) % seats), ("seat", state.winner)])
        tally["turns"] += state.solitaire_turns or 0
    return tally
