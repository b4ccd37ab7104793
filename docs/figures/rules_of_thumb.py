"""Ways to play Lumps that a child can follow. Each adds one rule to the one before."""

from random import Random

from dicetable.games import notation
from dicetable.games.lumps import dice
from dicetable.games.lumps.dice import FACES
from dicetable.games.lumps.scoring import BONUS_FROM, longest_run
from dicetable.games.lumps.state import LumpsState

Dice = list[int]


def matches(state: LumpsState, random: Random) -> str:
    """Keep dice that match. Make up the number with any others."""
    return _keep(state, _matching(state), random.sample(state.free, len(state.free)))


def near_six(state: LumpsState, random: Random) -> str:
    """Make up the number with the dice nearest to 6."""
    return _keep(state, _matching(state), _nearest_six_first(state))


def low_matches_go(state: LumpsState, random: Random) -> str:
    """Throw 1s and 2s again, even when they match."""
    return _keep(state, _matching(state, above=2), _nearest_six_first(state))


def runs(state: LumpsState, random: Random) -> str:
    """If you see six numbers in a row, keep one of each instead."""
    values = state.values()
    run = longest_run(set(values))
    if len(run) < BONUS_FROM:
        return low_matches_go(state, random)
    # The first die to show a value is the smallest, which leaves the big ones to be thrown again.
    one_each = [values.index(value) for value in run if value not in state.values(state.kept)]
    return _keep(state, one_each, _nearest_six_first(state))


RULES = [matches, near_six, low_matches_go, runs]


def _matching(state: LumpsState, above: int = 0) -> Dice:
    values = state.values()
    return [die for die in state.free if values.count(values[die]) > 1 and values[die] > above]


def _nearest_six_first(state: LumpsState) -> Dice:
    values = state.values()
    return sorted(state.free, key=lambda die: (abs(values[die] - 6), FACES[die]))


def _keep(state: LumpsState, wanted: Dice, spare: Dice) -> str:
    short = max(0, state.fewest_to_keep - len(wanted))
    chosen = wanted + [die for die in spare if die not in wanted][:short]
    return notation.written("keep", dice.letters(sorted(chosen)))
