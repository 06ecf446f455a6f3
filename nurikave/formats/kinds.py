"""What a title says about the kind of puzzle."""

import re
from typing import NamedTuple

from nurikave.formats.draft import quoted
from nurikave.puzzle import KIND_NAMES, Kind

_NAMES: dict[str, Kind] = KIND_NAMES | {
    "ぬりかべ": "nurikabe",
    "ヌリカベ": "nurikabe",
    "バッグ": "cave",
}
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
        refusal = f"the title says that this is {quoted(other[0])}, not Nurikabe or Cave"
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
