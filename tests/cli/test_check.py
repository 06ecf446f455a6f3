import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tests.support import cli, json_lines

UNIQUE, MULTIPLE, NONE = "nurikabe/3/1/2h", "nurikabe/3/1/g2g", "nurikabe/2/1/9g"
COMMAND = [sys.executable, "-m", "nurikave"]
ODD_METHOD = """
import os, time
import nurikave as nk

def solutions(puzzle):
    if puzzle.cols == 2:
        {misbehaviour}
    yield ["..#"]

nk.register_method("odd", solutions)
"""


def odd_method(tmp_path, misbehaviour):
    path = tmp_path / "odd.py"
    path.write_text(ODD_METHOD.format(misbehaviour=misbehaviour))
    return "--plugin", path, "--method", "odd"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ([UNIQUE], 0),
        ([UNIQUE, MULTIPLE], 1),
        ([NONE, "--why"], 1),
        ([MULTIPLE, "missing.txt"], 2),
        ([UNIQUE, "--timeout", "1e-9"], 3),
        ([UNIQUE, "--timeout", "0"], 2),
        ([UNIQUE, "--method", "magic"], 2),
        ([UNIQUE, "--solver", "magic"], 2),
        (["-"], 2),
    ],
)
def test_exit_status(arguments, status):
    done = cli("check", *arguments)
    assert done.returncode == status
    assert "Traceback" not in done.stderr


def test_json_lines_keep_input_order_past_an_unreadable_puzzle():
    done = cli("check", MULTIPLE, "nurikabe/3/x/2", "--json", UNIQUE, NONE, "--jobs", 2)
    lines = json_lines(done.stdout)
    assert [line["index"] for line in lines] == [0, 1, 2, 3]
    assert [line.get("verdict") for line in lines] == ["multiple", None, "unique", "none"]
    assert lines[1]["error"] in done.stderr
    assert lines[2]["solutions"] == [["..#"]]


def test_people_see_both_solutions_their_difference_and_a_summary():
    shown = cli("check", MULTIPLE, UNIQUE).stdout
    assert "[#] 2 [.]" in shown and "[.] 2 [#]" in shown
    assert shown.endswith("1 multiple, 1 unique\n")


def test_a_dead_worker_costs_one_puzzle(tmp_path):
    done = cli("check", UNIQUE, NONE, UNIQUE, "--json", *odd_method(tmp_path, "os.abort()"))
    lines = json_lines(done.stdout)
    assert [line["verdict"] for line in lines] == ["unique", "unknown", "unique"]
    assert "worker died" in lines[1]["error"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_results_stream_and_a_signal_keeps_them_and_leaves_no_worker(tmp_path, stop):
    command = [*COMMAND, "check", "-", "--json", *odd_method(tmp_path, "time.sleep(600)")]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        process.stdin.write(f"{UNIQUE}\n{NONE}\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["verdict"] == "unique"
        workers = psutil.Process(process.pid).children()
        process.send_signal(stop)
        assert process.wait(60) == 128 + stop
        assert "Traceback" not in process.stderr.read()
    assert workers and not psutil.wait_procs(workers, timeout=60)[1]


def test_a_terminal_gets_a_progress_bar_while_a_file_gets_only_results():
    ours, theirs = pty.openpty()
    command = [*COMMAND, "check", "--json", UNIQUE, UNIQUE, UNIQUE]
    environment = {**os.environ, "TERM": "xterm"}
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, env=environment)
    os.close(theirs)
    shown = b""
    with suppress(OSError), open(ours, "rb", buffering=0) as terminal:
        while chunk := terminal.read(4096):
            shown += chunk
    assert len(json_lines(done.stdout.decode())) == 3
    assert "━".encode() in shown


def test_an_id_cannot_steer_the_terminal():
    record = {"id": "\x1b[2J[bold]", "kind": "cave", "grid": ["1"]}
    assert cli("check", "-", stdin=json.dumps(record)).stdout.startswith(r"\x1b[2J[bold] ")


def test_count_stops_at_its_limit():
    done = cli("count", MULTIPLE, NONE, "--limit", 2, "--json")
    found = [(line["count"], line["complete"]) for line in json_lines(done.stdout)]
    assert (found, done.returncode) == ([(2, False), (0, True)], 0)


def test_methods_lists_kinds():
    kinds = {line["name"]: line["kinds"] for line in json_lines(cli("methods", "--json").stdout)}
    assert (kinds["auto"], kinds["cpsat-loop"]) == (["nurikabe", "cave"], ["cave"])


def test_check_starts_without_the_heavy_libraries():
    script = (
        f"import sys; from nurikave.cli.main import main; main(['check', '{UNIQUE}']);"
        "print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "nurikave.checking.check" in loaded.split()
    assert not {"networkx", "ortools", "pandas", "numpy", "rich", "pysat"} & set(loaded.split())
