import gzip
import json
import os
import random
import shutil
import subprocess
import sys
from itertools import islice
from pathlib import Path

import dratify
import pytest
from pysat.solvers import Glucose4

import nurikave as nk
from nurikave.certificates.certify import _work
from nurikave.certificates.verifier.certificate import CLAIM, FORMULA, PROOF, Claim
from nurikave.certificates.verifier.formula import Cut, Formula
from nurikave.certificates.verifier.verify import _verified
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from nurikave.runtime.pool import isolate
from tests.checking.test_all_methods import CORNER_CASES
from tests.support import brute_force, cli, json_lines, puzzle_of, small_puzzle

VERDICTS = "none", "unique", "multiple"
(HARD,) = nk.bank(difficulty="hard", size=10, count=1, seed=2)


def certified(puzzle, tmp_path):
    return Path(nk.certify(puzzle, tmp_path).certificate)


def verified(folder):
    return _verified(str(folder), folder, Deadline(60))


def truth(puzzle):
    return VERDICTS[min(2, len(brute_force(puzzle)))]


def other_checker_accepts(folder):
    formula = dratify.parse_dimacs((folder / FORMULA).read_text())
    return dratify.check_proof(formula, (folder / PROOF).read_text()).ok


def edit_claim(folder, **changes):
    (folder / CLAIM).write_text(json.dumps(json.loads((folder / CLAIM).read_text()) | changes))


@pytest.mark.parametrize("kind", KINDS)
def test_small_boards_get_their_true_verdict_and_two_checkers_accept_it(kind, tmp_path):
    puzzles = [puzzle_of(kind, grid) for grid in CORNER_CASES[:-1]]
    puzzles += [small_puzzle(kind, seed) for seed in range(60)]
    for puzzle in puzzles:
        made = nk.certify(puzzle, tmp_path)
        checked = nk.verify(made.certificate)
        assert (made.verdict, checked.verdict, checked.puzzle) == (truth(puzzle),) * 2 + (puzzle,)
        assert made.verdict == "multiple" or other_checker_accepts(Path(made.certificate))
    assert set(map(truth, puzzles)) == set(VERDICTS)


def test_both_checkers_accept_the_proofs_of_hard_puzzles(tmp_path):
    caves = nk.generate_many("cave", 4, level=8, seed=1, jobs=1)
    lemmas = 0
    for puzzle in [*nk.bank(difficulty="hard", count=6, seed=1), *caves]:
        folder = certified(puzzle, tmp_path)
        assert nk.verify(folder).solutions == (puzzle.solution,) and other_checker_accepts(folder)
        lemmas += len((folder / PROOF).read_text().splitlines())
    assert lemmas > 1000
    (folder / PROOF).write_text("0\n")
    assert not nk.verify(folder) and not other_checker_accepts(folder)


@pytest.mark.parametrize("kind", KINDS)
def test_published_puzzles_are_certified(corpus, kind, tmp_path):
    for puzzle in islice(nk.read(corpus / f"janko-{kind}.jsonl"), 5, None, 100):
        assert nk.verify(certified(puzzle, tmp_path)).solutions == (puzzle.solution,)


def forge(folder, claim, tamper=lambda clauses: None):
    """A certificate that agrees with itself as well as a forger could make it."""
    clauses = []
    formula = Formula(claim.puzzle, lambda clause: clauses.append(list(clause)))
    for cut in claim.cuts:
        formula.add_cut(cut)
    for solution in claim.solutions:
        formula.forbid(solution)
    tamper(clauses)
    with Glucose4(bootstrap_with=clauses, with_proof=True) as solver:
        is_refuted, proof = not solver.solve(), solver.get_proof()
    names = [f"c wall R{r + 1}C{c + 1} {x}" for (r, c), x in formula.wall.items()]
    lines = [" ".join(map(str, [*clause, 0])) for clause in clauses]
    folder.mkdir(exist_ok=True)
    (folder / CLAIM).write_text(json.dumps(claim.to_json()))
    (folder / FORMULA).write_text(
        "\n".join([*names, f"p cnf {formula.variables} {len(lines)}", *lines])
    )
    (folder / PROOF).write_text("\n".join([*proof, "0"]))
    return is_refuted


def test_the_forgers_tool_makes_a_valid_certificate_of_a_true_claim(tmp_path):
    puzzle = puzzle_of("nurikabe", "2 . 2 / . . . / . . .")
    assert forge(tmp_path, Claim(puzzle, "unique", tuple(brute_force(puzzle))))
    assert verified(tmp_path).valid


@pytest.mark.parametrize("kind", KINDS)
def test_no_forgery_of_a_false_claim_verifies(kind, tmp_path):
    """Each puzzle has a solution that the claim denies."""
    rng, refuted = random.Random(kind), {"added": 0, "altered": 0, "cut": 0}
    puzzles = [small_puzzle(kind, seed) for seed in range(150)]
    for puzzle in [puzzle for puzzle in puzzles if 1 <= len(brute_force(puzzle)) <= 4]:
        solutions = sorted(brute_force(puzzle))
        claim = Claim(puzzle, VERDICTS[len(solutions) > 1], tuple(solutions[:-1][:1]))
        cells = [(row, col) for row in range(puzzle.rows) for col in range(puzzle.cols)]

        def add(clauses):
            clauses.insert(
                rng.randrange(len(clauses)),
                [-rng.choice([c for c in clauses if len(c) == 1] or [[1]])[0]],
            )

        def alter(clauses):
            clause = rng.choice(clauses)
            clause[:] = [-clause[0]]

        ends = 2 if kind == "nurikabe" else 1
        cuts = [Cut("wall", (cell,) * ends, ()) for cell in cells]
        for name, forged, tamper in (
            ("added", claim, add),
            ("altered", claim, alter),
            ("cut", claim._replace(cuts=cuts), lambda clauses: None),
        ):
            refuted[name] += forge(tmp_path, forged, tamper)
            assert verified(tmp_path).valid is False, (name, puzzle.grid)
        forge(tmp_path, claim)  # the right formula, with a proof that only asserts the end
        assert "does not follow" in verified(tmp_path).reason
    assert min(refuted.values()) >= 5  # forgeries that a proof checker alone would pass


@pytest.mark.parametrize("kind", KINDS)
def test_a_certificate_moved_to_other_clues_verifies_only_if_it_is_still_true(kind, tmp_path):
    rng, false_claims = random.Random(kind), 0
    for puzzle in (small_puzzle(kind, seed) for seed in range(80)):
        folder = certified(puzzle, tmp_path)
        for _ in range(5):
            cell = rng.randrange(puzzle.rows), rng.randrange(puzzle.cols)
            clues = {**puzzle.clues, cell: rng.choice([None, 0, 1, 2, 3, 4])}
            other = puzzle.replace(clues={cell: n for cell, n in clues.items() if n != 0})
            edit_claim(folder, grid=other.grid)
            assert verified(folder).verdict in ("unknown", truth(other)), (puzzle.grid, other.grid)
            false_claims += truth(other) != truth(puzzle)
    assert false_claims > 50


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return certified(HARD, tmp_path_factory.mktemp("original"))


@pytest.fixture
def folder(original, tmp_path):
    return Path(shutil.copytree(original, tmp_path / "copy"))


def test_a_proof_that_is_cut_off_anywhere_is_refused(folder):
    proof = (folder / PROOF).read_bytes()
    for length in [0, *random.Random(0).sample(range(len(proof) - 2), 12), len(proof) - 2]:
        (folder / PROOF).write_bytes(proof[:length])
        assert "cut off" in verified(folder).reason
    lines = proof.splitlines(keepends=True)
    (folder / PROOF).write_bytes(b"".join([*lines[: len(lines) // 4], b"0\n"]))
    assert "does not follow" in verified(folder).reason


def rewrite(name, change):
    return lambda folder: (folder / name).write_bytes(change((folder / name).read_bytes()))


def claiming(**changes):
    return lambda folder: edit_claim(folder, **changes)


def as_pipe(folder):
    (folder / PROOF).unlink()
    getattr(os, "mkfifo", os.mkdir)(folder / PROOF)  # Windows has none


DAMAGE = {
    "no file certificate.json": lambda folder: (folder / CLAIM).unlink(),
    "no file proof.drat": as_pipe,
    "binary DRAT": rewrite(PROOF, lambda data: b"a\x04\x07\x00d\n0\n\x00a\x00"),
    "is binary DRAT": rewrite(PROOF, lambda data: b"d \x07\x00a\x00"),
    "not plain text": rewrite(PROOF, gzip.compress),
    "in UTF-16": rewrite(PROOF, lambda data: data.decode().encode("utf-16")),
    "it may be cut off": rewrite(PROOF, lambda data: b"d 1 2 0\n" + bytes(99)),
    "not valid JSON": rewrite(CLAIM, lambda data: b"[" * 100_000),
    "is not a JSON object": rewrite(CLAIM, lambda data: b"[]"),
    "format is missing": rewrite(CLAIM, lambda data: b"{}"),
    "unique needs one solution": claiming(solutions=[["#"]] * 100_000),
    "no such region": claiming(cuts=[{"region": "lake", "cells": [], "fence": []}]),
    "is not plain ASCII": rewrite(FORMULA, lambda data: data + b"c \r1 0\r-1 0\n"),
    "lines with no clause": rewrite(FORMULA, lambda data: b"\n" * (30 << 20) + data),
    "no p cnf line": rewrite(FORMULA, lambda data: data.replace(b"p cnf ", b"c ")),
    "missing: it may be cut off": rewrite(FORMULA, lambda data: data[: data.rindex(b"\n", 0, -1)]),
    "gives a field twice": rewrite(CLAIM, lambda data: b'{"grid": ["1"], ' + data[1:]),
    "has format 2, and this release reads format 1": claiming(format=2),
    "the verdict is none of": claiming(verdict="unknown"),
    "none needs no solution": claiming(verdict="none"),
    "two different solutions": claiming(verdict="multiple", solutions=[HARD.solution] * 2),
    "a solution is false": claiming(solutions=[["#" * 10] * 10]),
    "the shading has 1 row,": claiming(solutions=[["#"]]),
    "unknown kind 'tapa'": claiming(kind="tapa"),
    "not a rectangle": claiming(grid=[". " * 129]),
    "not a number, . or ?": claiming(grid=["9" * 5000]),
    "not a list of [row, column]": claiming(
        cuts=[{"region": "wall", "cells": [[0, True]], "fence": []}]
    ),
    "cut 1 is false": claiming(cuts=[{"region": "wall", "cells": [[0, 0], [9, 99]], "fence": []}]),
    "has more than the": rewrite(FORMULA, lambda data: data + b"1 0\n"),
    "the header": rewrite(FORMULA, lambda data: data.replace(b"p cnf ", b"p cnf 1")),
    "'c wall' lines": rewrite(FORMULA, lambda data: data.replace(b"R1C1 1\n", b"R1C1 2\n")),
    "a line of over 1 MB": rewrite(FORMULA, lambda data: b"c" * (2 << 20) + data),
    "line 1 has an unknown variable": rewrite(PROOF, lambda data: b"99999999 0\n" + data),
    "certificate.json is over the limit": lambda folder: os.truncate(folder / CLAIM, 17 << 20),
    "formula.cnf is over the limit": lambda folder: os.truncate(folder / FORMULA, 1 << 30),
    "proof.drat is over the limit": lambda folder: os.truncate(folder / PROOF, 1 << 31),
    "of formula.cnf is not what the claim gives": claiming(
        verdict="none", solutions=[], grid=["? . " * 64] * 128, cuts=[]
    ),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_damage_is_refused_with_its_cause(folder, cause):
    DAMAGE[cause](folder)
    result = nk.verify(folder)
    assert (result.valid, result.verdict, result.solutions) == (False, "unknown", ())
    assert cause in result.reason


def test_line_ends_and_a_byte_order_mark_are_no_damage(folder):
    for name in CLAIM, FORMULA, PROOF:
        start = b"" if name == PROOF else b"\xef\xbb\xbf" if name == CLAIM else b"c mine\n\n"
        rewrite(name, lambda data, start=start: start + data.replace(b"\n", b"\r\n"))(folder)
    assert nk.verify(folder / CLAIM).valid


def test_running_out_of_time_proves_nothing_and_leaves_nothing(original, tmp_path):
    made = nk.certify(HARD, tmp_path / "new", timeout=1e-6)
    assert (made.verdict, made.certificate, list(tmp_path.iterdir())) == ("unknown", None, [])
    assert "time ran out" in made.reason
    assert nk.verify(original, timeout=1e-6).valid is None
    assert cli("verify", original, "--timeout", "1e-6").returncode == 3


def test_the_commands_keep_every_id_within_out_and_tell_each_ending(tmp_path):
    ids = "../../escape", "/etc/x", "..", "a\0b", "twice", "twice", "twice"
    puzzles = [HARD.replace(id=id) for id in ids] + [puzzle_of("cave", "2 . / . .", id="twice")]
    nk.write(puzzles, tmp_path / "set.jsonl")
    out = tmp_path / "deep" / "out"
    done = cli("certify", tmp_path / "set.jsonl", "--out", out, "--json", "--jobs", 2)
    lines = json_lines(done.stdout)
    assert (done.returncode, [line["verdict"] for line in lines]) == (
        0,
        ["unique"] * 7 + ["multiple"],
    )
    assert {Path(line["certificate"]) for line in lines} == set(out.iterdir())
    assert (len(list(out.iterdir())), cli("verify", out).returncode) == (6, 0)
    edit_claim(Path(lines[0]["certificate"]), verdict="none", solutions=[])
    done = cli("verify", out, "--json")
    assert (done.returncode, [line["valid"] for line in json_lines(done.stdout)].count(False)) == (
        1,
        1,
    )
    assert cli("verify", out, tmp_path / "missing").returncode == 2
    assert "within the input" in cli("certify", tmp_path, "--out", out).stderr


def test_verifying_loads_no_solver_and_nothing_of_the_core(original):
    script = (
        "import sys, pathlib, nurikave.certificates.verifier.verify as v;"
        f"assert v._verified('', pathlib.Path({str(original)!r}), v.Deadline(60));"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    ours = {name.split(".")[1] for name in loaded if name.startswith("nurikave.")}
    assert not ours & {"_search", "_deduction", "_generation", "encodings", "deduction", "backends"}
    assert "_proof_checker" in ours and not {"pysat", "pysolvers", "ortools"} & set(loaded)


@pytest.mark.parametrize(
    "stored", sorted(Path(__file__).with_name("format-1").iterdir()), ids=lambda path: path.name
)
def test_a_stored_certificate_of_format_1_still_verifies(stored):
    assert nk.verify(stored).verdict == stored.name.split("-")[1]


@pytest.mark.parametrize("lost", [[PROOF], [CLAIM, FORMULA, PROOF]])
def test_a_damaged_certificate_is_found_at_any_depth(tmp_path, lost):
    puzzle = puzzle_of("nurikabe", "2 . .")
    certified(puzzle, tmp_path)
    damaged = certified(puzzle, tmp_path / "2031" / "week2")
    for name in lost:
        (damaged / name).unlink()
    (tmp_path / "notes").mkdir()
    if sys.platform != "win32":
        (tmp_path / "notes" / "circle").symlink_to(tmp_path)
    done = cli("verify", tmp_path, "--json")
    assert [line["valid"] for line in json_lines(done.stdout)] == [False, True]
    assert done.returncode == 1


def test_no_worker_makes_more_proofs_than_windows_has_streams():
    def prove_many(deadline):
        for _ in range(300):
            _work(puzzle_of("nurikabe", "1"), deadline)
        return os.getpid()

    assert isolate(prove_many, 60) != isolate(lambda deadline: os.getpid(), 60)
