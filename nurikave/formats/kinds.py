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
    text = title.lower()
    if variant := _VARIANT.search(text):
        return Mention(refusal=f"the title names a variant with other rules, {quoted(variant[0])}")
    matches = list(_KIND.finditer(text))
    named = {_NAMES[match[1]] for match in matches if _is_label(match)}
    hinted = {_NAMES[match[1]] for match in matches if match[1] != "bag"}
    kinds = named | hinted
    if other := _OTHER.search(text):
        refusal = f"the title says that this is {quoted(other[0])}, not Nurikabe or Cave"
        return Mention() if kinds else Mention(refusal=refusal)
    if len(kinds) == 1:
        return Mention(kinds.pop(), hinted=not named)
    return Mention() if kinds else None


def _is_label(match: re.Match[str]) -> bool:
    """Whether the word names the genre: cave and bag are ordinary words too."""
    before = match.string[max(0, match.start() - 20) : match.start()].rstrip()
    after = match.string[match.end() : match.end() + 20]
    if match[1] not in ("cave", "corral", "bag") or re.match(r"\W*(puzzle|no\b|nr\b|\d)", after):
        return True
    opens = not before[-1:].isalpha() or re.search(r"(easy|medium|hard|expert|\bdaily)$", before)
    return bool(opens) and not re.match(" [a-z]", after.replace(" by ", "").replace(" for ", ""))
