"""Whatever a caller has for chance, as a `Random`."""

from numbers import Integral
from random import Random, SystemRandom
from typing import Protocol, SupportsIndex, cast

from dicetable.refusals.errors import refusal


class NumPyGenerator(Protocol):
    def bytes(self, length: int, /) -> bytes: ...


RandomSource = Random | NumPyGenerator | SupportsIndex | None


def read_random(source: object, moves_made: int) -> Random:
    """A seed is mixed with the move, or a loop that passes it would throw the same dice forever."""
    if source is None:
        return SystemRandom()
    if isinstance(source, Integral) and not isinstance(source, bool):
        return Random(f"{int(source):x}/{moves_made}" if moves_made else int(source))
    if not isinstance(source, type):
        # Before `randint`, which in NumPy's older generator never gives its upper bound.
        if hasattr(source, "bytes") and hasattr(source, "standard_normal"):
            return Random(source.bytes(16))
        if hasattr(source, "randint"):
            return cast(Random, source)
    raise refusal("not_a_random_source", given=source)
