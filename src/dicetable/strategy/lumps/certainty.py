"""What the rules make certain. Any other chance to win is kept from being exactly 0 or 1."""

import numpy as np

from dicetable.games.lumps import endings
from dicetable.games.lumps.options import LumpsOptions
from dicetable.games.lumps.state import LumpsState
from dicetable.strategy.lumps.turn.multisets import Array
from dicetable.strategy.lumps.turn.outcomes import Outcomes, outcomes

DOUBT = 1e-9


def sure_winner(
    options: LumpsOptions, scores: tuple[int, ...], out: tuple[int, ...], turn: int
) -> int | None:
    """The seat, if any, that has finished its last turn and that no throw can catch."""
    playing = [seat for seat in range(len(scores)) if seat not in out]
    is_knockout = options.ending == "elimination" and len(playing) > 2
    if options.ending == "first" or options.roll_again or is_knockout:
        return None
    most = int(outcomes(options.level).points[-1])
    best = {seat: scores[seat] + most * (seat >= turn) for seat in playing}
    leader = max(playing, key=best.__getitem__)
    is_alone = list(best.values()).count(best[leader]) == 1
    return leader if leader < turn and is_alone and best[leader] >= options.target else None


def verdicts(state: LumpsState, ends: Outcomes) -> Array:
    """[outcome, 1]: 1 where it wins the game, 0 where it loses it, and otherwise a half."""
    seat, options = state.turn, state.options
    assert seat is not None

    def verdict(points: int, again: bool) -> float:
        scores = (*state.scores[:seat], state.scores[seat] + points, *state.scores[seat + 1 :])
        if again and not endings.wins_at_once(options, scores, seat):
            return 0.5
        after = endings.after_turn(options, scores, state.out, seat)
        if after.turn is None or seat in after.out:
            return float(after.winner == seat)
        winner = sure_winner(options, scores, after.out, after.turn)
        return 0.5 if winner is None else float(winner == seat)

    return np.array([list(map(verdict, ends.points.tolist(), ends.again.tolist()))]).T


def is_extreme(chances: Array) -> bool:
    return bool((abs(chances - 0.5) > 0.5 - DOUBT).any())


def doubted(chances: Array, by_verdicts: Array | float = 0.5) -> Array:
    """Keeps chances off 0 and 1, except where `by_verdicts`, from `verdicts`, is certain."""
    is_certain = abs(np.asarray(by_verdicts) - 0.5) > 0.5 - 1e-13
    return np.where(is_certain, np.round(by_verdicts), np.clip(chances, DOUBT, 1 - DOUBT))
