"""How far a figure that was counted may be from the truth."""

from dataclasses import dataclass
from math import sqrt
from typing import Self

Z_95 = 1.959964
FEWEST_GAMES = 10


def wilson(share: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays honest near 0 and 1."""
    prior = Z_95**2 / trials
    reach = sqrt(prior * share * (1 - share) + prior**2 / 4)
    low, high = ((share + prior / 2 + side * reach) / (1 + prior) for side in (-1, 1))
    return max(0.0, min(low, share)), min(1.0, max(high, share))


@dataclass
class Ratio:
    """One total over another, such as what was lost over the turns, from independent games."""

    games: int = 0
    top: float = 0
    bottom: float = 0
    top_squares: float = 0
    products: float = 0
    bottom_squares: float = 0

    def add(self, top: float, bottom: float = 1) -> None:
        self += Ratio(1, top, bottom, top * top, top * bottom, bottom * bottom)

    def __iadd__(self, other: "Ratio") -> Self:
        for name, more in vars(other).items():
            vars(self)[name] += more
        return self

    @property
    def value(self) -> float:
        return self.top / self.bottom if self.bottom else 0.0

    @property
    def interval(self) -> list[float] | None:
        """The 95% interval, or none from too few games."""
        if self.games < FEWEST_GAMES or not self.bottom:
            return None
        ratio = self.value
        spread = self.top_squares - 2 * ratio * self.products + ratio**2 * self.bottom_squares
        # Student's t, to first order.
        factor = Z_95 + (Z_95**3 + Z_95) / (4 * (self.games - 1))
        reach = factor * sqrt(max(spread, 0) * self.games / (self.games - 1)) / self.bottom
        return [max(ratio - reach, 0.0), ratio + reach]
