"""Turning a caller's seed or generator into a `Random`."""

from numbers import Integral
from random import Random, SystemRandom
from typing import Protocol, SupportsIndex, cast

from dicetable.refusals.errors import refusal


class NumPyGenerator(Protocol):
    def bytes(self, length: int, /) -> bytes: ...


RandomSource = Random | NumPyGenerator | SupportsIndex | None


def read_random(source: object, moves_made: int) -> Random:
    """A seed is mixed with the move's number, so a loop that reuses it gets fresh dice."""
    if source is None:
        return SystemRandom()
    if isinstance(source, Integral) and not isinstance(source, bool):
        return Random(f"{int(source):x}/{moves_made}" if moves_made else int(source))
    if not isinstance(source, type):
        # NumPy is checked first: its RandomState has a `randint` that omits the upper bound.
        if hasattr(source, "bytes") and hasattr(source, "standard_normal"):
            return Random(source.bytes(16))
        if hasattr(source, "randint"):
            return cast(Random, source)
    raise refusal("not_a_random_source", given=source)
