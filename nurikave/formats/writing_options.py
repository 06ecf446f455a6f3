"""What a user may choose about a booklet, a sheet or a link."""

import re
from dataclasses import dataclass

from nurikave.arguments import is_whole
from nurikave.errors import InputError
from nurikave.locales import DEFAULT_LANGUAGE, require_language
from nurikave.runtime.deadline import DEFAULT_TIMEOUT

PAPERS = {"a4": (595.28, 841.89), "a5": (419.53, 595.28), "letter": (612.0, 792.0)}  # points
MOST_PER_PAGE = 48
_POINTS = {"in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}
_PAPER_SIZE = re.compile(r"(\d+(?:\.\d+)?) *[x×] *(\d+(?:\.\d+)?) *(in|cm|mm)")
_SIDES_MM = 100, 1200


@dataclass(frozen=True, kw_only=True)
class Options:
    """The keywords of `write`, which tells what each means."""

    title: str | None = None
    paper: str | None = None
    per_page: int | None = None
    no_solutions: bool = False
    no_grades: bool = False
    drafts: bool = False
    language: str = DEFAULT_LANGUAGE
    sort: str | None = None
    timeout: float = DEFAULT_TIMEOUT
    jobs: int | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.title, str | None):
            raise InputError(f"a title is text, not {type(self.title).__name__}")
        _page_size(self.paper)
        require_language(self.language)
        count = self.per_page
        if count is not None and not (is_whole(count) and 1 <= count <= MOST_PER_PAGE):
            raise InputError(f"a page holds 1 to {MOST_PER_PAGE} puzzles, not {count!r}")
        if self.sort is not None and str(self.sort).lower() != "difficulty":
            raise InputError(f"puzzles are sorted by 'difficulty', not by {self.sort!r}")

    @property
    def page_size(self) -> tuple[float, float]:
        return _page_size(self.paper)


def _page_size(paper: object) -> tuple[float, float]:
    name = "a4" if paper is None else str(paper).strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    if not (size := _PAPER_SIZE.fullmatch(name)):
        choices = f"{', '.join(PAPERS)}, or a width and height such as 6x9in or 148x210mm"
        raise InputError(f"unknown paper {paper!r}: use {choices}")
    width, height = (float(side) * _POINTS[size[3]] for side in (size[1], size[2]))
    least, most = _SIDES_MM
    if not all(least <= round(side / _POINTS["mm"], 6) <= most for side in (width, height)):
        raise InputError(f"each side of the paper is {least} to {most:,} mm, unlike {paper!r}")
    return width, height
