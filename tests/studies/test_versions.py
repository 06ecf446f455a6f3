import os
import subprocess
from pathlib import Path

import pytest
from pysat.formula import CNF

from nurikave.solving.methods import Method
from nurikave.studies.versions import version_of

MODEL = Path("model.cnf")


def importing(puzzle):
    import clingo

    return clingo


@pytest.mark.parametrize(
    ("function", "is_certain"),
    [
        (lambda puzzle: sorted(puzzle.clues), True),
        (lambda puzzle: MODEL.write_text(puzzle.id), True),
        (lambda puzzle: print(puzzle.id, file=MODEL.open("a")), False),
        (lambda puzzle, w: [w, *MODEL.open()], False),
        (lambda puzzle: print(*MODEL.open(), file=MODEL.open("a")), False),
        (lambda puzzle: [MODEL.read_text() for _ in puzzle.clues], False),
        (lambda puzzle: CNF(from_file="model.cnf"), False),
        (lambda puzzle: os.environ["MODEL"], False),
        (lambda puzzle: os.system("solve"), False),
        (lambda puzzle: subprocess.run("solve"), False),
        (importing, False),
    ],
)
def test_a_method_is_known_unless_it_brings_something_in(function, is_certain):
    assert version_of(Method("mine", "", None, function=function)).is_certain == is_certain
