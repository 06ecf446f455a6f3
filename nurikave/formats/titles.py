"""What free text says about a puzzle: its kind, its size and its id.

A title states the kind if it is little else, as "Corral no. 7" is. Beside any other word, a kind's
name may be part of a name ("Crystal Cave") or of a variant's, so it is only mentioned.
"""

import re
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import NamedTuple

from nurikave.formats.cells import plain
from nurikave.formats.parsed import Genre, Size
from nurikave.kinds import JAPANESE_NAMES, KIND_NAMES, KINDS, Kind
from nurikave.puzzle import Puzzle
from nurikave.wording import printable, public_name

_LONGEST_TITLE = 2000
_LONGEST_ID = 900  # so that a label is read whole, even if CSV doubles every character
_NAMES = KIND_NAMES | JAPANESE_NAMES
_OURS = f"(?:{'|'.join(_NAMES)})s?"
# Genres that are also numbers on an empty grid, or that share a page with ours.
_OTHERS = (
    "sudoku|kakuro|slitherlink|fillomino|shikaku|hitori|kuromasu|kurodoko|kurotto|tapa|akari|"
    "hashi|hashiwokakero|heyawake|masyu|numberlink|yajilin|minesweeper|nonogram|mochikoro|"
    "mochinyoro|nuribou|nurimisaki|nurimaze|norinuri|canal view|tasquare|futoshiki|hidato|"
    "数独|スリザーリンク|フィルオミノ|四角に切れ|ひとりにしてくれ|黒どこ|へやわけ|ぬりみさき"
)
_CHANGES = (
    r"(?:variants?|variations?|hex|hexa|hexagonal|triangular|toroidal|torus|cylindrical|3d|cipher|"
    r"coded|cryptic|liar|knapp daneben|pairs?|twins?|products?|multiplicative|sums?|dominoes|"
    r"(?:do|tetro|pento)minos?|lines?|inside|outside|diagonal|loop|path|snake|knight|"
    rf"disconnected|double|regional|irregular|sweeper|skyscrapers?|変種|{_OTHERS})(?! of\b)"
)
_PLAIN = (
    r"special|of the \w+|\d+(?:st|nd|rd|th|x\d+)?|[a-z]|puzzles?|problems?|grid|"
    r"board|no|nr|number|set|level|page|part|round|sheet|example|sample|test|draft|title|kind|"
    r"genre|type|size|rules|apply|standard|classic|normal|plain|regular|very|easy|medium|hard|"
    r"expert|beginners?|tricky|difficult|small|large|big|giant|mini|daily|weekly|week|new|my|an|"
    r"first|second|third|one|two|three|four|five|[a-z]{0,6}day|january|february|march|april|may|"
    r"june|july|august|september|october|november|december|[第問例題初中上級その]+"
)
_WHOLE = "(?<![a-z])(?:{})(?![a-z])".format  # not \b, since Japanese has no spaces
_KIND = re.compile(_WHOLE(f"({'|'.join(_NAMES)})s?"))
_OTHER, _CHANGE = re.compile(_WHOLE(_OTHERS)), re.compile(_WHOLE(_CHANGES))
_PLAIN_WORD = re.compile(_WHOLE(_PLAIN))
_VARIANT = re.compile(
    _WHOLE(rf"{_CHANGES}[ -]{_OURS}|{_OURS}[ -]{_CHANGES}|(?<!not a )varia(nt|tion)|in (a )?line")
)
_NO_VARIANT = re.compile(
    rf"(no|none|false|default|classic|standard|normal|plain|regular|vanilla|original)? ?({_OURS})?"
)
_CREDIT = re.compile(r"\b(by|for|from) [^:(\[]*|not a variant")
_PARTS = re.compile(r"[:,;|.!()\[\]]|\s-+\s")
_SIZE = re.compile(rf"[#\s]*(?:size\W*|{_OURS}[\s,]*)?\(?(\d+) ?[x×] ?(\d+)\)?")
_LABEL = re.compile(rf"# ({'|'.join(KINDS)}) (\d{{1,9}})x(\d{{1,9}})(?:: (.+))?")
_SIZE_COMMENT = re.compile(r"#+ *(\d+)[ ,]+(\d+)")
_SIDE = re.compile(r"\W*(?:(rows|height)|cols|columns|width)\W+(\d+)\W*")
_NAME_FIELD = re.compile(r"\W*(author|setter|by|from|to|cc|source|book|id|url)\b")
_KIND_FIELD = re.compile(r"\W*(kind|genre|variant)\s*[:=,;\t]\s*(.+)")
_NUMBERED = re.compile(r"\W*(\d+\W*$|(puzzle|problem|grid|board|no|nr|set|level|day|week)\b\W*\d)")


def genre_in(title: str) -> Genre:
    whole = re.sub(r"https?://\S+", "", plain(title[:_LONGEST_TITLE]).lower().replace("_", " "))
    kinds = frozenset(_NAMES[name] for name in _KIND.findall(whole))
    text = _CREDIT.sub("", whole)
    parts = _PARTS.split(text)
    if not kinds:
        alone = (part for part in parts if len(_words(_OTHER.sub("", part))) < 2)
        return Genre(frozenset(_OTHER.findall(",".join(alone))))
    brackets = " ".join(re.findall(r"[(\[][^)\]]*", text))
    is_all_changes = _CHANGE.search(text) and not _words(_CHANGE.sub("", text))
    if is_all_changes or _VARIANT.search(text) or _CHANGE.search(brackets):
        return Genre(variant=title.strip())
    own = next((part for part in parts if _KIND.search(part) and not _words(part)), None)
    # After a number comes the puzzle's name. Elsewhere a few other words may be a variant's.
    has_name = any(0 < len(_words(part)) < 4 for part in parts) and not re.search(r"\d", own or "")
    if own and len(kinds) == 1 and not (has_name or _words(brackets)):
        return Genre(stated=kinds)
    return Genre(mentioned=kinds)


def genre_of_variant(name: str) -> Genre:
    """Of a field that names the variant, if only to say that there is none."""
    return genre_in(name) if _NO_VARIANT.fullmatch(name.strip().lower()) else Genre(variant=name)


def label_of(puzzle: Puzzle) -> str:
    """The line above a written grid, from which its kind, size and id read back."""
    label = f"# {puzzle.kind} {puzzle.rows}x{puzzle.cols}"
    id = printable(public_name(puzzle.id))[:_LONGEST_ID].rstrip()
    return f"{label}: {id}" if id else label


class Title(NamedTuple):
    """What the lines above a puzzle say."""

    line: int | None = None  # the last of them
    genre: Genre = Genre()
    size: Size | None = None
    kind: Kind | None = None  # of a label, as `label_of` writes it
    id: str | None = None
    is_sure: bool = False  # it reads like a puzzle's title, and not like a remark


@dataclass
class Heading:
    """The text since the last puzzle. A genre holds until a title names another."""

    genre: Genre = field(default_factory=Genre)
    lines: list[tuple[int, str]] = field(default_factory=list)

    def take_title(self) -> Title:
        title, self.lines = title_of(self.lines), []
        stated, mentioned, variant = title.genre
        if stated or variant or mentioned - self.genre.stated:
            self.genre = title.genre
        return title._replace(genre=self.genre)


def title_of(lines: list[tuple[int, str]]) -> Title:
    title, genres, sides = Title(), [Genre()], {}
    for number, line in lines:
        title, text = title._replace(line=number), _unpadded(line[:_LONGEST_TITLE])
        if label := _LABEL.fullmatch(text):
            size, kind = (int(label[2]), int(label[3])), KIND_NAMES[label[1]]
            title, text = title._replace(size=size, kind=kind, id=label[4]), kind
        if (genre := _genre_of_line(text)).stated & set(KINDS):  # it may be in a book of Sudoku
            genres = [each._replace(stated=each.stated & set(KINDS)) for each in genres]
        genres.append(genre)
        text = plain(text).lower()
        if stated := _SIZE.fullmatch(text) or _SIZE_COMMENT.fullmatch(text):
            title = title._replace(size=(int(stated[1]), int(stated[2])))
        elif side := _SIDE.fullmatch(text):
            sides[bool(side[1])] = int(side[2])
            title = title._replace(size=(sides[True], sides[False]) if len(sides) == 2 else None)
        is_sure = title.size or genres[-1].stated or genres[-1].variant or _NUMBERED.match(text)
        title = title._replace(is_sure=title.is_sure or bool(is_sure))
    return title._replace(genre=reduce(or_, genres))


def _genre_of_line(line: str) -> Genre:
    text = plain(line).lower()
    if named := _KIND_FIELD.fullmatch(text):
        genre = genre_of_variant(named[2]) if named[1] == "variant" else genre_in(named[2])
        return genre if any(genre) or named[1] == "variant" else Genre(frozenset([named[2]]))
    return Genre() if _NAME_FIELD.match(text) else genre_in(line)


def _words(text: str) -> list[str]:
    """Those that are neither a kind nor what any title may have beside one."""
    return re.findall(r"[^\W\d_]+", _PLAIN_WORD.sub(" ", _KIND.sub(" ", text)))


def _unpadded(text: str) -> str:
    """A title without the empty cells and quotes that a spreadsheet puts around it."""
    text = text.strip(" \t,;|")
    if len(text) > 1 and text[0] == text[-1] == '"':
        return text[1:-1].replace('""', '"')
    return text
