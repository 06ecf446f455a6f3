"""What-ifs that need further what-ifs inside them."""

from itertools import islice
from math import inf

from nurikave.deduction.engine import Engine, Supposition
from nurikave.deduction.position import ContradictionError, Position
from nurikave.deduction.what_ifs import suppositions

_RATION = 40_000_000  # rounds for one puzzle, times the cost of a round on it
_DEPTHS = 2, 8, inf  # the what-ifs inside a nested one, on each pass over the board
_PROBING_SHARE = 8  # one part in so many of the ration goes to looking for solutions
_AMBIGUOUS_SHARE = 16  # and only one part in so many is spent on a puzzle that has two


class NestedWhatIfs:
    """Finds the nested what-ifs of one solve, while its ration of work lasts."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._ration = 0
        self._spent = 0  # rounds, before this search
        self._started = 0  # the engine's round at which this search began

    def choose(self, position: Position) -> Supposition | None:
        """The supposition to refute next."""
        engine = self._engine
        if not position.free:
            return None
        self._started = engine.rounds
        if not self._ration:
            self._ration = _RATION // _round_cost(position)
            # This only spares work: the engine notes the values that it sees in a solution.
            until = engine.rounds + self._ration // _PROBING_SHARE
            list(islice(engine.completions(position, until), 2))
        refuted = self._search(position)
        self._spent += engine.rounds - self._started
        return refuted

    def _is_spent(self) -> bool:
        engine = self._engine
        share = _AMBIGUOUS_SHARE if engine.solved_wall & engine.solved_open else 1
        return self._spent + engine.rounds - self._started > self._ration // share

    def _search(self, position: Position) -> Supposition | None:
        trials = self._trials(position)
        for depth in _DEPTHS:
            for supposition, trial in trials:
                if self._is_spent():
                    return None
                if self._may_fail(supposition) and self._breaks(position, trial, depth):
                    return supposition
        return None

    def _may_fail(self, supposition: Supposition) -> bool:
        wall, open_ = supposition
        return not (wall & self._engine.solved_wall or open_ & self._engine.solved_open)

    def _trials(self, position: Position) -> list[tuple[Supposition, Position]]:
        """Where each supposition leads directly; those that lead furthest come first."""
        trials = []
        for supposition in filter(self._may_fail, suppositions(position)):
            if self._is_spent():
                break
            if trial := self._engine.suppose(position, *supposition):
                trials.append((supposition, trial))
        return sorted(trials, key=lambda entry: entry[1].free.bit_count())

    def _breaks(self, position: Position, trial: Position, depth: float) -> bool:
        """Go on with a trial by so many what-ifs: near its own cells, unless there is no limit."""
        engine, grow = self._engine, position.board.grow
        try:
            while depth > 0 and not self._is_spent():
                depth -= 1
                near = grow(grow(position.free ^ trial.free)) if depth < inf else -1
                if not (refuted := engine.first_refuted(trial, within=near, supposing=True)):
                    break
                trial.decide(refuted[1], refuted[0])
                engine.follow(trial)
        except ContradictionError:
            return True
        return False


def _round_cost(position: Position) -> int:
    """Roughly how dear a round is: more on a large board, and more with large clues."""
    cells = position.board.all.bit_count()
    largest = max((clue or cells // 4 for clue in position.clues.values()), default=0)
    return 200 + cells + 30 * min(largest, cells)
