"""Each game's bots, by level."""

from collections.abc import Callable
from random import Random
from typing import Any

from dicetable.strategy.cards import thumb as cards
from dicetable.strategy.lumps import thumb as lumps

Bot = Callable[[Any, Random], str]

BOTS: dict[str, dict[str, Bot]] = {
    "lumps": {"beginner": lumps.beginner, "casual": lumps.casual},
    "cards": {"beginner": cards.beginner, "casual": cards.casual},
}
