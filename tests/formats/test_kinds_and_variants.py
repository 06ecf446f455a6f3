"""What states the kind, what only mentions one, and what names a variant."""

import json

import pytest

import nurikave as nk
from tests.formats.examples import LINK, PUZZLE, RECORD, TEXT, entries, penpa_link, refusal

GRID = {"grid": RECORD["grid"]}
PLACES = {
    "text": lambda title: f"{title}\n\n{TEXT}",
    "record": lambda title: GRID | {"title": title},
    "wrapper": lambda title: json.dumps({"name": title, "levels": [GRID | {"name": "first"}]}),
    "Penpa": lambda title: penpa_link(PUZZLE, title=title.replace(",", "%2C")),
}
VARIANTS = [
    "Line Nurikabe",
    "Nurikabe (No 5 in Line)",
    "Nurikabe - no 5 in a line",
    "Inside/Outside Corral",
    "12. Nurikabe: Pairs",
    "Sunday's Product Cave by Al",
    "Nurikabe-Sudoku",
    "A variant of Nurikabe",
]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    "title",
    [
        "CAVE",
        "Corral no. 7",
        "# bag",
        "No. 3 (Bag)",
        "Kind: cave",
        "Monday's Cave",
        "An easy cave puzzle",
        "Cave 12: Line of fire",
        "Cave of the day, by Al",
        "バッグ 第１問",
    ],
)
def test_a_title_that_states_the_kind_must_agree_with_the_flag(title, place):
    source = PLACES[place](title)
    assert nk.parse(source).kind == nk.parse(source, kind="cave").kind == "cave"
    assert "said to be cave, but --kind says nurikabe" in refusal(source)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    "title", ["Crystal Cave", "The Cave", "In the bag", "Cave: Full", "Nurikabe and Cave"]
)
def test_a_word_in_another_title_states_nothing(title, place):
    source = PLACES[place](title)
    assert "nothing says which kind" in refusal(source, kind=None)
    assert [nk.parse(source, kind=kind).kind for kind in ("nurikabe", "cave")] == [
        "nurikabe",
        "cave",
    ]


@pytest.mark.parametrize(
    "title",
    [
        "Nurikabe by Tom Snake",
        "Nurikabe from Sudoku Magazine",
        "Nurikabe, not a variant",
        "Sudoku Xtra 12\nNurikabe 3",
        "Nurikabe\nInspired by a Sudoku",
    ],
)
def test_a_credit_names_no_variant(title):
    assert nk.parse(f"{title}\n{TEXT}") == PUZZLE


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ({"data": {"kind": "cave", "board": TEXT}}, "--kind says nurikabe"),
        ({"meta": {"variant": "pairs"}, "board": TEXT}, "names a variant"),
        ({"data": {"rows": 5, "cols": 5, "board": TEXT}}, "the record says 5×5"),
        ({"cave": [GRID], "nurikabe": [GRID]}, "--kind says nurikabe"),
        ({"type": "cave", "levels": [GRID | {"type": "daily"}]}, "--kind says nurikabe"),
        ({"kind": "cave", "levels": [RECORD]}, "both cave and nurikabe"),
        ({"variant": "pairs", "levels": [GRID | {"variant": None}]}, "names a variant"),
    ],
)
def test_what_is_said_at_any_depth_holds(value, cause):
    assert cause in refusal(json.dumps(value))


def test_an_unknown_word_beside_nurikabe_may_be_a_variant_but_never_a_cave(tmp_path):
    text = f"Zigzag Nurikabe\n{TEXT}"
    assert "could be a name or a variant's" in refusal(text, kind=None)
    assert "--kind says cave" in refusal(text, kind="cave")
    assert nk.parse(text, kind="nurikabe") == PUZZLE
    assert "nothing says which kind" in entries(tmp_path, f"Cave\n{TEXT}\n{text}")[1]


@pytest.mark.parametrize("title", VARIANTS)
@pytest.mark.parametrize(
    "place",
    [
        *PLACES.values(),
        lambda title: RECORD | {"format": 1, "title": title},
        lambda title: f"{title}\n{LINK}",
        lambda title: f"{title} {LINK}",
        lambda title: f"name,url\n{title},{LINK}",
        lambda title: f"{title}\nid,url\na,{LINK}",
    ],
)
def test_variants_are_refused_wherever_they_are_named(title, place):
    assert "names a variant" in refusal(place(title))


@pytest.mark.parametrize("value", ["toroidal", "no 2x2", 2, True, ["no 2x2 islands"]])
def test_a_field_that_names_a_variant(value):
    assert "names a variant" in refusal(RECORD | {"Variant": value})
    assert "names a variant" in refusal(json.dumps({"variant": value, "puzzles": [LINK]}))


@pytest.mark.parametrize("value", [None, False, "", [], "none", "Classic", "vanilla", "nurikabe"])
def test_a_field_that_says_there_is_no_variant(value):
    assert nk.parse(RECORD | {"variant": value}) == PUZZLE


@pytest.mark.parametrize("name", ["type", "puzzle_type", "puzzleType", "Genre", "game"])
def test_other_programs_fields_for_the_kind(name):
    assert nk.parse(GRID | {name: "Cave"}).kind == "cave"
    assert "--kind says nurikabe" in refusal(GRID | {name: "Cave"})
    assert "both cave and nurikabe" in refusal(RECORD | {name: "Cave"}, kind=None)


@pytest.mark.parametrize(
    "source",
    [
        f"Nurikabe\nCorral no. 7\n{TEXT}",
        {"kind": "cave", "url": LINK},
        penpa_link(PUZZLE, title="Cave 3", tags=["nurikabe"]),
    ],
    ids=["titles", "record and link", "title and tag"],
)
def test_two_statements_that_disagree(source):
    assert "both cave and nurikabe" in refusal(source, kind=None)


@pytest.mark.parametrize(
    "source", [LINK, RECORD, RECORD | {"format": 1, "title": "Cave 3"}, f"# nurikabe 4x5\n{TEXT}"]
)
def test_the_flag_is_not_for_a_format_that_has_its_own_place_for_the_kind(source):
    assert nk.parse(source, kind="cave") == PUZZLE
