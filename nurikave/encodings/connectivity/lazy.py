"""Connectivity by cuts, added as candidates break it: between solves, or during the search."""

from nurikave.backends.model import FALSE, TRUE, Clause, Values
from nurikave.bitboard import indices
from nurikave.encodings.connectivity.region import Region
from nurikave.encodings.encoding import Encoding


def connect_lazily(encoding: Encoding, region: Region) -> None:
    encoding.cutters.append(_Separator(encoding, region).cuts)


def connect_by_propagator(encoding: Encoding, region: Region) -> None:
    separator = _Separator(encoding, region)
    encoding.model.propagate(separator.undecided, separator.partial_cuts)
    encoding.cutters.append(separator.cuts)  # for a region in which nothing is left to decide


class _Separator:
    def __init__(self, encoding: Encoding, region: Region) -> None:
        self._board = encoding.board
        self._region = region
        free = [(i, region.member[i]) for i in indices(region.possible & ~region.certain)]
        self.undecided = {i: literal for i, literal in free if abs(literal) != TRUE}
        self._certain = region.certain | sum(1 << i for i, literal in free if literal == TRUE)
        self._excluded = sum(1 << i for i, literal in free if literal == FALSE)
        self._in_if_true = [(i, literal - 1) for i, literal in free if literal > 0]
        self._in_if_false = [(i, -literal - 1) for i, literal in free if literal < 0]

    def cuts(self, values: Values) -> list[Clause]:
        members = self._region.certain | sum(
            [1 << i for i, position in self._in_if_true if values[position] > 0]
            + [1 << i for i, position in self._in_if_false if values[position] <= 0]
        )
        return self._cuts(members, members)

    def partial_cuts(self, members: int, others: int) -> list[Clause]:
        return self._cuts(
            self._certain | members, self._region.possible & ~(self._excluded | others)
        )

    def _cuts(self, members: int, passable: int) -> list[Clause]:
        """One for each piece of the passable cells that holds members and is cut off."""
        board, roots = self._board, self._region.roots
        main = board.flood(roots, passable) if roots else 0
        strays, left = [], members & passable & ~main
        while left:
            strays.append(board.flood(left & -left, passable))
            left &= ~strays[-1]
        if strays and not roots:
            *strays, main = sorted(strays, key=int.bit_count)
        return [self._cut(stray, main, members) for stray in strays]

    def _cut(self, stray: int, main: int, members: int) -> Clause:
        """Some cell of a minimal fence between the stray piece and the main one is a member."""
        board, region, member = self._board, self._region, self._region.member
        fence = board.fence(stray, region.roots or main, region.possible)
        inside = board.flood(stray, region.possible & ~fence)
        clause = [member[index] for index in indices(fence)]
        # The fence must be crossed only if there are members on both of its sides.
        overflows = region.size is not None and region.size > inside.bit_count()
        if not (region.roots or region.certain & ~inside or overflows):
            clause.append(-member[(main & members).bit_length() - 1])
        if not region.certain & inside:
            clause.append(-member[(stray & members).bit_length() - 1])
        return clause or [FALSE]
