"""The sentence for each step, made from its cells and its facts alone."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from nurikave.board import Cell, cell_name, clue_text
from nurikave.deduction.techniques import TECHNIQUE_NAMED
from nurikave.wording import listing, plural

Cells: TypeAlias = Sequence[Cell]
Facts: TypeAlias = Mapping[str, Any]
Wording: TypeAlias = Callable[[Cells, Cells, Facts], str]  # of the new wall and open cells

_LONGEST_TOLD = 6  # a longer chain is left to the `chain` field
_WORDINGS: dict[str, Wording] = {}


def reason(technique: str, wall: Cells, open_: Cells, facts: Facts) -> str:
    """A technique with no wording of its own is told by its description."""
    if technique not in _WORDINGS:
        return f"{TECHNIQUE_NAMED[technique].description} So {_decided(wall, open_)}."
    return sentence(_WORDINGS[technique](wall, open_, facts))


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def case_reason(wall: Cells, open_: Cells, facts: Facts) -> str:
    """For the cell that a case supposes, and facts like a what-if's."""
    return sentence(_supposing(wall, open_, facts))


def what_breaks(facts: Facts) -> str:
    wording, cells = _FAULTS[facts["fault"]], facts["cells"]
    if not isinstance(wording, str):
        return wording(facts)
    return wording.format(
        clues=_clues(facts["clues"]),
        names=_names(cells),
        first=_first(cells) if cells else "",
        count=plural(len(cells), "cell"),
    )


def _clash(facts: Facts) -> str:
    if not facts["cells"]:
        return "the simpler techniques, followed in another order, end in a contradiction"
    return f"{_first(facts['cells'])} would have to be both wall and open"


def _left_out(facts: Facts) -> str:
    count = facts["cases"]
    rest = "the steps of this case" if count == 1 else f"the {count:,} cases within this one"
    cut = f"the proof is cut after {plural(facts['most_links'], 'step')}"
    return f"a contradiction follows, but {cut}, and {rest} are left out"


def _no_clue(facts: Facts) -> str:
    return f"no clue can take in {_stray(facts['cells'])}{_hindrances(facts)}"


def _need(facts: Facts) -> str:
    clue = _clues(facts["clues"])
    if duty := _duty(facts):
        return f"only {clue} can reach {duty}, and it has no shape left that does"
    return f"{clue} has no shape left that keeps clear of the open cells that it cannot hold"


_FAULTS: dict[str, str | Callable[[Facts], str]] = {
    "clash": _clash,
    "cases": "{first} can be neither wall nor open, since each case ends in a contradiction",
    "left-out": _left_out,
    "ring": "only {clues} can reach {first}, and every way there closes a ring of open cells, "
    "through corners or the edge, that cuts the wall in two",
    "pool": "{names} make a 2×2 block of wall",
    "split-wall": "the wall at {first} is cut off from the rest",
    "no-clue": _no_clue,
    "two-clues": "{clues} are in one island",
    "too-large": "the island of {clues} is too large, at {count}",
    "no-room": "{clues} has too little room",
    "no-shape": _need,
    "too-much-land": "the clues add up to more cells than the board has",
    "too-much-wall": "the wall has more cells than the clues leave for it",
    "too-little-wall": "the wall is closed in with fewer cells than the clues leave for it",
    "sees-too-much": "{clues} sees too much: {count}",
    "sees-too-little": "{clues} can see only {count}",
    "checkerboard": "{names} make a checkerboard",
    "sealed-wall": "the wall at {first} is cut off from the edge",
    "split-cave": "{first} is cut off from the rest of the cave",
    "no-cave": "no cell is open",
}


def _words_for(*techniques: str) -> Callable[[Wording], Wording]:
    def register(wording: Wording) -> Wording:
        _WORDINGS.update(dict.fromkeys(techniques, wording))
        return wording

    return register


@_words_for("island-complete")
def _island_complete(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"the island of {_clue(facts)} is complete, so {_decided(wall, open_)}"


@_words_for("between-islands")
def _between_islands(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"{_names(wall)} touches the islands of {_clues(facts['clues'])}, so it is wall"


@_words_for("island-exit")
def _island_exit(wall: Cells, open_: Cells, facts: Facts) -> str:
    if facts["clue"]:
        need = f"the island of {_clue(facts)} must grow"
    else:
        need = f"the open cell {_first(facts['island'])} must join a clue"
    return f"{need}, and its only way is through {_names(open_)}, so that is open"


@_words_for("no-pool")
def _no_pool(wall: Cells, open_: Cells, facts: Facts) -> str:
    block = f"a 2×2 block of wall with {_names(facts['others'])}"
    return f"{_names(open_)} would make {block}, so it is open"


@_words_for("wall-exit")
def _wall_exit(wall: Cells, open_: Cells, facts: Facts) -> str:
    need = f"the wall at {_first(facts['end'])} must join the rest"
    return f"{need}, and its only way is through {_names(wall)}, so that is wall"


@_words_for("out-of-reach")
def _out_of_reach(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"no clue can reach {_names(wall)} with the cells it has to spare, {_so(wall, open_)}"


@_words_for("two-ways")
def _two_ways(wall: Cells, open_: Cells, facts: Facts) -> str:
    ways = f"{_clue(facts)} is completed by one of {_names(facts['exits'])}"
    return f"{ways}, and both touch {_names(wall)}, {_so(wall, open_)}"


@_words_for("wall-pocket")
def _wall_pocket(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"open cells cut {_names(open_)} off from the wall, {_so(wall, open_)}"


@_words_for("island-border")
def _island_border(wall: Cells, open_: Cells, facts: Facts) -> str:
    touch = f"it touches {_names(wall)}, which it cannot take"
    return f"however {_clue(facts)} grows, {touch}, {_so(wall, open_)}"


@_words_for("island-room")
def _island_room(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"{_clue(facts)} has too little room without {_any_one(open_)}, {_so(wall, open_)}"


@_words_for("wall-link")
def _wall_link(wall: Cells, open_: Cells, facts: Facts) -> str:
    parting = f"cut the wall at {_first(facts['behind'])} off from the rest"
    return f"opening {_names(wall)} would {parting}, so it is wall"


@_words_for("way-to-clue")
def _way_to_clue(wall: Cells, open_: Cells, facts: Facts) -> str:
    only = f"only {_clues(facts['clues'])} can reach {_stray(facts['stray'])}"
    return f"{only}, and every way passes through {_names(open_)}, {_so(wall, open_)}"


@_words_for("island-shapes")
def _island_shapes(wall: Cells, open_: Cells, facts: Facts) -> str:
    count = facts["shapes"]
    shapes = {None: "every shape", 1: "the only shape"}.get(count, f"each of the {count} shapes")
    if duty := _duty(facts):
        claim = f"only {_clue(facts)} can reach {duty}, and {shapes} in which it does"
    else:
        claim = f"{shapes} that {_clue(facts)} can take"
    parts = ("covers", open_), ("touches", wall)
    effects = " and ".join(f"{verb} {_names(cells)}" for verb, cells in parts if cells)
    return f"{claim} {effects}, so {_decided(wall, open_)}"


@_words_for("no-shape")
def _no_shape(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"no shape of any island covers {_names(wall)}{_hindrances(facts)}, {_so(wall, open_)}"


@_words_for("blocked-way")
def _blocked_way(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"with {_names(wall)} open, {what_breaks(facts['breaks'])}, so {_decided(wall, open_)}"


@_words_for("wall-count")
def _wall_count(wall: Cells, open_: Cells, facts: Facts) -> str:
    if not facts["wall_size"]:
        return f"the clues add up to the whole board, so {_decided(wall, open_)}"
    count = f"the clues leave {plural(facts['wall_size'], 'cell')} for the wall"
    state = "which must grow and has only one way" if wall else "which has them all"
    return f"{count}, {state}, so {_decided(wall, open_)}"


@_words_for("clue-complete")
def _clue_complete(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"{_clue(facts)} already sees its count, so {_decided(wall, open_)}"


@_words_for("too-much")
def _too_much(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"opening {_any_one(wall)} would show {_clue(facts)} too many cells, {_so(wall, open_)}"


@_words_for("must-see")
def _must_see(wall: Cells, open_: Cells, facts: Facts) -> str:
    short = f"{_clue(facts)} could not see enough"
    return f"{short} with a wall at {_any_one(open_)}, {_so(wall, open_)}"


@_words_for("checkerboard")
def _checkerboard(wall: Cells, open_: Cells, facts: Facts) -> str:
    wrong = f"an open cell at {_names(wall)}" if wall else f"a wall at {_names(open_)}"
    return f"{wrong} would make a checkerboard with {_names(facts['others'])}, {_so(wall, open_)}"


@_words_for("no-way-out")
def _no_way_out(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"open cells cut {_names(open_)} off from the edge, {_so(wall, open_)}"


@_words_for("no-way-in")
def _no_way_in(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"walls cut {_names(wall)} off from the cave, {_so(wall, open_)}"


@_words_for("way-out")
def _way_out(wall: Cells, open_: Cells, facts: Facts) -> str:
    way = f"every way from the wall at {_first(facts['behind'])} to the edge"
    return f"{way} passes through {_names(wall)}, so it is wall"


@_words_for("cave-link")
def _cave_link(wall: Cells, open_: Cells, facts: Facts) -> str:
    way = f"every way from {_first(facts['behind'])} to the rest of the cave"
    return f"{way} passes through {_names(open_)}, so it is open"


@_words_for("what-if", "nested-what-if")
def _what_if(wall: Cells, open_: Cells, facts: Facts) -> str:
    return f"{_supposing(open_, wall, facts)}. So {_decided(wall, open_)}"


@_words_for("contradiction")
def _contradiction(wall: Cells, open_: Cells, facts: Facts) -> str:
    return what_breaks(facts)


def _supposing(wall: Cells, open_: Cells, facts: Facts) -> str:
    forced = facts["forced"]
    if len(forced) > _LONGEST_TOLD:
        then = f"Then {len(forced)} forced steps later, "
    elif forced:
        then = f"Then {'; '.join(_decided(s['wall'], s['open']) for s in forced)}. But then "
    else:
        then = "Then "
    return f"suppose {_decided(wall, open_)}. {then}{what_breaks(facts['breaks'])}"


def _hindrances(facts: Facts) -> str:
    """Why the islands that have a cell in reach cannot cover it, in brackets."""
    each = [
        f"{_clue(island)} is needed to reach {duty}"
        if (duty := _duty(island))
        else f"{_clue(island)} would run into open cells that it cannot hold"
        for island in facts["hindered"]
    ]
    return f" ({'; '.join(each)})" if each else ""


def _stray(cells: Cells) -> str:
    """A clue may have the cells to get to a piece, and too few to hold it."""
    if len(cells) == 1:
        return f"the open cell {_first(cells)}"
    return f"the whole group of {len(cells)} open cells at {_first(cells)}"


def _first(cells: Cells) -> str:
    return cell_name(cells[0])


def _names(cells: Cells) -> str:
    """Such as "R1C1, R1C2 and R2C2"."""
    return listing([cell_name(cell) for cell in cells])


def _any_one(cells: Cells) -> str:
    return f"{'any one of ' if len(cells) > 1 else ''}{_names(cells)}"


def _decided(wall: Cells, open_: Cells) -> str:
    """Such as "R1C1 is wall and R2C2 and R2C3 are open"."""
    return " and ".join(
        f"{_names(cells)} {'are' if len(cells) > 1 else 'is'} {value}"
        for cells, value in ((wall, "wall"), (open_, "open"))
        if cells
    )


def _so(wall: Cells, open_: Cells) -> str:
    """Such as "so they are wall", for cells that were just named."""
    return f"so {'they are' if len(wall or open_) > 1 else 'it is'} {'wall' if wall else 'open'}"


def _clue(facts: Facts) -> str:
    return _clues([facts["clue"]])


def _clues(clues: Sequence[Facts]) -> str:
    """Such as "the 3 at R1C1 and the ? at R2C2"."""
    return listing([f"the {clue_text(c['number'])} at {cell_name(c['cell'])}" for c in clues])


def _duty(facts: Facts) -> str:
    strays = list(map(_stray, facts["strays"]))
    corners = [_first(block) for block in facts["blocks"]]
    blocks = f"the 2×2 block{'s' * (len(corners) > 1)} at {listing(corners)}"
    return listing([*strays, blocks] if corners else strays)
