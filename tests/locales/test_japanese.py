"""What Python says in Japanese, and that English costs nothing until it is read."""

import io
import pickle
import re
import subprocess
import sys
from dataclasses import asdict
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

import nurikave as nk
from nurikave.formats.writing import converted
from nurikave.printing import fonts
from nurikave.wording import columns_of, wrapped
from tests.deduction.boards import BY_CASES
from tests.locales.english import english_in
from tests.playing.samples import AMBIGUOUS, CAVE, IMPOSSIBLE, NURIKABE
from tests.support import cli, json_lines, puzzle_of

LINK = "nurikabe/7/5/2r3gag2n1n"
NAMED = [
    NURIKABE.replace(id="いち", author="だれか"),
    CAVE.replace(id="に"),
    AMBIGUOUS.replace(id="さん"),
]


def made(to, **options):
    return b"".join(converted(NAMED, to, language="ja", drafts=True, jobs=1, **options))


def test_no_english_is_left_in_a_result():
    short, wrong = puzzle_of("nurikabe", "2 . . ."), ["?#.?"]
    results = [
        *(nk.explain(each, language="ja") for each in (BY_CASES, CAVE, AMBIGUOUS, IMPOSSIBLE)),
        nk.explain(BY_CASES, timeout=1e-9, language="ja"),
        nk.hint(short, wrong, language="ja"),
        nk.hint(AMBIGUOUS, language="ja"),
        nk.moves(short, wrong, language="ja"),
        *(nk.judge(short, wrong, (0, col), "wall", language="ja") for col in range(3)),
        *(each.message for each in nk.mistakes(short, wrong, language="ja")),
        *(each.message for each in nk.broken_rules(short, ["#.#."], language="ja")),
    ]
    for result in pickle.loads(pickle.dumps(results)):
        assert re.search("[ぁ-ん]", str(result))
        assert english_in(str(result)) == set()


def test_only_the_sentences_of_json_change():
    def without_words(value):
        if isinstance(value, dict):
            return {k: without_words(v) for k, v in value.items() if k not in ("reason", "seconds")}
        return list(map(without_words, value)) if isinstance(value, list) else value

    for command, function in ("explain", nk.explain), ("hint", nk.hint):
        (japanese,) = json_lines(cli(command, LINK, "--json", "--language", "ja").stdout)
        english = function(nk.parse(LINK)).to_json() | {"index": 0, "id": japanese["id"]}
        assert without_words(english) == without_words(japanese)
        assert english_in(english["reason"]) and not english_in(japanese["reason"])


def test_play_writes_the_page_in_the_language():
    page = cli("play", LINK, "--language", "ja", "--out", "-").stdout
    assert '<html lang="ja">' in page and "JavaScriptを有効にしてください。</noscript>" in page


@pytest.mark.parametrize("language", ["xx", "../en", None, ["ja"]])
def test_an_unknown_language_is_refused(language, tmp_path):
    marks = ["." * NURIKABE.cols] * NURIKABE.rows
    calls = [
        (nk.explain,),
        (nk.hint,),
        (nk.moves,),
        (nk.judge, None, "R1C1", "wall"),
        (nk.mistakes, marks),
        (nk.broken_rules, marks),
        (nk.write, tmp_path / "sheet.svg"),
    ]
    for function, *arguments in calls:
        with pytest.raises(nk.InputError, match=r"unknown language .*: use .*en"):
            function(NURIKABE, *arguments, language=language)


def test_a_language_is_refused_where_it_would_do_nothing(tmp_path):
    with pytest.raises(nk.InputError, match="--language is only for --to penpa, svg, png, pdf"):
        nk.write(NURIKABE, tmp_path / "book.csv", language="ja")


def test_check_and_grade_load_no_catalogue():
    script = (
        "import sys, nurikave as nk; from nurikave.cli.main import main;"
        f"main(['check', '{LINK}']); main(['grade', '{LINK}']);"
        f"puzzle = nk.parse('{LINK}'); nk.explain(puzzle); nk.moves(puzzle);"
        "assert nk.mistakes(puzzle, ['#' * 7] * 5); assert 'fluent.runtime' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_a_sentence_that_is_worded_late_is_still_a_field():
    (mistake,) = nk.mistakes(puzzle_of("nurikabe", "2 . ."), ["?#?"])
    message = "The 2 at R1C1 is closed in with room for 1."
    assert asdict(mistake)["message"] == message and message in repr(mistake)
    assert mistake == nk.BrokenRule("island-too-small", ((0, 0),), message)


def test_a_sentence_names_hundreds_of_cells_and_large_numbers_in_full():
    clues = dict.fromkeys(((row, col) for row in range(20) for col in range(20)), 1)
    (broken,) = nk.broken_rules(nk.Puzzle("nurikabe", 20, 20, clues), ["." * 20] * 20)
    assert broken.message.count(" and ") == 399
    (broken,) = nk.broken_rules(nk.Puzzle("nurikabe", 40, 40, {(0, 0): 1200}), ["." * 40] * 40)
    assert broken.message == "The island of the 1200 at R1C1 has size 1600."


def test_a_japanese_booklet_and_picture(caplog):
    try:
        fonts.cover("", "ja")
    except nk.NurikaveError:
        pytest.skip("no Japanese font is installed")
    booklet = PdfReader(io.BytesIO(made("pdf")))
    text = "\n".join(page.extract_text() for page in booklet.pages)
    text = text.replace("\0", "")  # which pypdf puts before each letter of some fonts
    assert all(words in text for words in ("ぬりかべとケイブ", "作：だれか", "複数解", "解答"))
    assert english_in(text) == set() and "\N{WHITE SQUARE}" not in text
    assert [mark.title for mark in booklet.outline] == ["問題（3問）", "解答（2問）"]
    assert made("png").startswith(b"\x89PNG") and not caplog.text


@pytest.mark.parametrize("to", ["pdf", "png"])
def test_without_a_font_for_the_language_nothing_is_printed(to, monkeypatch):
    monkeypatch.setattr(fonts, "_system_fonts", lambda: [fonts.REGULAR])
    with pytest.raises(nk.NurikaveError, match="no installed font can write the language 'ja'"):
        made(to)


def test_a_japanese_sheet_and_penpa_link():
    text = " ".join(ElementTree.fromstring(made("svg")).itertext())
    assert "パズル3問" in text and english_in(text) == set()
    misleading = CAVE.replace(title="Nurikabe")
    link = b"".join(converted([misleading], "penpa", language="ja", jobs=1)).decode()
    assert nk.parse(link) == CAVE


@pytest.mark.parametrize("room", range(10, 20))
def test_japanese_lines_keep_their_punctuation(room):
    text = "よって、R10C2の「12」のシマ（白マス）は、ちょうど完成しています。"
    lines = list(wrapped(text, room, columns_of))
    assert "".join(lines) == text and all(columns_of(line) <= room for line in lines)
    assert not any(line[0] in "、。」）っょ" or line[-1] in "「（" for line in lines)
    assert any("R10C2" in line for line in lines)
