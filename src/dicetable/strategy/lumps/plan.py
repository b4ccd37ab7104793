"""One turn of one player, played best: what each hold is worth, and how the turn will end."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from itertools import combinations

import numpy as np

from dicetable.games.lumps.dice import FACES
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.state import LumpsState
from dicetable.strategy.lumps.game_solver import best_play
from dicetable.strategy.lumps.turn import multisets
from dicetable.strategy.lumps.turn.multisets import DICE_COUNT, KEY_OF_FACE, Array, Kinds
from dicetable.strategy.lumps.turn.outcomes import outcomes
from dicetable.strategy.lumps.turn.solver import TurnSolver

# Worths that agree this far are equal, and then the keep of most dice is taken.
EQUAL_DECIMALS = 14


class Plan:
    """`standing` is the worth of each outcome, and `desperate` that of a desperation throw."""

    def __init__(self, options: LumpsOptions, standing: Array, desperate: float | None) -> None:
        self.standing = standing[:, 0]
        self.desperate = desperate
        self._options = options
        self._worth = standing if desperate is None else standing.clip(min=desperate)
        self.turn = TurnSolver(options, self._worth)

    @cached_property
    def from_the_start(self) -> float:
        return float(best_play(self._options, self._worth)[0])

    def holding(self, state: LumpsState, left: Kinds, keys: Array) -> Array:
        held = multisets.numbered(DICE_COUNT - len(left), keys)
        if state.throws == 1:
            return self.turn.first_keeps(left, held)
        return self.turn.second_keeps[left].take(held)

    def clean_slate(self, state: LumpsState) -> float:
        turn = self.turn
        return float(
            (turn.after_first_clean_slate if state.throws == 1 else turn.last_throw_of_all)[0]
        )

    def last_dice(self, state: LumpsState, move: str) -> Array:
        """[multiset of eight]: the chance that it is what the turn scores, after this choice."""
        verb, *letters = move.split()
        if verb == "desperation":
            return multisets.chances(FACES)
        if verb == "clean-slate":
            state = replace(state, kept=(), slates_used=state.slates_used + 1)
        else:
            state = replace(state, kept=tuple(sorted(state.kept + state.read_keep(letters))))
        left = tuple(FACES[die] for die in state.free)
        held = KEY_OF_FACE[np.array(state.values(state.kept), np.intp) - 1].sum(keepdims=True)
        if left and not state.is_last_throw_due:
            chances = self._after_second_throw(replace(state, throws=2), left, held)
        else:
            chances = _after_last_throw(left, held, np.ones(1))
        if self.desperate is None or verb == "stand":
            return chances
        is_given_up = self.standing[outcomes(state.options.level).of_multiset] < self.desperate
        afresh: Array = chances @ is_given_up * multisets.chances(FACES)
        return np.asarray(np.where(is_given_up, 0, chances) + afresh)

    def _after_second_throw(self, state: LumpsState, left: Kinds, held: Array) -> Array:
        shown, chances = _throws(left)
        best = np.full(len(chances), -np.inf)
        choice, holding = np.zeros(len(chances), np.intp), np.zeros(len(chances), np.int64)
        rests: defaultdict[Kinds, int] = defaultdict(lambda: len(rests))

        def offer(rest: Kinds, keys: Array, worth: Array) -> None:
            is_better = (worth := worth.round(EQUAL_DECIMALS)) > best
            for into, value in ((best, worth), (choice, rests[rest]), (holding, keys)):
                np.copyto(into, value, where=is_better)

        for size in range(len(left), state.fewest_to_keep - 1, -1):
            for kept in combinations(range(len(left)), size):
                rest = tuple(faces for die, faces in enumerate(left) if die not in kept)
                keys = held + shown[list(kept)].sum(axis=0)
                offer(rest, keys, self.holding(state, rest, keys))
        if state.slates_left:
            offer(FACES, np.zeros(1, np.int64), self.turn.last_throw_of_all)
        ends = (
            _after_last_throw(rest, holding[choice == number], chances[choice == number])
            for rest, number in rests.items()
        )
        return np.asarray(sum(ends))


def _after_last_throw(left: Kinds, held: Array, chances: Array) -> Array:
    size = DICE_COUNT - len(left)
    holds = np.bincount(multisets.numbered(size, held), chances)
    some = np.flatnonzero(holds)
    shares = np.outer(multisets.chances(left), holds[some])
    together = multisets.joined(len(left), size)[:, some]
    return np.bincount(together.ravel(), shares.ravel(), len(multisets.keys(DICE_COUNT)))


def _throws(left: Kinds) -> tuple[Array, Array]:
    """As `different_throws`, which would list all 3.7 million orders of eight dice."""
    if len(left) < DICE_COUNT:
        return multisets.different_throws(left)
    (low, of_low), (high, of_high) = map(multisets.different_throws, (left[:4], left[4:]))
    shown = np.vstack([low.repeat(len(of_high), axis=1), np.tile(high, len(of_low))])
    return shown, np.outer(of_low, of_high).ravel()
