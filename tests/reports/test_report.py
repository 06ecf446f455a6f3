import csv
import json
import random
import re
import subprocess
from html.parser import HTMLParser
from math import isnan

import pandas as pd
import pytest
from matplotlib.figure import Figure

import nurikave as nk
from tests.reports.examples import row
from tests.studies.examples import IMPOSSIBLE, QUICK, TWO_WAYS, UNIQUE
from tests.support import need_program

HOSTILE = '=1+1 <script>alert("x")</script> $\\nosuch{$ 50% & _a#'


def synthetic_study():
    """Times that grow as the square of the cells, and with the score among boards of one size."""
    return [
        row(
            f"{kind}{side}-{score}",
            method,
            factor * side**4 * (1 + score / 100) / 1e6,
            kind=kind,
            rows=side,
            cols=side,
            score=score,
            conflicts=100 - score,
            techniques={"what-if": 2} if score == 1 else {},
        )
        for kind in ("nurikabe", "cave")
        for side in (5, 10, 20)
        for score in (1, 2, 3, 4, 5)
        for method, factor in (("sat-flow", 6), ("sat", 1), ("sat-tree", 3))
    ]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def boards(self):
        return sum(tag == "svg" and given.get("role") == "img" for tag, given in self.tags)


def test_solved_counts_par2_and_medians():
    rows = [row("a", "x", 1), row("b", "x", 3), row("c", "x", 10.2, "unknown")]
    rows += [row("a", "y", 2), row("b", "y", 0.1, "unknown", error="it died")]
    rows += [row("c", "y", 10, "unknown")]
    x, y = nk.report(rows).tables["summary"].to_dict("records")
    assert (x["method"], x["solved"], x["par2_seconds"], x["median_seconds"]) == ("x", 2, 8, 3)
    assert (y["solved"], y["crashed"], y["par2_seconds"]) == (1, 1, 14)
    assert isnan(y["median_seconds"])


def test_the_tables_recover_what_was_planted():
    report = nk.report(pd.DataFrame(synthetic_study()))
    assert report["scaling"].exponent.tolist() == pytest.approx([2] * 6)
    assert report["duels"].speed_up.tolist() == pytest.approx([3, 6])
    assert report["encodings"].fastest.tolist() == [15, 0, 0] * 2
    assert report["correlations"].rho_time_same_size.tolist() == pytest.approx([1] * 6)
    assert report["correlations"].rho_conflicts.tolist() == pytest.approx([-1] * 6)
    what_ifs = report["techniques"].query("technique == 'what-if'")
    assert what_ifs[["share", "steps"]].values.tolist() == [[0.2, 6]] * 2
    assert any("On Cave, sat leads" in finding for finding in report.findings)


def test_the_correlation_is_spearmans_with_ties():
    rng = random.Random(1)
    data = pd.DataFrame([(rng.randint(1, 5), rng.randint(1, 9)) for _ in range(40)])
    rows = [row(n, "x", seconds, rating=rating) for n, (rating, seconds) in data.iterrows()]
    assert nk.report(rows)["correlations"].rho_time[0] == pytest.approx(data.rank().corr()[0][1])


def test_a_whole_report_is_one_page_with_assets(tmp_path):
    report = nk.report(synthetic_study(), out=tmp_path / "new/r.html", assets=tmp_path / "assets")
    figures = ["cactus", "head_to_head", "connectivity", "growth", "effort", "technique_use"]
    assert list(report.figures) == figures
    assert all(isinstance(report[name], Figure) for name in figures)
    page = Page(tmp_path / "new/r.html")
    assert sum(tag == "svg" for tag, _ in page.tags) == len(figures)
    assert page.text.index("What was found") < page.text.index("Figure 1")
    ids = [given["id"] for _, given in page.tags if "id" in given]
    assert len(ids) == len(set(ids))
    links = {v for _, given in page.tags for k, v in given.items() if k.endswith(("href", "src"))}
    assert links <= {f"#{id}" for id in ids}
    for name in figures:
        assert (tmp_path / f"assets/{name}.pdf").read_bytes().startswith(b"%PDF")
    for name, table in report.tables.items():
        assert pd.read_csv(tmp_path / f"assets/{name}.csv").shape == table.shape
        assert (tmp_path / f"assets/{name}.tex").read_text().count(r"\\") == len(table) + 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "rows",
    [
        [row("a", "x", 0)],
        [row(n, method, 10, "unknown", cpu_seconds=None, score=n, cells=n + 1)
         for n in range(12) for method in ("sat", "sat-flow")],
        [row("a", "sat-lazy", 1), row("b", "sat-flow", 1), row("c", "x", 1, kind="cave")],
        [row("a", "x", 1, grid=7, solutions="?", techniques=[1], score="high", cells=-1, tier=[])],
        [{"id": "a", "kind": "cave", "ok": True, "verdicts": {"search": "unique"}}],
    ],
    ids=["one row", "all time-outs", "nothing shared", "odd fields", "bare cross-check"],
)  # fmt: skip
def test_thin_rows_still_make_a_page(rows, tmp_path):
    report = nk.report(rows, out=tmp_path / "r.html")
    text = Page(tmp_path / "r.html").text
    assert report.findings and all(finding in text for finding in report.findings)
    assert not re.search(r"\b(nan|inf)\b", text + str(report))


def test_unlike_runs_are_kept_apart(tmp_path):
    rows = [row("a", "x", 1), row("a", "x", 2, timeout=5), row("a", "y", 3, solver="s")]
    rows += [row("a", "y", 4, solver="t")]
    for number, each in enumerate(rows):
        (tmp_path / f"{number}.jsonl").write_text(json.dumps(each) + '\n{"format": 1, "id')
    summary = nk.report(sorted(tmp_path.iterdir()))["summary"]
    assert summary.method.tolist() == ["x (10 s)", "x (5 s)", "y (s)", "y (t)"]


def test_a_method_with_no_solver_is_kept_apart_from_the_same_with_one():
    summary = nk.report([row("a", "auto", 1), row("a", "auto", 3, solver="s")])["summary"]
    assert summary[["method", "par2_seconds"]].values.tolist() == [["auto", 1], ["auto (s)", 3]]


def test_two_grids_with_one_id_do_not_disagree():
    report = nk.report(nk.bench([p.replace(id="same") for p in (UNIQUE, TWO_WAYS)], "search"))
    assert len(report["puzzles"]) == 2 and "problems" not in report.tables


def test_a_wrong_method_is_named_and_never_leads():
    report = nk.report([row("a", "fast", 1, "none"), row("a", "slow", 2)])
    assert report["summary"][["method", "wrong"]].values.tolist() == [["slow", 0], ["fast", 1]]
    assert report.findings[0] == "An answer is refuted on 1 puzzle. Wrong answers came from fast."


@pytest.mark.usefixtures("faulty_methods")
@pytest.mark.parametrize("study", [nk.bench, nk.crosscheck])
def test_a_disagreement_is_drawn(study, tmp_path):
    rows = study([TWO_WAYS.replace(note="look here")], ["first-only", "last-only"], jobs=1)
    report = nk.report(rows, out=tmp_path / "r.html")
    page = Page(tmp_path / "r.html")
    assert page.boards() == 2 and "From last-only" in page.text and "look here" in page.text
    assert report["summary"].wrong.tolist() == [1, 1]


def test_a_cross_check_opens_with_its_result():
    false_claim = UNIQUE.replace(solution=["###"] * 3)
    report = nk.report(nk.crosscheck([UNIQUE, false_claim, IMPOSSIBLE], QUICK, jobs=1))
    assert report.findings[0].startswith("1 of 3 puzzles passed the cross-check. 2 failed")
    assert report["problems"].code.tolist() == ["wrong-solution", "duplicate", "none"]
    assert not report["summary"].wrong.any()


@pytest.fixture(scope="module")
def hostile(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    fields = {
        "note": "\t@note\x1b",
        "machine": HOSTILE,
        "kind": HOSTILE,
        "techniques": {HOSTILE: 1},
    }
    rows = [row(HOSTILE, "$\\x{$", 1, **fields), row(HOSTILE, "[_y", 2, "none", **fields)]
    rows += [row("[*-1", "_z", 1), row("+2", "_z", 1), row("a;=4+4", "_z", 1, note="b; @x")]
    return nk.report(rows, out=folder / "r.html", assets=folder), folder


def test_users_text_stays_text_in_the_page(hostile):
    report, folder = hostile
    page = Page(folder / "r.html")
    assert HOSTILE in page.text and "script" not in dict(page.tags)
    assert "<script" not in report._repr_html_()


def test_users_text_stays_text_in_csv(hostile):
    report, folder = hostile
    assert report["puzzles"].id[0] == HOSTILE
    lines = [line for path in folder.glob("*.csv") for line in path.read_text().splitlines()]
    cells = {cell for cells in csv.reader(lines) for cell in cells}
    assert {f"'{HOSTILE}", "'+2"} <= cells
    cells |= {cell for cells in csv.reader(lines, delimiter=";") for cell in cells}
    assert not any(cell.lstrip(" ").startswith(tuple("=+-@\t")) for cell in cells)


def test_users_text_stays_text_in_latex(hostile):
    _, folder = hostile
    assert r"\$\textbackslash{}nosuch\{\$ 50\% \& \_a\#" in (folder / "puzzles.tex").read_text()


def test_the_latex_compiles(hostile):
    _, folder = hostile
    body = "".join(rf"\input{{{path.name}}}\par " for path in folder.glob("*.tex"))
    source = (
        rf"\documentclass{{article}}\usepackage{{booktabs}}\begin{{document}}{body}\end{{document}}"
    )
    command = [
        need_program("pdflatex"),
        "-halt-on-error",
        "-interaction=nonstopmode",
        "-jobname=paper",
        source,
    ]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-500:]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "no rows"),
        (pd.DataFrame(), "no rows"),
        ([row("a", "x", 1, format=2)], "update nurikave"),
        ([UNIQUE.to_json()], "not a row from bench"),
        ([row("a", "x", "soon")], "not a number of seconds"),
        ([row("a", "x", 1, "maybe")], "the verdict is none of"),
        ("no-such-file.jsonl", "cannot read"),
        (3, "not int"),
    ],
)
def test_bad_rows(rows, message):
    with pytest.raises(nk.InputError, match=message):
        nk.report(rows)


def test_the_causes_of_failure_are_counted_from_the_cross_checks_own_rows():
    checks = nk.crosscheck([UNIQUE] * 3, QUICK, jobs=1)
    clash = [row("a", "search", 1), row("a", "sat-lazy", 1, "none")]
    first, second, *_ = nk.report([checks, *clash]).findings
    assert first == "1 of 3 puzzles passed the cross-check. 2 failed (2 duplicate)."
    assert second.startswith("An answer is refuted on 1 puzzle.")


@pytest.mark.sweep
def test_an_earlier_studys_assets_go_and_other_files_stay(tmp_path):
    nk.report([row("a", "x", 1)], assets=tmp_path)
    alone = {path.name for path in tmp_path.iterdir()}
    (tmp_path / "paper.tex").write_text("mine")
    nk.report(synthetic_study(), assets=tmp_path)
    nk.report([row("a", "x", 1)], assets=tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == alone | {"paper.tex"}


def test_a_cross_checks_page_leads_to_its_failures(tmp_path):
    turned = nk.transform(UNIQUE, 1).replace(id="turned")
    rows = nk.crosscheck([UNIQUE, TWO_WAYS, turned], QUICK, jobs=1)
    report = nk.report(rows, out=tmp_path / "r.html")
    assert report["puzzles"].result.tolist() == ["passed", "failed", "failed"]
    assert report["puzzles"].problems[1:].tolist() == ["multiple", "duplicate"]
    page = Page(tmp_path / "r.html")
    links = {given["href"] for tag, given in page.tags if tag == "a"}
    assert {"#failures", "#puzzle-1", "#puzzle-2"} <= links
    assert links <= {f"#{given.get('id')}" for _, given in page.tags}
    assert page.text.rindex("Failed puzzles") < page.text.index("None: no answer")
    assert "The earlier puzzle, unique" in page.text

    engine = report["summary"].set_index("method").loc["deduction"]
    took = [run["seconds"] for runs in rows.runs for run in runs if run["method"] == "deduction"]
    assert (engine.solved, engine.stuck) == (2, 1)
    assert engine.par2_seconds == pytest.approx(sum(took) / 3)


def test_a_table_of_the_users_own_is_neither_replaced_nor_removed(tmp_path):
    (tmp_path / "encodings.tex").write_text("mine")
    for seconds in 1, 2:
        nk.report([row("a", "x", seconds)], assets=tmp_path)
    (tmp_path / "summary.tex").write_text("mine")
    with pytest.raises(nk.InputError, match=r"summary\.tex would be lost"):
        nk.report([row("a", "x", 3)], assets=tmp_path)
    assert {(tmp_path / name).read_text() for name in ("encodings.tex", "summary.tex")} == {"mine"}


def test_a_cpu_time_below_the_clocks_tick_gives_no_false_speed_up():
    rows = [row(n, "quick", 0.01, cpu_seconds=0) for n in range(8)]
    report = nk.report(rows + [row(n, "slow", 0.03) for n in range(8)], metric="cpu")
    assert report["duels"].speed_up.tolist() == [pytest.approx(3)]
    assert any("too coarse to time 8 runs" in finding for finding in report.findings)
