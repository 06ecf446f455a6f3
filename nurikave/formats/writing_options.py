"""What a user may choose about a booklet, a sheet or a link."""

from dataclasses import dataclass

from nurikave.arguments import is_whole
from nurikave.errors import InputError
from nurikave.runtime.deadline import DEFAULT_TIMEOUT

PAPERS = {"a4": (595.28, 841.89), "a5": (419.53, 595.28), "letter": (612.0, 792.0)}  # points
MOST_PER_PAGE = 48


@dataclass(frozen=True, kw_only=True)
class Options:
    """The keywords of `write`, which tells what each means."""

    title: str | None = None
    paper: str | None = None
    per_page: int | None = None
    no_solutions: bool = False
    no_grades: bool = False
    drafts: bool = False
    sort: str | None = None
    timeout: float = DEFAULT_TIMEOUT
    jobs: int | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.title, str | None):
            raise InputError(f"a title is text, not {type(self.title).__name__}")
        if self.paper is not None and str(self.paper).lower() not in PAPERS:
            raise InputError(f"unknown paper {self.paper!r}: use {', '.join(PAPERS)}")
        count = self.per_page
        if count is not None and not (is_whole(count) and 1 <= count <= MOST_PER_PAGE):
            raise InputError(f"a page holds 1 to {MOST_PER_PAGE} puzzles, not {count!r}")
        if self.sort is not None and str(self.sort).lower() != "difficulty":
            raise InputError(f"puzzles are sorted by 'difficulty', not by {self.sort!r}")

    @property
    def page_size(self) -> tuple[float, float]:
        return PAPERS[str(self.paper or "a4").lower()]
