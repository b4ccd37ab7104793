"""Personal bests that the pages stored apart from any game, up to house file 1.

Their games may be gone, so the book counts them beside its own.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from dicetable.games.registry import find_game


class OldBest(NamedTuple):
    name: str
    house_rules: Mapping[str, object]
    real_dice: bool
    head_start: int
    turns: int


def read_old_bests(stored: Mapping[str, int]) -> Iterator[OldBest]:
    """Each key is the options and the kind of dice as JSON, a space, and the player's name."""
    for key, turns in stored.items():
        if found := re.fullmatch(r"({[^}]{,500}}) (.+)", key):
            with suppress(ValueError):
                rules = json.loads(found[1])
                is_real = rules.pop("dice", None) == "real"
                options = find_game("lumps").options.read(rules, 1)
                yield OldBest(
                    found[2], options.changed(), is_real, options.head_starts(1)[0], turns
                )
