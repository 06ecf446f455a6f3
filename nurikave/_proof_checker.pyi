"""The verifier's checker of proofs, compiled from proof_checker/. It is no part of the core."""

from collections.abc import Sequence

class Checker:
    def add_premise(self, clause: Sequence[int], /) -> None:
        """A clause of the formula. All of them come before the proof."""

    def replay(self, lines: bytes, /) -> bool:
        """Whole lines of the proof, in turn. True once one of them is the empty clause.

        Raises ValueError for a line that is malformed or does not follow.
        """
