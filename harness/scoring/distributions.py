"""Student's t and the sign test. Importing scipy for them would double the time of a short run."""

from functools import cache
from math import exp, lgamma, log, log1p

SIGNIFICANCE = 0.05


def t_tails(t: float, freedom: float) -> float:
    """The chance of a t at least this far from 0."""
    return _beta(freedom / (freedom + t * t), freedom / 2, 0.5)


@cache
def t_critical(freedom: float) -> float:
    """How many standard errors a 95% interval reaches on each side."""
    low, high = 1.0, 20.0
    while high - low > 1e-10:
        middle = (low + high) / 2
        low, high = (middle, high) if t_tails(middle, freedom) > SIGNIFICANCE else (low, middle)
    return high


def sign_tails(wins: float, losses: float) -> float:
    """The chance that a fair coin would be at least this uneven."""
    return (
        1.0 if wins == losses else min(1, 2 * _beta(0.5, max(wins, losses), min(wins, losses) + 1))
    )


def _beta(x: float, a: float, b: float) -> float:
    """The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22)."""
    if not 0 < x < 1:
        return x
    if x > (a + 1) / (a + b + 2):  # the fraction converges on the other side
        return 1 - _beta(1 - x, b, a)
    fraction = 1.0
    for m in range(40 + int(2 * (a + b) ** 0.5), -1, -1):
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        even = (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2))
        fraction = 1 + odd / (1 + even / fraction)
    return exp(lgamma(a + b) - lgamma(a) - lgamma(b) + a * log(x) + b * log1p(-x)) / (a * fraction)
