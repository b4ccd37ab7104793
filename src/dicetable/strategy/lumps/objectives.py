"""Each goal's worths in a real position, from a solution or else from estimates."""

from abc import ABC, abstractmethod
from functools import lru_cache

import numpy as np

from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.state import LumpsState
from dicetable.strategy.lumps import estimates, outcome_worths
from dicetable.strategy.lumps.equal_turns import EqualTurns
from dicetable.strategy.lumps.estimates.standings import Standings
from dicetable.strategy.lumps.score_distribution import score_distribution
from dicetable.strategy.lumps.turn.multisets import Array
from dicetable.strategy.lumps.turn.outcomes import Outcomes


class Objective(ABC):
    """A worth is always better when higher; `shown` turns one into the goal's own units."""

    def __init__(self, options: LumpsOptions, table: Array | None) -> None:
        self.options = options
        self.table = table

    @abstractmethod
    def worth(self, state: LumpsState, ends: Outcomes) -> Array:
        """[outcome, 1], for the player to move."""

    @abstractmethod
    def between_turns(self, state: LumpsState) -> list[float]:
        """Every seat's value before this turn's first throw."""

    def shown(self, worth: Array) -> Array:
        return worth

    def during_turn(self, state: LumpsState, shown: float) -> list[float]:
        """Every seat's value, given the mover's."""
        return [shown]

    def turns_to_come(self, state: LumpsState) -> float:
        """Roughly how many turns the player will have after this one."""
        return max(
            0, (self.options.target - max(state.scores)) / score_distribution(self.options).mean - 1
        )


class Points(Objective):
    def worth(self, state: LumpsState, ends: Outcomes) -> Array:
        return outcome_worths.in_points(ends, self.between_turns(state)[0])

    def between_turns(self, state: LumpsState) -> list[float]:
        return [
            score_distribution(self.options).mean if self.table is None else float(self.table[0])
        ]

    def turns_to_come(self, state: LumpsState) -> float:
        return 0


class Solitaire(Objective):
    def __init__(self, options: LumpsOptions, table: Array | None) -> None:
        super().__init__(options, table)
        self._turns = (
            score_distribution(options).short[1, :0:-1].sum(axis=1) if table is None else table
        )

    def worth(self, state: LumpsState, ends: Outcomes) -> Array:
        return outcome_worths.in_solitaire(ends, self._turns, np.array(state.scores))

    def between_turns(self, state: LumpsState) -> list[float]:
        return self.during_turn(state, float(self._turns[state.scores[0]]))

    def shown(self, worth: Array) -> Array:
        return np.maximum(-worth, 1)

    def during_turn(self, state: LumpsState, shown: float) -> list[float]:
        return [state.turns[0] + shown]


class Win(Objective):
    def worth(self, state: LumpsState, ends: Outcomes) -> Array:
        seat = state.turn
        assert seat is not None
        if self.table is not None:
            scores = np.array([state.scores]).T
            if self.options.ending == "first":
                return outcome_worths.in_a_duel(ends, self._duels, scores[seat], scores[1 - seat])
            return EqualTurns.of(self.table, self.options.target).worth(ends, seat, *scores)
        playing, worth = np.delete(np.arange(state.seats), state.out), np.empty(len(ends.points))
        for again in np.unique(ends.again):
            these = ends.again == again
            table = Standings(np.take(state.scores, playing), playing >= seat + (not again))
            worth[these] = estimates.chances(
                score_distribution(self.options),
                self.options.ending,
                table,
                int(playing.searchsorted(seat)),
                state.scores[seat] + ends.points[these],
            )
        return worth[:, None]

    def between_turns(self, state: LumpsState) -> list[float]:
        mover, scores = state.turn, np.array(state.scores)
        assert mover is not None
        if self.table is None:
            return list(_estimated(self.options, state.scores, state.out, mover))
        if self.options.ending == "first":
            chance = self._duels[scores[mover], scores[1 - mover]]
        else:
            chance = EqualTurns.of(self.table, self.options.target).chance(mover, *scores)
        return self.during_turn(state, float(chance))

    def shown(self, worth: Array) -> Array:
        return worth.clip(0, 1)

    def during_turn(self, state: LumpsState, shown: float) -> list[float]:
        """The others share what is left as they did before the turn."""
        before = self.between_turns(state) if state.seats > 2 else [1.0] * state.seats
        shares = [
            0.0 if seat == state.turn or seat in state.out else chance + 1e-300
            for seat, chance in enumerate(before)
        ]
        total = sum(shares)
        return [
            shown if seat == state.turn else share / total * (1 - shown)
            for seat, share in enumerate(shares)
        ]

    @property
    def _duels(self) -> Array:
        assert self.table is not None
        return self.table.reshape(self.options.target, -1)


# Cached, as every move of a turn asks for the same estimate.
@lru_cache(maxsize=4)
def _estimated(
    options: LumpsOptions, scores: tuple[int, ...], out: tuple[int, ...], mover: int
) -> tuple[float, ...]:
    playing, chances = np.delete(np.arange(len(scores)), out), np.zeros(len(scores))
    table = Standings(np.take(scores, playing), playing >= mover)
    chances[playing] = estimates.everyones_chances(
        score_distribution(options), options.ending, table
    )
    return tuple(map(float, chances))


OBJECTIVES: dict[str, type[Objective]] = {"points": Points, "solitaire": Solitaire, "win": Win}
