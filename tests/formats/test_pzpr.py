"""Our links and files against the npm package pzpr, the reference for them."""

import json
import random
import shutil
import subprocess

import pytest

import nurikave as nk
from nurikave.formats.writing import texts_of

OPEN_EACH = """
console.log(JSON.stringify(input.map(text => {
  const {pid, board} = new pzpr.Puzzle().open(text);
  return [pid, board.rows, board.cols, Array.from(board.cell, cell => cell.qnum)];
})));
"""
SAVE_EACH = """
console.log(JSON.stringify(input.map(([pid, rows, cols, numbers]) => {
  const puzzle = new pzpr.Puzzle().open(`${pid}/${cols}/${rows}`), {parser} = pzpr;
  numbers.forEach((number, index) => {
    const cell = puzzle.board.cell[index];
    cell.qnum = number;
    if (number === -1 && index % 3) cell[index % 3 === 1 ? "qans" : "qsub"] = 1;
  });
  puzzle.metadata.comment = "A Sudoku?\\n1 2 3";
  const texts = [puzzle.getURL(), puzzle.getFileData(parser.FILE_PZPR, {history: true})];
  if (pid === "nurikabe") texts.push(
    puzzle.getURL(parser.URL_KANPENP),
    puzzle.getFileData(parser.FILE_PBOX),
    puzzle.getFileData(parser.FILE_PBOX_XML),
  );
  return texts;
})));
"""


@pytest.fixture(scope="module")
def run_pzpr(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pzpr")
    if problem := install_pzpr(folder):
        pytest.skip(problem)

    def run(script, data):
        start = "const pzpr = require('pzpr'), input = JSON.parse(require('fs').readFileSync(0));"
        command = ["node", "-e", start + script]
        return json.loads(
            subprocess.check_output(command, input=json.dumps(data).encode(), cwd=folder)
        )

    return run


def install_pzpr(folder):
    """Why it could not be installed, if so."""
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        return "node and npm are needed to run pzpr"
    command = [npm, "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "pzpr@0.10.1"]
    try:
        subprocess.run(command, capture_output=True, check=True, timeout=120)
    except subprocess.SubprocessError as error:
        return f"npm could not install pzpr: {error}"
    return None


def seeded_puzzle(seed, large):
    rng = random.Random(seed)
    rows, cols = rng.sample(range(3, 30), 2)
    values = [None, 1, 9, 15, 16, 255, 256, 4095, *large]
    values += [rng.randint(1, 400) for _ in range(rng.randrange(rows * cols - len(values)) // 4)]
    cells = rng.sample([(r, c) for r in range(rows) for c in range(cols)], len(values))
    return nk.Puzzle(
        ["nurikabe", "cave"][seed % 2], rows, cols, dict(zip(cells, values, strict=True))
    )


def as_pzpr_holds(puzzle):
    cells = [(row, col) for row in range(puzzle.rows) for col in range(puzzle.cols)]
    numbers = [puzzle.clues.get(cell, -1) or -2 for cell in cells]
    return [puzzle.kind.replace("cave", "bag"), puzzle.rows, puzzle.cols, numbers]


@pytest.mark.parametrize("to", ["url", "pzprv3"])
def test_pzpr_opens_what_we_write(run_pzpr, to):
    puzzles = [seeded_puzzle(seed, [4096, 8191, 8192]) for seed in range(40)]
    # The last pzpr on npm is older than 2022, when @ took the place of %.
    texts = [next(texts_of([puzzle], to)).replace("@", "%") for puzzle in puzzles]
    assert run_pzpr(OPEN_EACH, texts) == list(map(as_pzpr_holds, puzzles))


def test_we_open_what_pzpr_writes(run_pzpr):
    # pzpr itself cannot read back its links for clues just past 4096, which it fails to pad.
    puzzles = [seeded_puzzle(seed, [5000, 9000]) for seed in range(40)]
    saved = run_pzpr(SAVE_EACH, list(map(as_pzpr_holds, puzzles)))
    for puzzle, texts in zip(puzzles, saved, strict=True):
        assert [nk.parse(text, kind="nurikabe") for text in texts] == [puzzle] * len(texts)
