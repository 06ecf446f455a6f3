"""The solver-free search, compiled from core/search."""

from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline

class Search:
    """Lists the solutions that fit some marks. Marks and solutions are one string of all rows."""

    def __init__(
        self, puzzle: Puzzle, marks: str = "", liked: str = "", is_draft: bool = False
    ) -> None:
        """A cell that is wall in `liked` is tried as wall first. In a draft, an island may have no
        clue."""

    def next(self, deadline: Deadline, most_work: int | None = None) -> str | None:
        """None if there are no more, or if all the work so far has passed `most_work`."""

    def remainder(self) -> tuple[str, list[tuple[bytes, bytes, bytes]]] | None:
        """The marks that all further solutions share, and the core, known cells and room of each
        unfinished island, as little-endian bitboards. None once it is finished."""
