import inspect
import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import nurikave as nk

ROOT = Path(__file__).parents[2]
PUZZLE = nk.parse("nurikabe/7/5/2r3gag2n1n")
PUBLIC = {name: getattr(nk, name) for name in nk.__all__}
FUNCTIONS = {name: value for name, value in PUBLIC.items() if inspect.isfunction(value)}


def results(folder):
    made = nk.certify(PUZZLE, folder)
    explanation = nk.explain(PUZZLE, timeout=np.float32(60))
    return {
        "Verdict": nk.check(PUZZLE, "sat-lazy", timeout=np.int64(60), why=np.True_),
        "Certification": made,
        "Verification": nk.verify(made.certificate),
        "Count": nk.count(PUZZLE, np.int8(5), per_cell=np.True_),
        "Sample": nk.sample(PUZZLE, np.int8(2), seed=np.int64(1)),
        "Statistics": nk.check(PUZZLE).statistics,
        "Method": nk.methods()[0],
        "Grade": nk.grade(PUZZLE),
        "Explanation": explanation,
        "Step": explanation.steps[0],
        "Hint": nk.hint(PUZZLE, np.array(["??#????"] * 5)),
        "Moves": nk.moves(PUZZLE, np.array(["?#?????"] * 5)),
        "Judgement": nk.judge(PUZZLE, None, (np.int64(0), np.int8(1)), np.str_("wall")),
        "BrokenRule": nk.broken_rules(PUZZLE, np.array(["." * 7] * 5))[0],
        "Report": nk.report(nk.bench(PUZZLE, repeat=np.int64(1))),
    }


def entries(documented, section):
    found = re.search(rf"^{section}\n-+\n(.*?)\n\n", inspect.getdoc(documented), re.S | re.M)
    heads = re.findall(r"^\S.*", found[1], re.M) if found else []
    return [name.lstrip("*") for head in heads for name in head.split(", ")]


def types_in(value):
    inner = [*value, *value.values()] if isinstance(value, dict) else value
    return {type(value)}.union(*map(types_in, inner if isinstance(value, list | dict) else ()))


def assert_is_plain_json(fields):
    assert json.loads(json.dumps(fields, allow_nan=False)) == fields
    assert types_in(fields) <= {dict, list, str, int, float, bool, type(None)}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_docstring_has_each_parameter_and_what_comes_back(name):
    function = FUNCTIONS[name]
    parameters = list(inspect.signature(function).parameters)
    assert sorted(entries(function, "Parameters")) == sorted(parameters)
    assert entries(function, "Returns")
    assert set(entries(function, "Raises")) <= set(PUBLIC)
    assert entries(function, "Raises") or not parameters


def test_each_public_name_has_an_example_and_is_in_the_reference():
    assert [name for name, value in PUBLIC.items() if ">>>" not in value.__doc__] == []
    page = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert sorted(re.findall(r":: nurikave\.(\w+)", page)) == sorted(PUBLIC)


def test_each_result_has_a_public_type_that_tells_of_its_attributes(tmp_path):
    for name, result in results(tmp_path).items():
        assert type(result) is PUBLIC[name]
        told = {each for cls in type(result).__mro__[:2] for each in entries(cls, "Attributes")}
        offered = {each for each in dir(result) if each[0] != "_"}
        assert {each for each in offered if not callable(getattr(result, each))} == told, name
        if hasattr(result, "to_json"):
            assert_is_plain_json(result.to_json())


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        (np.int64(3), 3),
        (np.float32(0.5), 0.5),
        (np.longdouble(0.5), 0.5),
        (np.True_, True),
        (np.str_("a"), "a"),
        (np.array([[1.0, np.nan]]), [[1.0, None]]),
        ({np.str_("a"): (np.inf, -np.inf)}, {"a": [None, None]}),
        ([float("nan"), pd.NA, pd.NaT, np.datetime64("NaT")], [None] * 4),
        (
            [pd.Timestamp("2026-01-02"), np.datetime64("2026-01-02", "ns")],
            ["2026-01-02T00:00:00"] * 2,
        ),
        ([np.timedelta64(90, "s"), pd.Timedelta(seconds=90)], [90.0, 90.0]),
        (pd.Series([1, None]), [1.0, None]),
    ],
)
def test_a_record_is_valid_json_whatever_numpy_gave(given, stored, tmp_path):
    puzzle = PUZZLE.replace(value=given)
    assert_is_plain_json(puzzle.to_json())
    assert puzzle.to_json()["value"] == stored
    nk.write(puzzle, tmp_path / "a.jsonl")
    assert json.loads((tmp_path / "a.jsonl").read_text()) == puzzle.to_json()


@pytest.mark.parametrize(
    "rows_of",
    [
        lambda frame: [row for _, row in frame.iterrows()],
        lambda frame: list(frame.itertuples()),
        lambda frame: [frame.iloc[[0]], frame.iloc[[1]]],
        lambda frame: [row for _, row in frame.convert_dtypes().iterrows()],
        lambda frame: [row for _, row in frame.assign(grid=frame.grid.map(np.array)).iterrows()],
    ],
)
def test_a_row_of_a_dataframe_is_a_record(rows_of):
    records = [nk.bank(count=1, seed=1)[0].to_json(), PUZZLE.replace(rating=2.5).to_json()]
    assert [nk.parse(row).to_json() for row in rows_of(pd.DataFrame(records))] == records


def test_a_gap_in_a_column_leaves_whole_numbers_whole():
    frame = pd.DataFrame([PUZZLE.to_json() | {"id": 1, "seed": 7}, {"grid": ["1"]}])
    assert (nk.parse(frame.iloc[0]).id, repr(nk.parse(frame.iloc[0]).seed)) == ("1", "7")


def test_rows_of_studies_give_their_puzzles_back():
    assert nk.parse(nk.bench(PUZZLE).iloc[0]) == PUZZLE
    with pytest.raises(nk.InputError, match="2 records: parse one row at a time"):
        nk.parse(nk.bench([PUZZLE, PUZZLE]))


def test_nan_is_no_claim_no_id_and_no_crash():
    nan = float("nan")
    puzzle = nk.parse(PUZZLE.to_json() | dict.fromkeys(("id", "tier", "solution", "note"), nan))
    assert puzzle.id == "input#1" and "warning" not in nk.fix(puzzle).fields
    (row,) = nk.crosscheck(puzzle, ["search", "deduction"]).to_dict("records")
    assert (row["ok"], row["note"]) == (True, None)
    (row,) = nk.bench(PUZZLE).to_dict("records")
    assert nk.report([row | {"error": nan, "refuted": nan}])["summary"].crashed.sum() == 0


def test_the_citation_has_the_version():
    assert f"\nversion: {nk.__version__}\n" in (ROOT / "CITATION.cff").read_text("utf-8")
