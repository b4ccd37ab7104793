"""Scoring Lumps dice outside a game."""

from collections.abc import Iterable, Mapping

from dicetable.games.lumps import scoring
from dicetable.games.lumps.dice import check_possible
from dicetable.games.lumps.options import LumpsOptions
from dicetable.refusals.errors import refusal


def score(values: Iterable[int], rules: Mapping[str, object] | None = None) -> scoring.Score:
    """Score up to eight Lumps dice. Values that the dice cannot show raise IllegalMove."""
    shown = list(values)
    for value in shown:
        if not isinstance(value, int) or isinstance(value, bool):
            raise refusal("value_not_a_number", given=value)
    check_possible(shown)
    return scoring.score(shown, LumpsOptions.read(rules))
