"""Rules of thumb for the one choice in Dice & Cards: the pair or the total."""

from random import Random

from dicetable.games.cards import deck
from dicetable.games.cards.state import CardsState, ways_to_throw


def gentle(state: CardsState, random: Random) -> str:
    """With fewer cards than every rival, shed what is easiest to throw again."""
    rivals = (
        hand for seat, hand in enumerate(state.hands) if seat not in (state.turn, *state.away)
    )
    best = casual(state, random)
    if len(state.hands[state.turn or 0]) >= min(map(len, rivals)):
        return best
    return next(move for move in state.legal_moves() if move != best)


def beginner(state: CardsState, random: Random) -> str:
    """Take either."""
    return random.choice(state.legal_moves())


def casual(state: CardsState, random: Random) -> str:
    """Shed what would take longest to throw again."""
    slowest = max(state.choices, key=lambda cards: sum(map(throws_to_wait, cards)))
    return f"play {deck.written(slowest)}"


def throws_to_wait(rank: int) -> float:
    return 36 / ways_to_throw(rank)
