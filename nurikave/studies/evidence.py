"""What several answers about one puzzle prove together.

A solution can be checked and a "no further solution" cannot, so where two answers clash, the one
with fewer solutions is wrong. There is never a vote.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from nurikave.board import Shading, cell_name, differences
from nurikave.wording import full_listing

_COUNTS = {"none": 0, "unique": 1, "multiple": 2}
_CLAIMED = {"none": "no solution", "unique": "exactly one solution"}


@dataclass
class Evidence:
    solutions: dict[Shading, list[str]] = field(default_factory=dict)  # each with who found it
    _verdicts: dict[str, list[str]] = field(default_factory=dict)  # each with who gave it
    _refutations: list[str] = field(default_factory=list)

    def add(self, witness: str, verdict: str, solutions: Iterable[Shading] = ()) -> None:
        if verdict in _COUNTS:
            _add_once(self._verdicts.setdefault(verdict, []), witness)
        for solution in solutions:
            _add_once(self.solutions.setdefault(solution, []), witness)

    def add_refutation(self, sentence: str) -> None:
        _add_once(self._refutations, sentence if sentence.endswith(".") else f"{sentence}.")

    def test_marks(self, witness: str, marks: Shading) -> None:
        """A sound deduction holds in every solution, even if it stops short of the end."""
        for solution, finders in self.solutions.items():
            if wrong := differences(marks, solution):
                self.add_refutation(
                    f"{witness} decides {cell_name(wrong[0])} against a solution from "
                    f"{full_listing(finders)}"
                )
                return

    @property
    def verdict(self) -> str:
        """The best supported verdict."""
        if self._fewest_solutions > 1:
            return "multiple"
        return next((v for v in self._verdicts if not self.contradicts(v)), "unknown")

    @property
    def witnesses(self) -> list[str]:
        """Who supports that verdict."""
        finders = [name for names in self.solutions.values() for name in names]
        return self._verdicts.get(self.verdict) or list(dict.fromkeys(finders))

    def contradicts(self, verdict: str) -> bool:
        return verdict in _CLAIMED and _COUNTS[verdict] < self._fewest_solutions

    def disagreements(self) -> list[str]:
        """A sentence for each answer that is shown to be wrong."""
        wrong = [
            f"{full_listing(names)} {'finds' if len(names) == 1 else 'find'} {_CLAIMED[verdict]}, "
            f"but {self._counterexample()}."
            for verdict, names in self._verdicts.items()
            if self.contradicts(verdict)
        ]
        return self._refutations + wrong

    def boards(self) -> list[dict[str, Any]]:
        return [{"shading": list(rows), "by": names} for rows, names in self.solutions.items()]

    @property
    def _fewest_solutions(self) -> int:
        return max([len(self.solutions), *(_COUNTS[verdict] for verdict in self._verdicts)])

    def _counterexample(self) -> str:
        shown = "a solution comes" if self._fewest_solutions == 1 else "different solutions come"
        return f"{shown} from {full_listing(self.witnesses)}"


def _add_once(names: list[str], name: str) -> None:
    if name not in names:
        names.append(name)
