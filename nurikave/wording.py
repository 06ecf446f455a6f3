"""Numbers, lists and users' text within a sentence."""

from collections.abc import Sequence


def printable(text: str) -> str:
    """A user's text with its control characters spelled out, so that it cannot steer a terminal."""
    return "".join(
        char if char.isprintable() or char == "\u3000" else ascii(char)[1:-1] for char in text
    )


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listing(items: Sequence[str], most: int | None = 8) -> str:
    """Such as "a, b and c". A list of more than `most` ends in how many more there are."""
    if most and len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def full_listing(items: Sequence[str]) -> str:
    return listing(items, most=None)
