"""Who plays next, who is out, and who has won."""

from typing import NamedTuple

from dicetable.games.lumps.options import LumpsOptions


class Verdict(NamedTuple):
    turn: int | None
    out: tuple[int, ...]
    winner: int | None = None
    # The seats whose shared score kept the round from deciding anything.
    tied: tuple[int, ...] = ()


def wins_at_once(
    options: LumpsOptions, scores: tuple[int, ...], seat: int, away: tuple[int, ...] = ()
) -> bool:
    is_alone = len(scores) - len(away) == 1
    return scores[seat] >= options.target and (options.ending == "first" or is_alone)


def after_turn(
    options: LumpsOptions,
    scores: tuple[int, ...],
    out: tuple[int, ...],
    seat: int,
    away: tuple[int, ...] = (),
) -> Verdict:
    """What follows once `seat` has finished a turn."""
    if wins_at_once(options, scores, seat, away):
        return Verdict(None, out, seat)
    return passed_on(options, scores, out, seat, away)


def passed_on(
    options: LumpsOptions,
    scores: tuple[int, ...],
    out: tuple[int, ...],
    seat: int,
    away: tuple[int, ...],
) -> Verdict:
    """What follows once the dice leave `seat`: the next seat's turn, or the end of the round."""
    for later in range(seat + 1, len(scores)):
        if later not in out and later not in away:
            return Verdict(later, out)
    playing = [one for one in range(len(scores)) if one not in out and one not in away]
    return _after_round(options, scores, out, playing)


def _after_round(
    options: LumpsOptions, scores: tuple[int, ...], out: tuple[int, ...], playing: list[int]
) -> Verdict:
    best = max(scores[seat] for seat in playing)
    if best < options.target:
        return Verdict(playing[0], out)

    if options.ending == "equal_turns":
        highest = _seats_with(best, scores, playing)
        if len(highest) > 1:
            return Verdict(playing[0], out, tied=highest)
        return Verdict(None, out, highest[0])

    lowest = _seats_with(min(scores[seat] for seat in playing), scores, playing)
    if len(lowest) > 1:
        return Verdict(playing[0], out, tied=lowest)
    out += lowest
    playing.remove(lowest[0])
    return Verdict(None, out, playing[0]) if len(playing) == 1 else Verdict(playing[0], out)


def _seats_with(points: int, scores: tuple[int, ...], playing: list[int]) -> tuple[int, ...]:
    return tuple(seat for seat in playing if scores[seat] == points)
