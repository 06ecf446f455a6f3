"""Tables of links: no row vanishes, and the other columns are the record's fields."""

import pytest

import nurikave as nk
from tests.formats.examples import LINK, PUZZLE, entries

STYLES = {
    "commas": lambda rows: [",".join(row) for row in rows],
    "semicolons": lambda rows: [";".join(row) for row in rows],
    "tabs": lambda rows: ["\t".join(row) for row in rows],
    "quoted": lambda rows: ['"' + '","'.join(row) + '"' for row in rows],
    "Markdown": lambda rows: [f"| {' | '.join(row)} |" for row in rows],
}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("bad", ["TODO", "", "ask Al", "5/4/2n.gag3l", "https://example.org/a"])
@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_row_without_a_link_is_an_error_in_its_place(tmp_path, style, bad, place):
    rows = [["one", LINK, "easy"], ["two", LINK, "hard"]]
    rows.insert(place, ["bad", bad, "easy"])
    found = entries(tmp_path, "\n".join(STYLES[style]([["id", "Where", "tier"], *rows])))
    assert found.pop(place).startswith(f", line {place + 2}, puzzle 'bad': ")
    assert [(each, each.id, each.tier) for each in found] == [
        (PUZZLE, "one", "easy"),
        (PUZZLE, "two", "hard"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"url\n{LINK}\nTODO\n",
        f"a,{LINK}\nb,TODO\n",
        f"My set\n\nname,link\n,\na,{LINK}\n,\nb\n",
        f"| name | link |\n| --- | --- |\n| a | [play]({LINK}) |\n| b | soon |\n",
        f"name,link\na,{LINK}\n\nb,TODO\n",
    ],
)
def test_other_shapes_of_table(tmp_path, text):
    good, bad = entries(tmp_path, text)
    assert good == PUZZLE
    assert "has no link" in bad


def test_a_cell_may_go_over_several_lines():
    assert nk.parse(f'url,note\n{LINK},"one,\ntwo"\n').note == "one,\ntwo"


def test_each_column_of_links_is_read_unless_one_is_named():
    table = f"Monday,Tuesday,Again\n{LINK},cave/1/1/1,{LINK}\n"
    assert [each.kind for each in nk.read(table)] == ["nurikabe", "cave"]
    assert nk.parse(table, grid_field="Tuesday").kind == "cave"


@pytest.mark.parametrize("text", [f"id,by,url\na,Al\nb,Bo,{LINK}", f"a,coming soon\nb,{LINK}"])
def test_a_row_above_the_first_link_is_not_lost(tmp_path, text):
    bad, good = entries(tmp_path, text)
    assert ("has no link" in bad, good) == (True, PUZZLE)


@pytest.mark.parametrize(
    "text",
    [
        f"Hi Al, here they are\nFirst, an easy one: {LINK}\nSecond\n{LINK}\nBye, Bo\n",
        f"Hi Al, {LINK}\n{LINK}, my second\nThanks, Bo",
        f"| url |  |\n|---|---|\n| {LINK} | |\n| {LINK} | |\nEnjoy them!",
        f'a,{LINK},5" wide\nb,{LINK},small',
    ],
)
def test_sentences_and_stray_quotes_cost_no_link(tmp_path, text):
    assert entries(tmp_path, text) == [PUZZLE] * 2
