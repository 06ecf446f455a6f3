"""Clauses given to a program that speaks the SAT Competition's formats."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from nurikave.backends.cnf import CnfModel
from nurikave.backends.model import Values
from nurikave.backends.solvers import Solver
from nurikave.errors import InputError, SolverError
from nurikave.runtime.deadline import Deadline
from nurikave.runtime.processes import scratch_folder

_STATUSES = {"SATISFIABLE": (0, 10), "UNSATISFIABLE": (0, 20)}


def program_solver(command: str) -> Solver:
    try:
        arguments = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise InputError(f"the command {command!r} cannot be split: {str(error).lower()}") from None
    if not arguments:
        raise InputError("exec: needs a command, such as exec:cadical")
    if "\0" in command or (program := shutil.which(arguments[0])) is None:
        raise InputError(f"there is no program {arguments[0]!r} to run as a solver")
    found = os.path.abspath(program), *arguments[1:]
    return Solver("exec", f"exec:{command}", command=found, folder=os.getcwd())


class ProgramModel(CnfModel):
    """Each solve is a new run on the whole formula, whose file is the last argument."""

    def __init__(self, deadline: Deadline, solver: Solver, counting: str, seed: int = 0) -> None:
        super().__init__(deadline, counting, seed)
        self._solver = solver
        self.tally.conflicts = None  # the formats have no place for them

    def solve(self) -> Values | None:
        done = self._run()
        answers = set(re.findall(r"^s +(\S+)", done.stdout, re.MULTILINE))
        answer = " and ".join(sorted(answers))
        if done.returncode not in _STATUSES.get(answer, ()):
            last_words = done.stderr.strip().rpartition("\n")[2][:200]
            raise self._failure(
                f"ended with status {done.returncode} and answered {answer[:40] or 'nothing'}"
                + (f": {last_words}" if last_words else "")
            )
        return self._values(done.stdout) if answer == "SATISFIABLE" else None

    def _run(self) -> "subprocess.CompletedProcess[str]":
        program, *arguments = self._solver.command
        folder = self._solver.folder
        if not os.path.exists(program):  # as on a cluster's machine, which has it elsewhere
            program = os.path.basename(program)
        with TemporaryDirectory(dir=scratch_folder()) as scratch:
            formula, out, errors = (
                Path(scratch, name) for name in ("formula.cnf", "out", "errors")
            )
            formula.write_bytes(self.dimacs().encode())
            # Files, since a pipe would stay open for as long as any child of the program lives.
            with formula.open("rb") as given, out.open("wb") as told, errors.open("wb") as warned:
                try:
                    process = subprocess.Popen(
                        [program, *arguments, formula],
                        stdin=given,
                        stdout=told,
                        stderr=warned,
                        cwd=folder if folder and os.path.isdir(folder) else None,
                    )
                except OSError as error:
                    raise self._failure(f"could not be started: {error.strerror}") from None
            with self.deadline.calling_at_end(process.kill):
                status = process.wait()
            self.deadline.checked_remaining()
            texts = (path.read_text("utf-8", "replace") for path in (out, errors))
            return subprocess.CompletedProcess(program, status, *texts)

    def _values(self, output: str) -> Values:
        words = " ".join(re.findall(r"^v\b(.*)", output, re.MULTILINE)).split()
        if not words or not all(re.fullmatch(r"-?\d{1,18}", word) for word in words):
            raise self._failure("answered SATISFIABLE without 'v' lines of numbers")
        true = set(map(int, words))
        values = [x if x in true else -x for x in range(1, self.top + 1)]
        if any(map(set(values).isdisjoint, self.clauses)):
            raise self._failure("gave values that do not satisfy the formula")
        return values

    def _failure(self, what: str) -> SolverError:
        return SolverError(f"{self._solver.text} {what}")
