"""What came closest to an order that was not met, and what to loosen."""

from nurikave._generation import Generator
from nurikave.generation.order import Order
from nurikave.kinds import part_of
from nurikave.wording import plural


def closest(generator: Generator) -> str:
    """To end a sentence with."""
    lack, miss, value, tier = generator.closest
    cells = plural(int(miss), "cell")
    words = {
        "score": f"scored {value:g}",
        "what_ifs": f"had {plural(int(value), 'what-if')}",
        "chain": f"had a chain of {plural(int(value), 'link')}",
        "need": f"was {tier}, and was solved without that technique too",
        "stall": f"was {tier}, but the tier below had to leave {cells} more undecided",
        "tier": f"was {tier}",
        "solving": f"left {cells} undecided at the {tier} tier",
        "layout": f"missed the order's layout by {cells}",
    }
    return f" (the closest {words[lack]})" if lack in words else ""


def advice(order: Order, generator: Generator) -> str:
    lack, is_sized = generator.closest[0], order.level or order.pattern or order.picture
    layout = {
        "allowing more added clues": order.pattern,
        "more ? in the pattern": order.pattern and any(order.pattern.clues.values()),
        "more ? in the picture": order.picture,
        "more numbers": order.numbers,
        "a wider range of clues": order.clues,
        "a wider range for the largest clue": order.largest,
        f"an island share nearer {part_of(order.kind, 'generation').USUAL_SHARE}": (
            order.island_share
        ),
        "a higher limit on islands": order.max_island,
        "no symmetry": order.symmetry,
        "leaving out fewer techniques": order.without and lack != "layout",
    }
    changes = {
        "a wider band of scores": order.score and lack in ("score", "all"),
        "a wider range of what-ifs": order.what_ifs and lack in ("what_ifs", "tier", "all"),
        "longer chains": order.max_chain and lack not in ("score", "layout"),
        "another technique": order.needs and lack in ("need", "all"),
        **({} if lack in ("score", "what_ifs", "chain") else layout),
        "another difficulty": order.difficulty and not order.level and lack != "layout",
        "a larger board": not is_sized and min(order.rows, order.cols) < 5,
        "a smaller board": not is_sized and order.area > 400,
    }
    helpful = [change for change, helps in changes.items() if helps]
    return "try " + " or ".join(helpful or ["a looser order"])
