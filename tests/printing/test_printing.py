import io
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

import nurikave as nk
from nurikave.errors import NotUniqueError
from nurikave.playing.vetting import Vetted
from nurikave.printing import fonts
from nurikave.printing.booklet import MOST_PER_PAGE, PAPERS, booklet_pdf
from nurikave.printing.cards import WALL_INK, Box, CardStyle, draw_card
from nurikave.printing.svg_sheet import _SvgCanvas, svg_sheet
from tests.playing.samples import AMBIGUOUS, CAVE, HOSTILE_NAME, NURIKABE, solution_of

SVG = "{http://www.w3.org/2000/svg}"


def booklet(puzzles, **options):
    defaults = {"title": None, "paper": "a4", "per_page": None, "solutions": True}
    return PdfReader(io.BytesIO(booklet_pdf(puzzles, **defaults | options, timeout=60, jobs=1)))


def page_texts(reader):
    return [page.extract_text() for page in reader.pages]


def numbered(count):
    return [(NURIKABE, CAVE)[n % 2].replace(id=f"p{n + 1}", tier="expert") for n in range(count)]


def test_a_sheet_has_each_puzzles_name_grade_and_clues_and_no_solution():
    sheet = svg_sheet([NURIKABE.replace(id="<a>&\x07"), CAVE], timeout=60, jobs=1)
    texts = [text.text for text in ElementTree.fromstring(sheet).iter(f"{SVG}text")]
    grade = f"Nurikabe 5×5 · easy {nk.grade(NURIKABE).score:.1f}"
    assert texts[:7] == ["<a>&\\x07", grade, "5", "2", "2", "1", "cavern"]
    assert WALL_INK not in sheet


def test_a_long_name_is_kept_as_a_tooltip():
    sheet = svg_sheet([NURIKABE.replace(id=HOSTILE_NAME), CAVE], timeout=60, jobs=1)
    assert ElementTree.fromstring(sheet).find(f"{SVG}text/{SVG}title").text == HOSTILE_NAME


def test_a_solved_card_shades_just_the_walls():
    canvas, style = _SvgCanvas(), CardStyle(type_size=1e-9, largest_cell=1)
    entry = Vetted(NURIKABE, solution_of(NURIKABE), nk.grade(NURIKABE))
    draw_card(canvas, entry, "", Box(0, 0, 5, 5), style, solved=True)
    shaded = [["."] * 5 for _ in range(5)]
    for rect in ElementTree.fromstring(canvas.document("", 5, 5)).iterfind(
        f"*[@fill='{WALL_INK}']"
    ):
        x, y, width = (round(float(rect.get(name))) for name in ("x", "y", "width"))
        shaded[y][x : x + width] = "#" * width
    assert tuple(map("".join, shaded)) == solution_of(NURIKABE)


def test_a_booklet_has_its_puzzles_in_order_with_fresh_grades_then_the_solutions():
    first, second, back = page_texts(booklet(numbered(5), title="Sunday", per_page=4))
    assert "Sunday" in first and "4. p4" in first and "5. p5" in second
    assert "easy" in first and "expert" not in first
    assert "Solutions" in back and all(f"{n}. p{n}" in back for n in range(1, 6))


def test_solutions_can_be_left_out():
    (page,) = page_texts(booklet(numbered(2), solutions=False))
    assert "Solutions" not in page


def test_large_puzzles_get_more_room():
    large = nk.bank(size=12, count=6, seed=1)
    pages = [len(booklet(each, solutions=False).pages) for each in (numbered(6), large)]
    assert pages == [1, 2]


@pytest.mark.parametrize("small", [3, 5])
def test_small_puzzles_before_a_large_one_share_a_page(small):
    large = nk.Puzzle("nurikabe", 1, 40, {(0, 0): 1})
    assert len(booklet([*numbered(small), large], solutions=False).pages) == 2


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("per_page", [1, 7, MOST_PER_PAGE])
def test_every_paper_takes_every_count(paper, per_page):
    pages = booklet(numbered(8), paper=paper.upper(), per_page=per_page, solutions=False).pages
    assert len(pages) == -(-8 // per_page)
    assert tuple(map(float, pages[0].mediabox[2:])) == pytest.approx(PAPERS[paper])


def test_text_in_any_script_is_printed_or_boxed(monkeypatch, caplog):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    name = "Ωмега **x** {nb} 島"
    reader = booklet([CAVE.replace(id=name)], title="שלום 😀\ud800\n" + "long " * 200)
    assert "1. Ωмега **x** {nb} □" in page_texts(reader)[0]
    assert reader.metadata.title.startswith("שלום 😀")
    assert "no installed font has 島" in caplog.text


@pytest.mark.parametrize("options", [{"paper": "a3"}, {"per_page": 0}, {"per_page": 1000}])
def test_bad_options_are_refused(options):
    with pytest.raises(nk.InputError):
        booklet([CAVE], **options)


def test_a_puzzle_that_is_not_unique_is_not_printed():
    with pytest.raises(NotUniqueError):
        booklet([CAVE, AMBIGUOUS])
    with pytest.raises(NotUniqueError):
        svg_sheet([AMBIGUOUS], timeout=60, jobs=1)
