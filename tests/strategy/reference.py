"""A slow, plain solver for either game. It shares nothing with the fast one but the rules.

It walks the real game states, throw by throw and choice by choice, and remembers what it has seen.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import product
from math import prod

from dicetable.games.lumps.dice import FACES


def lumps_turn(worth):
    """Values the rest of a turn. `worth(state)` values the state in which it has been scored."""

    @cache
    def unscored(state):
        if not state.is_chance:
            return max(value(state.play(move)[1]) for move in state.legal_moves())
        faces = [FACES[die] for die in state.free]
        throws = product(*(range(1, most + 1) for most in faces))
        return sum(value(state.play(roll(throw))[1]) for throw in throws) / prod(faces)

    def value(state):
        if state.throws == 0:
            return worth(state)
        if state.is_chance:
            # Which die shows which kept value, and what the others showed, no longer matters.
            kept = dict(zip(state.kept, sorted(state.values(state.kept)), strict=True))
            state = replace(state, dice=tuple(kept.get(die) for die in range(len(FACES))))
        return unscored(state)

    return value


def roll(values):
    return "roll " + " ".join(map(str, values))


def cards_chances(state):
    """Every seat's chance to win, with each choosing what is best for themselves."""
    if state.winner is not None:
        return [float(seat == state.winner) for seat in range(state.seats)]
    if state.is_chance:
        return _by_roller(replace(state, turn=0, last=None, pile=()))[state.turn]
    after = [cards_chances(state.play(move)[1]) for move in state.legal_moves()]
    return max(after, key=lambda chances: chances[state.turn])


@cache
def _by_roller(state):
    seats = range(state.seats)
    used = [[0.0 for _ in seats] for _ in seats]
    passes = [defaultdict(float) for _ in seats]
    for roller, throw in product(seats, product(range(1, 7), repeat=2)):
        after = replace(state, turn=roller).play(roll(throw))[1]
        if after.last.seat is None:
            passes[roller][after.turn] += 1 / 36
        else:
            for seat, chance in enumerate(cards_chances(after)):
                used[roller][seat] += chance / 36

    chances = used
    while sum(map(sum, chances)) < state.seats - 1e-12:
        chances = [
            [
                used[roller][seat] + sum(p * chances[to][seat] for to, p in passes[roller].items())
                for seat in seats
            ]
            for roller in seats
        ]
    return chances
