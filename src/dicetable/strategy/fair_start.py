"""The head start that makes a game of two the most even."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from dicetable.games.bot_levels import bot_level
from dicetable.games.options import Options
from dicetable.games.registry import find_game
from dicetable.games.rules import Json
from dicetable.refusals.errors import refusal
from dicetable.strategy.registry import STRATEGIES


class Pairing(NamedTuple):
    """Seat 0 starts; or, with `either_starts`, each does so half of the time."""

    game: str
    options: Options
    levels: tuple[str, ...]
    either_starts: bool

    @classmethod
    def read(
        cls, game: str, rules: Mapping[str, object] | None, levels: Sequence[str], either: bool
    ) -> "Pairing":
        game_type = find_game(game)
        if len(levels) != 2:
            raise refusal("fair_needs_two", given=len(levels))
        options = game_type.options.read(rules).level
        return cls(game_type.name, options, tuple(map(bot_level, levels)), either)


def propose(pairing: Pairing) -> Json:
    game, options, levels, either_starts = pairing

    @cache
    def chance(lead: int) -> float:
        """Seat 0's, which rises with its lead."""
        head_start, starter = _head_start(lead), STRATEGIES[game].starter_chance
        first = starter(options.with_head_start(head_start), levels)
        if not either_starts:
            return first
        return (first + 1 - starter(options.with_head_start(head_start[::-1]), levels[::-1])) / 2

    limit = getattr(options, options.head_start_below)
    leads = range(1 - limit, limit)
    even = bisect_left(leads, 0.5, key=chance)
    lead = min(leads[max(even - 1, 0) : even + 1], key=lambda one: abs(chance(one) - 0.5))
    return {
        "head_start": _head_start(lead),
        "chances": [chance(lead), 1 - chance(lead)],
        "without": [chance(0), 1 - chance(0)],
    }


def _head_start(lead: int) -> list[int]:
    return [max(lead, 0), max(-lead, 0)]
