from xml.etree import ElementTree

from nurikave.drawing.svg import draw_svg
from nurikave.drawing.text import draw_text, side_by_side
from nurikave.wording import printable
from tests.support import puzzle_of


def test_text_shows_walls_marks_and_highlights():
    drawing = draw_text(puzzle_of("cave", "10 . / . ?"), [".#", "?."], highlight=[(0, 1)])
    assert drawing == " 10 [##]\n  _   ?"


def test_drawings_stack_where_they_would_not_fit():
    assert side_by_side(["a\nbb", "c\nd"]) == "a    |   c\nbb   |   d"
    assert side_by_side(["a\nbb", "c\nd"], page_width=5) == "a\nbb\n\nc\nd"


def test_control_characters_are_spelled_out():
    assert printable("ぬ\x1b[2J\n") == r"ぬ\x1b[2J\n"


def test_a_caption_stays_text():
    svg = draw_svg(puzzle_of("cave", "12 ?"), caption='<b a="\0">&')
    texts = [node.text for node in ElementTree.fromstring(svg).iterfind(".//{*}text")]
    assert texts == ["12", "?", r'<b a="\x00">&']
