"""Who checks a puzzle in a cross-check, and which family of proof each belongs to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from nurikave.arguments import require_names
from nurikave.backends.solvers import Solver
from nurikave.errors import InputError
from nurikave.kinds import KINDS, Kind
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Limits
from nurikave.solving.methods import Method, with_options, with_solvers
from nurikave.solving.presets import method_named
from nurikave.studies.answers import DEDUCTION, Answer, ask_engine, ask_method

# The two encodings state connectivity in different ways. The likeliest to finish come first.
DEFAULT_METHODS = ("lcg", "sat-lazy", DEDUCTION, "search", "cpsat-tree")
FAMILIES_NEEDED = 2


@dataclass(frozen=True)
class Checker:
    name: str
    method: Method | None  # None for the deduction engine
    solver: Solver | None = None

    @property
    def family(self) -> str | None:
        """None for a user's method that has no backend and names no family."""
        return self.method.family if self.method else DEDUCTION

    def takes(self, kind: Kind) -> bool:
        return self.method is None or kind in self.method.kinds

    def ask(self, puzzle: Puzzle, timeout: float) -> Answer:
        if self.method is None:
            return ask_engine(puzzle, timeout)
        return ask_method(puzzle, self.method, self.solver, Limits(timeout))


ENGINE = Checker(DEDUCTION, None)


def checkers_named(
    methods: Iterable[str] | None, solvers: Iterable[str] | None = None
) -> tuple[Checker, ...]:
    names = DEFAULT_METHODS if methods is None else require_names("methods", methods)
    checkers = dict.fromkeys(map(_checker_named, names))
    pairs = with_solvers([each.method for each in checkers if each.method], solvers)
    if len(chosen := dict(pairs)) < len(pairs):
        raise InputError("a cross-check takes one SAT solver, and one choice for CP-SAT, at most")
    return tuple(
        replace(each, solver=chosen[each.method]) if each.method else each for each in checkers
    )


def families_of(checkers: Iterable[Checker]) -> set[str]:
    return {checker.family for checker in checkers if checker.family}


def shortfall(checkers: Iterable[Checker], kinds: Iterable[Kind] = KINDS) -> str | None:
    """Why these checkers can never pass a puzzle of those kinds, if they cannot."""
    able = [checker for checker in checkers if any(map(checker.takes, kinds))]
    families = families_of(able)
    if len(families) >= FAMILIES_NEEDED:
        return None
    examples = {"encodings": "sat-lazy", "search": "search", "lcg": "lcg", DEDUCTION: DEDUCTION}
    others = [name for family, name in examples.items() if family not in families]
    covered = f"only one ({families.pop()})" if families else "none"
    return (
        f"a pass needs proofs from two families, and the methods given cover {covered}: "
        f"add {' or '.join(others)}"
    )


def _checker_named(name: str) -> Checker:
    if name.lower() == DEDUCTION:
        return ENGINE
    method = method_named(name, also=(DEDUCTION,))
    if method.encoding:  # it counts as an encoding, so it must do without the compiled searches
        method = with_options(method, {"presolve": "off"})
    return Checker(method.name, method)
