"""Connectivity by cuts, added as candidates break it."""

from nurikave.backends.model import Clause, Values
from nurikave.bitboard import indices
from nurikave.encodings.connectivity.layers import connect_by_layers, layers_fit
from nurikave.encodings.connectivity.region import Region, forbid_lone_members
from nurikave.encodings.encoding import Encoding


def connect_lazily(encoding: Encoding, region: Region) -> None:
    if layers_fit(region):
        connect_by_layers(encoding, region)
    else:
        forbid_lone_members(encoding, region)
        encoding.cutters.append(_Separator(encoding, region).cuts)


class _Separator:
    def __init__(self, encoding: Encoding, region: Region) -> None:
        self._board = encoding.board
        self._region = region
        free = [(i, region.member[i]) for i in indices(region.possible & ~region.certain)]
        self._in_if_true = [(i, literal - 1) for i, literal in free if literal > 0]
        self._in_if_false = [(i, -literal - 1) for i, literal in free if literal < 0]

    def cuts(self, values: Values) -> list[Clause]:
        board, region = self._board, self._region
        members = region.certain | sum(
            [1 << i for i, position in self._in_if_true if values[position] > 0]
            + [1 << i for i, position in self._in_if_false if values[position] <= 0]
        )
        if region.roots:
            main = board.flood(region.roots, members)
            strays = list(board.pieces(members ^ main))
        else:
            *strays, main = sorted(board.pieces(members), key=int.bit_count) or [0]
        return [self._cut(stray, main) for stray in strays]

    def _cut(self, stray: int, main: int) -> Clause:
        """Some cell of a minimal fence between the stray piece and the main one is a member."""
        board, region, member = self._board, self._region, self._region.member
        fence = board.border(stray) & region.possible
        outside = board.flood(region.roots or main, region.possible & ~fence)
        fence &= board.grow(outside) | region.roots
        inside = board.flood(stray, region.possible & ~fence)
        clause = [member[index] for index in indices(fence)]
        # The fence must be crossed only if there are members on both of its sides.
        overflows = region.size is not None and region.size > inside.bit_count()
        if not (region.roots or region.certain & ~inside or overflows):
            clause.append(-member[main.bit_length() - 1])
        if not region.certain & inside:
            clause.append(-member[stray.bit_length() - 1])
        return clause
