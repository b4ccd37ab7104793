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
from dicetable.strategy.bot_review import BotReview
from dicetable.strategy.confidence import Ratio, wilson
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
    is_reviewed: bool

    @classmethod
    def read(
        cls,
        game: str,
        levels: Sequence[str | OwnBot],
        games: int,
        rules: Mapping[str, object] | None,
        seed: int | None,
        is_reviewed: bool = False,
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
            is_reviewed,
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
        # Reviews and solitaires are measured against the expert.
        levels = ["expert"] if self.is_reviewed or self.start.seats == 1 else self.levels
        specs = (bots.solve_spec_for(self.start, level) for level in levels if level)
        return next(filter(None, specs), None)


class _Results(NamedTuple):
    # Wins by bot and by seat, and estimated choices.
    tally: Counter[_Counted]
    # Of a solitaire.
    turns: Ratio
    reviews: list[BotReview]

    @classmethod
    def empty(cls, match: Match) -> "_Results":
        return cls(Counter(), Ratio(), [BotReview() for _ in match.bots])


def simulate(
    match: Match, solution: bytes | None, progress: OnProgress = unwatched, cores: int | None = None
) -> Json:
    size = max(_SMALLEST_BATCH, match.games // _MOST_BATCHES)
    numbers = range(match.games)
    batches = [numbers[start : start + size] for start in numbers[::size]]
    tally, turns, reviews = _Results.empty(match)
    pool_size = min(resources.cores(cores), match.games // _GAMES_PER_WORKER, MOST_WORKERS)
    # A lambda or a notebook's function cannot be sent to another process.
    with process_pool.pool(pool_size if all(match.levels) else 1) as starmap:
        played = starmap(_play_batch, [(match, solution, batch) for batch in batches])
        for batch, results in zip(batches, played, strict=True):
            tally += results.tally
            turns += results.turns
            for review, more in zip(reviews, results.reviews, strict=True):
                review += more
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
            | (reviews[place].as_json(callable(bot)) if match.is_reviewed else {})
            for place, bot in enumerate(match.bots)
        ],
        "seats": [tally["seat", seat] for seat in range(match.start.seats)],
        "exact": not tally["estimates"],
    }
    if match.start.seats > 1:
        return result
    expert = coach.evaluator_for(match.start, solution).outlook(match.start)
    return result | {
        "turns": turns.value,
        "turns_interval": turns.interval,
        "expert_turns": expert.values[0],
        "exact": result["exact"] and expert.exact,
    }


def _play_batch(match: Match, solution: bytes | None, numbers: range) -> _Results:
    seats, setup = len(match.bots), match.setup
    results = tally, turns, reviews = _Results.empty(match)
    starts = [replay(setup.started_by(bot), ()) for bot in range(seats)]
    for number in numbers:
        starter, random = number % seats, Random(f"{match.seed}/{number}")
        game = starts[starter]
        while (state := position_of(game)).turn is not None:
            place = (starter + state.turn) % seats
            if state.is_chance:
                if not (state.is_mid_throw or state.is_dealing):
                    reviews[place].note_turn()
                game = game.apply(state.chance_move(random))
                continue
            bot = match.bots[place]
            is_expert = isinstance(bot, str) and bots.needs_solver(state.game, bot)
            if is_expert or match.is_reviewed:
                ranking = coach.evaluator_for(state, solution).rank(state)
                tally["estimates"] += not ranking.exact
            if not isinstance(bot, str):
                move = own_bots.ask(bot, game)
            else:
                move = ranking.listed[0] if is_expert else bots.choose_move(state, bot, random)
            if match.is_reviewed:
                reviews[place].note_choice(game, move, ranking)
            game = game.apply(move)
        assert state.winner is not None
        tally.update([("bot", (starter + state.winner) % seats), ("seat", state.winner)])
        turns.add(state.solitaire_turns or 0)
        for review in reviews:
            review.end_game()
    return results
