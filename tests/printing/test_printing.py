import io
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib.image import imread
from pypdf import PdfReader

import nurikave as nk
from nurikave.errors import NotUniqueError
from nurikave.formats.writing import converted
from nurikave.formats.writing_options import MOST_PER_PAGE, PAPERS
from nurikave.printing import fonts
from nurikave.printing.cards import WALL_INK, Box, CardStyle, draw_card
from nurikave.printing.entries import Entry
from nurikave.printing.png_sheet import MOST_PIXELS
from nurikave.printing.sheet import Sheet
from nurikave.printing.svg_sheet import _SvgCanvas
from tests.playing.samples import AMBIGUOUS, CAVE, HOSTILE_NAME, IMPOSSIBLE, NURIKABE, solution_of

SVG = "{http://www.w3.org/2000/svg}"


def made(puzzles, to, **options):
    return b"".join(converted(puzzles, to, jobs=1, **options))


def booklet(puzzles, **options):
    return PdfReader(io.BytesIO(made(puzzles, "pdf", **options)))


def svg_sheet(puzzles, **options):
    return made(puzzles, "svg", **options).decode()


def sheet_texts(puzzles, **options):
    sheet = ElementTree.fromstring(svg_sheet(puzzles, **options))
    return [text.text for text in sheet.iter(f"{SVG}text")]


def page_texts(reader):
    return [page.extract_text() for page in reader.pages]


def numbered(count):
    return [(NURIKABE, CAVE)[n % 2].replace(id=f"p{n + 1}", tier="expert") for n in range(count)]


def test_a_sheet_has_each_puzzles_name_grade_and_clues_and_no_solution():
    sheet = svg_sheet([NURIKABE.replace(id="<a>&\x07"), CAVE])
    texts = [text.text for text in ElementTree.fromstring(sheet).iter(f"{SVG}text")]
    grade = f"Nurikabe 5×5 · easy {nk.grade(NURIKABE).score:.1f}"
    assert texts[:7] == ["<a>&\\x07", grade, "5", "2", "2", "1", "cavern"]
    assert WALL_INK not in sheet


def test_a_long_name_is_kept_as_a_tooltip():
    sheet = svg_sheet([NURIKABE.replace(id=HOSTILE_NAME), CAVE])
    assert ElementTree.fromstring(sheet).find(f"{SVG}text/{SVG}title").text == HOSTILE_NAME


def test_a_solved_card_shades_just_the_walls():
    canvas, style = _SvgCanvas(), CardStyle(type_size=1e-9, largest_cell=1)
    entry = Entry(NURIKABE, solution_of(NURIKABE), "")
    draw_card(canvas, entry, "", Box(0, 0, 5, 5), style, solved=True)
    shaded = [["."] * 5 for _ in range(5)]
    for rect in ElementTree.fromstring(canvas.document("", "en", 5, 5)).iterfind(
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
    (page,) = page_texts(booklet(numbered(2), no_solutions=True))
    assert "Solutions" not in page


def test_large_puzzles_get_more_room():
    large = nk.bank(size=12, count=6, seed=1)
    pages = [len(booklet(each, no_solutions=True).pages) for each in (numbered(6), large)]
    assert pages == [1, 2]


@pytest.mark.parametrize("small", [3, 5])
def test_small_puzzles_before_a_large_one_share_a_page(small):
    large = nk.Puzzle("nurikabe", 1, 40, {(0, 0): 1})
    assert len(booklet([*numbered(small), large], no_solutions=True).pages) == 2


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("per_page", [1, 7, MOST_PER_PAGE])
def test_every_paper_takes_every_count(paper, per_page):
    pages = booklet(numbered(8), paper=paper.upper(), per_page=per_page, no_solutions=True).pages
    assert len(pages) == -(-8 // per_page)
    assert tuple(map(float, pages[0].mediabox[2:])) == pytest.approx(PAPERS[paper])


@pytest.mark.parametrize(
    ("paper", "points"),
    [("6x9in", (432, 648)), ("148x210mm", PAPERS["a5"]), ("29.7 × 21 CM", PAPERS["a4"][::-1])],
)
def test_paper_may_be_a_size(paper, points):
    page = booklet(numbered(2), paper=paper).pages[0]
    assert tuple(map(float, page.mediabox[2:])) == pytest.approx(points, abs=0.01)


@pytest.mark.parametrize(("paper", "cause"), [("6x9", "such as 6x9in"), ("6x9mm", "100 to 1,200")])
def test_a_size_that_is_no_paper(paper, cause):
    with pytest.raises(nk.InputError, match=cause):
        booklet(numbered(1), paper=paper)


def test_a_puzzle_without_a_title_is_headed_by_its_number_alone():
    hashed = CAVE.replace(id=CAVE.canonical_id)
    puzzles = [hashed, CAVE.replace(id="book.txt#2"), hashed.replace(title="Grotto")]
    for text in page_texts(booklet(puzzles)):
        assert "cave-" not in text and "book" not in text and "3. Grotto" in text


@pytest.mark.parametrize(("rows", "cols", "is_turned"), [(20, 36, True), (36, 20, False)])
def test_a_wide_board_is_turned_to_fill_its_page(rows, cols, is_turned):
    puzzle, turns = nk.Puzzle("cave", rows, cols, {(0, 0): 1}), set()

    def note(text, matrix, *_):
        if "Cave " in text and "×" in text:
            turns.add(abs(matrix[1]) > 0.5)

    for page in booklet([puzzle], no_grades=True, no_solutions=True).pages:
        page.extract_text(visitor_text=note)
    assert turns == {is_turned}


def test_text_in_any_script_is_printed_or_boxed(monkeypatch, caplog):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    name = "Ωмега **x** {nb} 島"
    reader = booklet([CAVE.replace(id=name)], title="שלום 😀\ud800\n" + "long " * 200)
    assert "1. Ωмега **x** {nb} □" in page_texts(reader)[0]
    assert reader.metadata.title.startswith("שלום 😀")
    assert "no installed font has 島" in caplog.text


def inked(puzzles, **options):
    return imread(io.BytesIO(made(puzzles, "png", **options)))[..., :3].min(axis=2) < 0.8


def test_a_picture_has_ink_where_the_svg_has_lines_and_clues():
    puzzles = [NURIKABE.replace(author="Ada"), CAVE, AMBIGUOUS]
    sheet = ElementTree.fromstring(svg_sheet(puzzles, drafts=True))
    ink = inked(puzzles, drafts=True)
    assert ink.shape == pytest.approx([2 * int(sheet.get(n)) for n in ("height", "width")], abs=1)
    for puzzle, frame in zip(puzzles, sheet.iterfind("*[@fill='none']"), strict=True):
        left, top = (round(2 * float(frame.get(name))) for name in "xy")
        board = ink[top : top + 60 * puzzle.rows, left : left + 60 * puzzle.cols]
        cells = board.reshape(puzzle.rows, 60, puzzle.cols, 60)
        assert board[0].all() and board[59:61].any(axis=0).all()
        assert set(map(tuple, np.argwhere(cells[:, 5:-5, :, 5:-5].any(axis=(1, 3))))) == set(
            puzzle.clues
        )


def test_a_picture_keeps_any_name_within_its_card(monkeypatch, caplog):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    ink = inked([CAVE.replace(id="$\\bad{$ 島\ud800" + "W" * 500, author="W" * 500)])
    assert ink[:140, -100:].any() and not ink[:, -44:].any()
    assert "no installed font has 島" in caplog.text


def test_a_picture_takes_another_font_for_what_its_own_lacks(monkeypatch):
    puzzle = CAVE.replace(id="a \N{SCRIPT SMALL G} b")
    monkeypatch.setattr(fonts, "_system_fonts", list)
    boxed = inked([puzzle])
    monkeypatch.setattr(fonts, "_system_fonts", lambda: fonts.REGULAR.parent.glob("STIXGeneral.*"))
    assert (inked([puzzle]) != boxed).any()


def test_a_users_matplotlib_settings_do_not_turn_the_picture():
    plain = made([CAVE], "png")
    with matplotlib.rc_context({"image.origin": "lower", "text.usetex": True, "font.size": 40}):
        assert made([CAVE], "png") == plain


def test_a_picture_holds_the_largest_board_and_refuses_more_before_solving():
    largest = nk.Puzzle("cave", 128, 128, {}, fields={"author": "Ada"})
    sheet = Sheet([largest])
    assert 4 * sheet.width * sheet.height < MOST_PIXELS
    with pytest.raises(nk.InputError, match="limit is 64,000,000"):
        made([largest, largest], "png")


def test_an_author_is_printed_as_text():
    puzzles = [NURIKABE.replace(author=" <Zoë> & co "), CAVE.replace(author=float("nan"))]
    assert [text for text in sheet_texts(puzzles) if text.startswith("by")] == ["by <Zoë> & co"]
    front, _ = page_texts(booklet(puzzles))
    assert "1. islands\nby <Zoë> & co\nNurikabe 5×5" in front
    assert "2. cavern\nCave 5×5" in front


def test_a_long_author_is_cut_short():
    assert sheet_texts([CAVE.replace(author="long " * 50)])[1].endswith("…")


def test_grades_can_be_hidden():
    assert sheet_texts([NURIKABE], no_grades=True)[:2] == ["islands", "Nurikabe 5×5"]
    pages = page_texts(booklet([NURIKABE], no_grades=True))
    assert ["Nurikabe 5×5" in page and "easy" not in page for page in pages] == [True, True]


@pytest.mark.parametrize("to", ["svg", "png", "pdf", "penpa"])
def test_a_puzzle_that_is_not_unique_is_refused_with_the_remedy(to):
    with pytest.raises(NotUniqueError, match=r"--drafts.*two-ways has multiple solutions"):
        made([CAVE, AMBIGUOUS], to)


@pytest.mark.parametrize(
    ("puzzle", "timeout", "label"),
    [
        (AMBIGUOUS, 60, "Nurikabe 2×2 · draft: several solutions"),
        (IMPOSSIBLE, 60, "Nurikabe 1×5 · draft: no solution"),
        (NURIKABE, 1e-9, "Nurikabe 5×5 · draft: not proved unique"),
    ],
)
def test_a_draft_says_why_it_is_one_even_without_grades(puzzle, timeout, label):
    options = {"drafts": True, "no_grades": True, "timeout": timeout}
    assert sheet_texts([puzzle], **options)[1] == label
    (page,) = page_texts(booklet([puzzle], **options))
    assert label in page


def test_the_solutions_pass_over_a_draft_and_keep_their_numbers():
    front, back = page_texts(booklet([CAVE, AMBIGUOUS, NURIKABE], drafts=True))
    assert "2. two-ways" in front and front.count("draft") == 1
    assert "1. cavern" in back and "3. islands" in back and "two-ways" not in back
