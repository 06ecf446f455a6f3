"""A place in a text that is still arriving."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from nurikave.formats.parsed import MAX_LINES, MAX_TEXT, TOO_MANY_LINES, ReadError
from nurikave.formats.reading_options import ReadingOptions

if TYPE_CHECKING:
    from nurikave.formats.titles import Heading


class Cursor:
    """Reads no further ahead than it must, and forgets what it has passed."""

    def __init__(self, chunks: Iterable[str], options: ReadingOptions) -> None:
        self.options = options
        self._chunks = iter(chunks)
        self.buffer = ""
        self.position = 0
        self.number = 1  # of the current line
        self._passed = 0  # characters of the current puzzle
        self._first_line = 1

    @cached_property
    def heading(self) -> "Heading":
        from nurikave.formats.titles import Heading  # which bare links and records do without

        return Heading()

    def start_puzzle(self) -> None:
        self._passed, self._first_line = 0, self.number

    def require_within_limits(self) -> None:
        if self._passed > MAX_TEXT or self.number - self._first_line > MAX_LINES:
            self.skip_past("\n\n")
            raise ReadError(TOO_MANY_LINES, self._first_line)

    @property
    def waiting(self) -> int:
        """How many characters have arrived and are not passed yet."""
        return len(self.buffer) - self.position

    def fill(self) -> bool:
        """Wait for more text; false at its end."""
        for chunk in self._chunks:
            if chunk:
                self.buffer = self.buffer[self.position :] + chunk
                self.position = 0
                return True
        return False

    def move_to(self, position: int) -> None:
        self.number += self.buffer.count("\n", self.position, position)
        self._passed += position - self.position
        self.position = position

    def peek(self) -> str | None:
        """The rest of the current line, cut just past the limit; None at the end."""
        while (end := self.buffer.find("\n", self.position)) < 0:
            if self.waiting > MAX_TEXT or not self.fill():
                end = len(self.buffer)
                if not self.waiting:
                    return None
                break
        return self.buffer[self.position : min(end, self.position + MAX_TEXT + 1)]

    def take(self) -> str | None:
        """As `peek`, and move to the next line."""
        line = self.peek()
        self.skip_past("\n")
        return line

    def skip_past(self, mark: str) -> None:
        while (found := self.buffer.find(mark, self.position)) < 0:
            self.move_to(max(self.position, len(self.buffer) - len(mark) + 1))
            if not self.fill():
                self.move_to(len(self.buffer))
                return
        self.move_to(found + len(mark))

    def skip(self, pattern: re.Pattern[str]) -> None:
        """Pass what the pattern matches here, for as long as it does."""
        while self.waiting or self.fill():
            match = pattern.match(self.buffer, self.position)
            if not (match and match[0]):
                return
            self.move_to(match.end())
