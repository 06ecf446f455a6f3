import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import nurikave as nk
from tests.playing.samples import AMBIGUOUS, CAVE
from tests.released.test_released import RELEASES

SCHEMA = json.loads((Path(__file__).parents[2] / "web/record.schema.json").read_text("utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)


def test_the_records_that_nurikave_writes_fit_it():
    Draft202012Validator.check_schema(SCHEMA)
    generated = nk.generate("cave", level=2, seed="Monday")
    assert set(generated.to_json()) == set(SCHEMA["properties"]) - {"marks"}
    largest = nk.Puzzle("cave", 128, 128, {(0, 0): None, (127, 127): 255})
    stored = [each for release in RELEASES for each in nk.read(release / "records.jsonl")]
    for puzzle in generated, largest, nk.fix(AMBIGUOUS), *nk.bank()[::50], *stored:
        VALIDATOR.validate(puzzle.to_json())


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "sudoku"},
        {"format": 2},
        {"grid": []},
        {"grid": ["2 x"]},
        {"grid": [" ".join("." * 129)]},
    ],
)
def test_what_nurikave_refuses_does_not(fields):
    record = CAVE.to_json() | fields
    assert not VALIDATOR.is_valid(record)
    with pytest.raises(nk.InputError):
        nk.parse(record)
