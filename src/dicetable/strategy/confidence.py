"""How far a share that was counted may be from the truth."""

from math import sqrt

Z_95 = 1.959964


def wilson(share: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays honest near 0 and 1."""
    prior = Z_95**2 / trials
    reach = sqrt(prior * share * (1 - share) + prior**2 / 4)
    low, high = ((share + prior / 2 + side * reach) / (1 + prior) for side in (-1, 1))
    return max(0.0, min(low, share)), min(1.0, max(high, share))
