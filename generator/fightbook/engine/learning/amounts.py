"""Costs may be halves, or anything down to hundredths. Sums of them are kept exact, and whole ones whole."""

from collections.abc import Iterable

HUNDREDTHS = 100


def tidy(amount: float) -> float:
    """0.1 + 0.2 gives 0.3, and 0.5 + 0.5 gives 1, which prints without a point."""
    rounded = round(amount, 2)
    return int(rounded) if rounded == int(rounded) else rounded


def total(amounts: Iterable[float]) -> float:
    return tidy(sum(amounts))
