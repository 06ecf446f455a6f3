"""What the text above a grid says about it."""

import re
from dataclasses import dataclass, field

from nurikave.drawing.text import printable
from nurikave.formats.cells import plain
from nurikave.formats.draft import quoted
from nurikave.formats.kinds import Mention, mention_in
from nurikave.puzzle import KIND_NAMES, Puzzle

_LONGEST_TITLE = 2000
_LONGEST_ID = 900  # so that a label is read whole, even if CSV doubles every character
_LABEL = re.compile(
    rf"[#\s]*(?:(?P<kind>{'|'.join(KIND_NAMES)})[\s,]*|size\W*)?"
    r"\(?(?P<rows>\d{1,9}) ?[x×] ?(?P<cols>\d{1,9})\)?(?(kind)(?:: (?P<id>.+))?)",
    re.IGNORECASE,
)
_FIELD = re.compile(r"\W*(\w+)\s*[:=,;\t]\s*(.+)")
_KIND_FIELDS = ("kind", "genre")
_NAME_FIELDS = ("author", "setter", "by", "from", "to", "cc", "source", "id")
_NUMBERED = re.compile(
    r"\W*(\d+\W*$|(puzzle|problem|grid|board|no|nr|set|level|day|week)\b\W*\d)", re.I
)


@dataclass
class Title:
    """What holds for the next grid alone."""

    line: int | None = None
    size: tuple[int, int] | None = None
    id: str | None = None
    names_kind: bool = False
    sure: bool = False  # it reads like a puzzle's title, and not like a remark


@dataclass
class Heading:
    """A kind holds until another is named; the title only for one grid."""

    mention: Mention = field(default_factory=Mention)
    title: Title = field(default_factory=Title)
    prose_line: int | None = None  # the last line that was neither a comment nor a lead-in

    def note(self, text: str, line: int) -> None:
        """Take in a line that is not part of a grid."""
        text = _unpadded(text[:_LONGEST_TITLE])
        self.title.line = line
        if not (text.startswith(("#", "//", "```")) or text.endswith(":")):
            self.prose_line = line
        if label := _LABEL.fullmatch(text) or _LABEL.fullmatch(plain(text)):
            self.title.size = int(label["rows"]), int(label["cols"])
            self.title.id = label["id"]
            text = label["kind"] or ""
        text = plain(text)
        mention = _mention(text)
        # A word in passing, as in a line of rules, does not outweigh the title above it.
        if mention and not (mention.hinted and self.title.names_kind):
            self.mention = mention
            self.title.names_kind = not mention.hinted
        self.title.sure |= bool(label or self.title.names_kind or _NUMBERED.match(text))

    def take_title(self) -> Title:
        title, self.title = self.title, Title()
        return title


def is_title(text: str) -> bool:
    heading = Heading()
    heading.note(text, 1)
    return heading.title.sure


def label_of(puzzle: Puzzle) -> str:
    """The line above a written grid, from which its kind, size and id read back."""
    label = f"# {puzzle.kind} {puzzle.rows}x{puzzle.cols}"
    id = printable(puzzle.id)[:_LONGEST_ID].rstrip()
    return f"{label}: {id}" if id else label


def _mention(text: str) -> Mention | None:
    named = _FIELD.fullmatch(text)
    name = named[1].lower() if named else None
    if name in _NAME_FIELDS:
        return None
    if named and name in _KIND_FIELDS:
        refusal = f"the kind is given as {quoted(named[2])}, not Nurikabe or Cave"
        return mention_in(named[2]) or Mention(refusal=refusal)
    return mention_in(re.sub(r"https?://\S+", "", text))


def _unpadded(text: str) -> str:
    """A title without the empty cells and quotes that a spreadsheet puts around it."""
    text = text.strip(" \t,;|")
    if len(text) > 1 and text[0] == text[-1] == '"':
        return text[1:-1].replace('""', '"')
    return text
