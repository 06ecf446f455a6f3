"""Who judges a puzzle in a cross-check, and which family of proof each belongs to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from nurikave.checking.methods import Method, method_named
from nurikave.errors import InputError
from nurikave.puzzle import KINDS, Kind, Puzzle
from nurikave.studies.arguments import require_names
from nurikave.studies.opinions import DEDUCTION, Opinion, ask_engine, ask_method

# The two encodings state connectivity in different ways. The likeliest to finish come first.
DEFAULT_METHODS = ("sat-lazy", DEDUCTION, "search", "cpsat-tree")
FAMILIES_NEEDED = 2


@dataclass(frozen=True)
class Judge:
    name: str
    method: Method | None  # None for the deduction engine

    @property
    def family(self) -> str | None:
        """None for a user's method with no backend, which may rest on any of the families."""
        if self.method is not None and self.method.backend:
            return "encodings"
        return self.name if self.method is None or self.name == "search" else None

    def takes(self, kind: Kind) -> bool:
        return self.method is None or kind in self.method.kinds

    def ask(self, puzzle: Puzzle, timeout: float) -> Opinion:
        if self.method is None:
            return ask_engine(puzzle, timeout)
        return ask_method(puzzle, self.method, None, timeout)


ENGINE = Judge(DEDUCTION, None)


def panel_of(methods: Iterable[str] | None) -> tuple[Judge, ...]:
    names = DEFAULT_METHODS if methods is None else require_names("methods", methods)
    return tuple(dict.fromkeys(map(_judge_named, names)))


def families_of(judges: Iterable[Judge]) -> set[str]:
    return {judge.family for judge in judges if judge.family}


def shortfall(panel: Iterable[Judge], kinds: Iterable[Kind] = KINDS) -> str | None:
    """Why these judges can never pass a puzzle of those kinds, if they cannot."""
    able = [judge for judge in panel if any(map(judge.takes, kinds))]
    families = families_of(able)
    if len(families) >= FAMILIES_NEEDED:
        return None
    examples = {"encodings": "sat-lazy", "search": "search", DEDUCTION: DEDUCTION}
    others = [name for family, name in examples.items() if family not in families]
    covered = f"only one ({families.pop()})" if families else "none"
    return (
        f"a pass needs proofs from two families, and the methods given cover {covered}: "
        f"add {' or '.join(others)}"
    )


def _judge_named(name: str) -> Judge:
    if name.lower() == DEDUCTION:
        return ENGINE
    try:
        method = method_named(name)
    except InputError as error:
        raise InputError(f"{error}, {DEDUCTION}") from None
    if method.backend:  # it counts as an encoding, so it must do without the search as a presolve
        method = replace(method, _searches=False)
    return Judge(method.name, method)
