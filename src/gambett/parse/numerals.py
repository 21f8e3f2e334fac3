"""Roman numerals, as old print sets them."""

from __future__ import annotations

_ROMAN = {"i": 1, "j": 1, "v": 5, "u": 5, "x": 10, "l": 50, "c": 100}


def roman_value(printed: str) -> int | None:
    """None if a letter is no numeral's.

    >>> roman_value("XIV"), roman_value("viij"), roman_value("King")
    (14, 8, None)
    """
    values = [_ROMAN.get(letter, 0) for letter in printed.lower()]
    if not values or not all(values):
        return None
    pairs = zip(values, [*values[1:], 0], strict=True)
    return sum(-value if value < following else value for value, following in pairs)
