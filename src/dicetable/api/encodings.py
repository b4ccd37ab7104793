"""Positions and moves as numbers, for `dicetable.pettingzoo`."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from dicetable.games import notation
from dicetable.games.cards.deck import RANKS
from dicetable.games.cards.state import CardsState
from dicetable.games.lumps.dice import ALL_DICE, letters
from dicetable.games.lumps.state import LumpsState


class Encoding(NamedTuple):
    actions: Sequence[str]
    # The move that each action stands for now. A throw that is no action is made unasked.
    open_moves: Callable[[Any], dict[int, str]]
    observe: Callable[[Any, int], list[int]]


_KEEPS = (letters([die for die in ALL_DICE if bits >> die & 1]) for bits in range(256))
_LUMPS = [
    *(notation.written("keep", keep) for keep in _KEEPS),
    "clean-slate",
    "stand",
    "desperation",
]
_LUMPS_NUMBERS = {move: number for number, move in enumerate(_LUMPS)}


def _lumps_moves(state: LumpsState) -> dict[int, str]:
    return {} if state.is_chance else {_LUMPS_NUMBERS[move]: move for move in state.legal_moves()}


def _cards_moves(state: CardsState) -> dict[int, str]:
    """A throw is an action here, since many games hold no choice at all."""
    if state.awaiting == "roll":
        return {0: "roll"}
    return dict(enumerate(state.legal_moves(), start=1)) if state.awaiting == "play" else {}


def _from_seat(seat: int, seats: int) -> list[int]:
    return [*range(seat, seats), *range(seat)]


def _observe_lumps(state: LumpsState, seat: int) -> list[int]:
    order = _from_seat(seat, state.seats)
    return [
        *(value or 0 for value in state.dice),
        *(die in state.kept for die in ALL_DICE),
        state.throws,
        state.slates_left,
        seat,
        *(state.scores[one] for one in order),
        *(one in state.out for one in order),
        *(one in state.desperation_spent for one in order),
    ]


def _observe_cards(state: CardsState, seat: int) -> list[int]:
    hands = (state.hands[one] for one in _from_seat(seat, state.seats))
    last = state.last
    throw = [*last.dice, (last.roller - seat) % state.seats] if last else [0, 0, 0]
    return [*throw, *(hand.count(rank) for hand in hands for rank in RANKS)]


ENCODINGS = {
    "lumps": Encoding(_LUMPS, _lumps_moves, _observe_lumps),
    "cards": Encoding(("throw", "pair", "total"), _cards_moves, _observe_cards),
}
