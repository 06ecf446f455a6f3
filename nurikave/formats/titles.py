"""What the text above a grid says about it: its kind, its size and its id."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from nurikave.formats.cells import plain
from nurikave.formats.parsed import quoted
from nurikave.kinds import ANY_KIND_TITLE, KIND_NAMES, KINDS, Kind
from nurikave.puzzle import Puzzle
from nurikave.wording import printable

_LONGEST_TITLE = 2000
_LONGEST_ID = 900  # so that a label is read whole, even if CSV doubles every character
_LABEL = re.compile(
    rf"[#\s]*(?:(?P<kind>{'|'.join(KIND_NAMES)})[\s,]*|size\W*)?"
    r"\(?(?P<rows>\d{1,9}) ?[x×] ?(?P<cols>\d{1,9})\)?(?(kind)(?:: (?P<id>.+))?)",
    re.IGNORECASE,
)
_SIZE_COMMENT = re.compile(r"#+ *(\d{1,9})[ ,]+(\d{1,9})")
_SIDE = re.compile(r"\W*(?:(rows|height)|cols|columns|width)\W+(\d{1,9})", re.IGNORECASE)
_REMARK = re.compile(r"\W*(info|comments?|notes?|remarks?|source|book|author|url)\b", re.IGNORECASE)
_FIELD = re.compile(r"\W*(\w+)\s*[:=,;\t]\s*(.+)")
_KIND_FIELDS = ("kind", "genre")
_NAME_FIELDS = ("author", "setter", "by", "from", "to", "cc", "source", "id")
_NUMBERED = re.compile(
    r"\W*(\d+\W*$|(puzzle|problem|grid|board|no|nr|set|level|day|week)\b\W*\d)", re.I
)
_NAMES = KIND_NAMES | {name: kind for kind in KINDS for name in kind.japanese_names}
_OURS = "|".join(_NAMES)
# Genres that are also numbers on an empty grid, or that share a page with ours.
_OTHERS = (
    "sudoku|kakuro|slitherlink|fillomino|shikaku|hitori|kuromasu|kurodoko|kurotto|tapa|akari|"
    "hashi|hashiwokakero|heyawake|masyu|numberlink|yajilin|minesweeper|nonogram|mochikoro|"
    "mochinyoro|nuribou|nurimisaki|nurimaze|norinuri|canal view|tasquare|futoshiki|hidato|"
    "数独|スリザーリンク|フィルオミノ|四角に切れ|ひとりにしてくれ|黒どこ|へやわけ|ぬりみさき"
)
_CHANGES = (
    "variant|variation|hex|hexagonal|toroidal|torus|cylindrical|cipher|coded|liar|knapp daneben|"
    f"pairs?|product|domino|pentomino|{_OTHERS}"
)
_LONGEST_TITLE = 500
_START, _END = "(?<![a-z])", "(?![a-z])"
_KIND = re.compile(rf"{_START}({_OURS})s?{_END}")
_OTHER = re.compile(rf"{_START}(?:{_OTHERS}){_END}")
_VARIANT = re.compile(
    rf"{_START}(?:(?:{_CHANGES})[ -](?:{_OURS})|(?:{_OURS})[ :(\[-]{{1,3}}(?:{_CHANGES})){_END}"
    r"(?! of\b)"
)


class Mention(NamedTuple):
    kind: Kind | None = None
    hinted: bool = False  # named in passing, perhaps as an ordinary word
    refusal: str | None = None


def mention_in(title: str) -> Mention | None:
    """None if the title names no genre; a mention without a kind if it names several."""
    text = title[:_LONGEST_TITLE].lower()
    if variant := _VARIANT.search(text):
        return Mention(refusal=f"the title names a variant with other rules, {quoted(variant[0])}")
    kinds = {_NAMES[match[1]] for match in _KIND.finditer(text) if _may_be_genre(match)}
    if other := next(filter(_is_label, _OTHER.finditer(text)), None):
        refusal = f"the title says that this is {quoted(other[0])}, not {ANY_KIND_TITLE}"
        return Mention() if kinds else Mention(refusal=refusal)
    if not kinds:
        return None
    hinted = not any(map(_is_label, _KIND.finditer(text)))
    return Mention(kinds.pop() if len(kinds) == 1 else None, hinted)


def _may_be_genre(match: re.Match[str]) -> bool:
    return match[1] != "bag" or _is_label(match)


def _is_label(match: re.Match[str]) -> bool:
    """Whether the word labels a puzzle, as in "Big Cave", and is not just part of a sentence."""
    before = match.string[: match.start()].rstrip()
    after = match.string[match.end() :]
    if re.match(r"\W*(puzzle|no\b|nr\b|\d)", after) and not after.startswith((".", ",")):
        return True
    if match[0] == "bag":  # the most ordinary word
        return not (before[-1:].isalpha() or re.match(" (?!by |for )[a-z]", after))
    is_short = len(re.findall("[a-z']+", before)) <= 2 and not re.search(r"\b(the|my|a)$", before)
    return (is_short or not before[-1].isalpha()) and not after.startswith(" of ")


@dataclass
class Title:
    """What holds for the next grid alone."""

    line: int | None = None
    size: tuple[int, int] | None = None
    id: str | None = None
    sides: dict[bool, int] = field(default_factory=dict)  # by whether it is the height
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
        elif size := _SIZE_COMMENT.fullmatch(text):
            self.title.size = int(size[1]), int(size[2])
        elif side := _SIDE.fullmatch(text):
            sides = self.title.sides = self.title.sides | {bool(side[1]): int(side[2])}
            self.title.size = (sides[True], sides[False]) if len(sides) == 2 else self.title.size
        text = plain(text)
        mention = _mention(text)
        if self.title.names_kind and _REMARK.match(text) and not _VARIANT.search(text.lower()):
            mention = None  # it may be from a book of Sudoku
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
        refusal = f"the kind is given as {quoted(named[2])}, not {ANY_KIND_TITLE}"
        return mention_in(named[2]) or Mention(refusal=refusal)
    return mention_in(re.sub(r"https?://\S+", "", text))


def _unpadded(text: str) -> str:
    """A title without the empty cells and quotes that a spreadsheet puts around it."""
    text = text.strip(" \t,;|")
    if len(text) > 1 and text[0] == text[-1] == '"':
        return text[1:-1].replace('""', '"')
    return text
