"""Clauses from a user's function, made fit for a solver."""

from collections.abc import Callable, Iterable, Set
from typing import Any

from pysat.formula import IDPool

from nurikave.backends.model import FALSE, TRUE, Clause, Model
from nurikave.errors import InputError


def plain(clauses: Any) -> list[Clause]:
    """Solvers take neither NumPy's integers nor, in some cases, an empty clause."""
    return [_clause(clause) for clause in clauses]


def _clause(given: Any) -> Clause:
    if not isinstance(given, Iterable):
        raise InputError(
            f"a clause is a list of literals, not {given!r}: give a list of such lists"
        )
    return list(map(as_literal, given)) or [FALSE]


def as_literal(given: Any) -> int:
    try:
        return int(given)
    except (TypeError, ValueError):
        raise InputError(f"a literal is a number such as wall[cell], not {given!r}") from None


def within(allowed: Set[int], clauses: list[Clause], name: str) -> list[Clause]:
    """A stray number would silently constrain some other part of the model."""
    if stray := {abs(literal) for clause in clauses for literal in clause} - allowed:
        raise InputError(
            f"{name} uses {min(stray)}, which it was neither given nor took from a pool"
        )
    return clauses


def add_users_clauses(
    model: Model, give: Callable[[IDPool], Any], literals: Iterable[int], name: str
) -> set[int]:
    """They are over the literals, and new variables from a pool. Gives all of those variables."""
    pool = IDPool(start_from=model.top + 1)
    clauses = plain(give(pool) or ())
    top = max([model.top, pool.top, *(abs(x) for clause in clauses for x in clause)])
    allowed = {TRUE, *map(abs, literals), *model.new_literals(top - model.top)}
    model.add_clauses(within(allowed, clauses, name))
    return allowed
