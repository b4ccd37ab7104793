"""The cards, and dealing them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from dicetable.refusals.errors import refusal

Hand = tuple[int, ...]

RANKS = (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)
SUITS = 4
PLAYERS_PER_DECK = 4

_COURTS = {11: "J", 12: "Q"}
_TYPED = {str(rank): rank for rank in RANKS} | {"j": 11, "jack": 11, "q": 12, "queen": 12}


def copies(seats: int) -> int:
    """How many cards of each rank are in play."""
    return SUITS * -(-seats // PLAYERS_PER_DECK)


def written(cards: Iterable[int]) -> str:
    return " ".join(_COURTS.get(rank, str(rank)) for rank in cards)


def written_deal(hands: Iterable[Hand]) -> str:
    return "deal " + " / ".join(written(hand) for hand in hands)


def read_cards(words: Iterable[str]) -> Hand:
    try:
        return tuple(sorted(_TYPED[word] for word in words))
    except KeyError as unknown:
        raise refusal("not_a_card", given=unknown.args[0], cards=written(RANKS).split()) from None


def read_deal(words: Sequence[str], sizes: Sequence[int]) -> tuple[Hand, ...]:
    seats = len(sizes)
    hands = tuple(read_cards(hand.split()) for hand in " ".join(words).split("/") if words)
    if len(hands) != seats:
        raise refusal("hand_count", needed=seats, given=len(hands))
    for number, (hand, size) in enumerate(zip(hands, sizes, strict=True), start=1):
        if len(hand) != size:
            reason = "hand_size" if len(set(sizes)) == 1 else "hand_size_of_seat"
            raise refusal(reason, needed=size, hand=number, given=len(hand))
    rank, count = Counter(rank for hand in hands for rank in hand).most_common(1)[0]
    if count > copies(seats):
        raise refusal(
            "too_many_copies", players=seats, most=copies(seats), given=count, card=written([rank])
        )
    return hands


def deal(random: Random, sizes: Sequence[int]) -> list[Hand]:
    seats = len(sizes)
    cards = random.sample(RANKS * copies(seats), seats * max(sizes))
    return [tuple(sorted(cards[seat::seats][:size])) for seat, size in enumerate(sizes)]
