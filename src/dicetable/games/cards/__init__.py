"""Dice & Cards: two dice, and ten cards to shed."""

from dicetable.games.cards.options import CardsOptions
from dicetable.games.cards.state import CardsState
from dicetable.games.rules import Rules

CARDS = Rules("cards", "Dice & Cards", 2, 20, CardsOptions, CardsState.first)
