"""Steps: moves put into words, in the user's orientation."""

from dataclasses import dataclass, field
from textwrap import indent
from typing import Any

from nurikave.deduction.chains import needed_chain
from nurikave.deduction.engine import Engine
from nurikave.deduction.position import Argument, ContradictionError, Position
from nurikave.deduction.solving import Move
from nurikave.deduction.techniques import FAULT_WORDS
from nurikave.deduction.view import View, sentence
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.puzzle import Cell, Shading

_LONGEST_TOLD = 6  # a longer chain is left to the `chain` field
_UNTOLD_FAULT = "the simpler techniques, followed all at once, end in a contradiction"


@dataclass(frozen=True)
class Step:
    """One deduction: the cells that it makes `wall` and `open`, and the `support` it rests on.

    A what-if's `chain` holds the steps from the opposite value to a contradiction, and last a
    step that decides nothing and says what breaks, whose technique is ``contradiction``.
    """

    technique: str
    tier: str
    wall: tuple[Cell, ...]
    open: tuple[Cell, ...]
    support: tuple[Cell, ...]
    reason: str
    chain: tuple["Step", ...]
    _view: View = field(repr=False, compare=False)
    _after: tuple[int, int] = field(repr=False, compare=False)  # wall and undecided cells

    def to_json(self) -> dict[str, Any]:
        return {
            "technique": self.technique,
            "tier": self.tier,
            "wall": list(map(list, self.wall)),
            "open": list(map(list, self.open)),
            "support": list(map(list, self.support)),
            "reason": self.reason,
            "chain": [step.to_json() for step in self.chain],
        }

    def __str__(self) -> str:
        links = (indent(str(link), " " * 8) for link in self.chain if len(self.chain) > 1)
        return "\n".join([f"[{self.technique}] {self.reason}", *links])

    def _repr_svg_(self) -> str:
        return draw_panels([step_panel(self)], self.reason)


def step_panel(step: Step) -> Panel:
    """The board just after a step."""
    return Panel(step._view.puzzle, marks_after(step), step.wall + step.open, step.support, True)


def marks_after(step: Step) -> Shading:
    return step._view.marks(*step._after)


class Narrator:
    """Makes steps of the moves of one solve. It has an engine of its own, so that telling a
    what-if cannot change what the solve goes on to choose."""

    def __init__(self, view: View, engine: Engine) -> None:
        self._view = view
        self._engine = engine

    def step(self, position: Position, move: Move) -> Step:
        """The step for a move that is about to be made."""
        technique, view = move.technique, self._view
        decided = move.wall | move.open
        chain: tuple[Step, ...] = ()
        if technique.tell:
            support, clause = technique.tell(position, (move.wall, move.open, move.subject), view)
            reason, resting_on = sentence(clause), view.cells(support & ~decided)
        else:
            chain, reason = self._what_if(position, move)
            known = set(view.cells(position.wall | position.open))
            resting_on = tuple(sorted(known & {cell for link in chain for cell in link.support}))
        after = position.wall | move.wall, position.free ^ decided
        cells = view.cells(move.wall), view.cells(move.open)
        return Step(technique.name, technique.tier, *cells, resting_on, reason, chain, view, after)

    def fault(self, position: Position, fault: ContradictionError) -> Argument:
        name, cells = fault.args
        return FAULT_WORDS[self._view.puzzle.kind](position, name, cells, self._view)

    def _what_if(self, position: Position, move: Move) -> tuple[tuple[Step, ...], str]:
        view = self._view
        supposed = move._replace(wall=move.open, open=move.wall)
        moves, end, fault = needed_chain(self._engine, position, supposed)
        if fault:
            support, breaks = self.fault(end, fault)
        else:  # findings can clash when taken at once, yet hide one another when taken in turn
            moves, end, support, breaks = [], position, 0, _UNTOLD_FAULT
        steps = [self.step(*entry) for entry in moves]
        tier, after = move.technique.tier, (end.wall, end.free)
        last = Step(
            "contradiction", tier, (), (), view.cells(support), sentence(breaks), (), view, after
        )
        if len(moves) > _LONGEST_TOLD:
            then = f"Then {len(moves)} forced steps later, "
        elif moves:
            then = f"Then {'; '.join(view.decided(m.wall, m.open) for _, m in moves)}. But then "
        else:
            then = "Then "
        suppose = f"Suppose {view.decided(supposed.wall, supposed.open)}."
        return (*steps, last), f"{suppose} {then}{breaks}. So {view.decided(move.wall, move.open)}."
