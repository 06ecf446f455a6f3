"""Check, grade, generate and compare Nurikabe and Cave puzzles.

The names in ``__all__`` are the public interface. Every submodule is private and may change.
"""

from importlib import import_module as _import_module
from pkgutil import extend_path as _extend_path
from typing import TYPE_CHECKING as _TYPE_CHECKING

__version__ = "0.2.0"

# Run from inside a clone, this folder hides the installed one, which holds the compiled core.
__path__ = _extend_path(__path__, __name__)

# Each name is loaded on first use, so that a command pays only for the libraries that it needs.
_HOMES = {
    "NurikaveError": "errors",
    "InputError": "errors",
    "OutOfTimeError": "errors",
    "Puzzle": "puzzle",
    "transform": "symmetry",
    "broken_rules": "referee.rules",
    "mistakes": "referee.marks",
    "parse": "formats.reading",
    "read": "formats.reading",
    "write": "printing.publishing",
    "check": "checking.check",
    "count": "checking.count",
    "draft": "checking.draft",
    "suggest": "checking.draft",
    "certify": "checking.certify",
    "verify": "verifier.verify",
    "export": "checking.export",
    "methods": "checking.methods",
    "register_method": "checking.plugins",
    "register_connectivity": "checking.plugins",
    "grade": "deduction.grading",
    "explain": "deduction.grading",
    "hint": "explaining.hints",
    "play": "playing.play",
    "generate": "generation.generate",
    "generate_many": "generation.generate",
    "bank": "generation.bank",
    "fix": "fixing.fix",
    "edit": "editing.edit",
    "crosscheck": "studies.crosscheck",
    "instances": "suite.instances",
    "bench": "studies.bench",
    "report": "reports.report",
    "BrokenRule": "referee.rules",
    "Verdict": "checking.results",
    "Count": "checking.results",
    "Statistics": "checking.results",
    "Draft": "checking.draft",
    "Suggestions": "checking.draft",
    "Certification": "checking.certify",
    "Verification": "verifier.verify",
    "Method": "checking.methods",
    "Grade": "deduction.grading",
    "Explanation": "deduction.grading",
    "Step": "deduction.steps",
    "Hint": "explaining.hints",
    "Report": "reports.report",
}
__all__ = list(_HOMES)

if _TYPE_CHECKING:
    from nurikave.checking.certify import Certification as Certification
    from nurikave.checking.certify import certify as certify
    from nurikave.checking.check import check as check
    from nurikave.checking.count import count as count
    from nurikave.checking.draft import Draft as Draft
    from nurikave.checking.draft import Suggestions as Suggestions
    from nurikave.checking.draft import draft as draft
    from nurikave.checking.draft import suggest as suggest
    from nurikave.checking.export import export as export
    from nurikave.checking.methods import Method as Method
    from nurikave.checking.methods import methods as methods
    from nurikave.checking.plugins import register_connectivity as register_connectivity
    from nurikave.checking.plugins import register_method as register_method
    from nurikave.checking.results import Count as Count
    from nurikave.checking.results import Statistics as Statistics
    from nurikave.checking.results import Verdict as Verdict
    from nurikave.deduction.grading import Explanation as Explanation
    from nurikave.deduction.grading import Grade as Grade
    from nurikave.deduction.grading import explain as explain
    from nurikave.deduction.grading import grade as grade
    from nurikave.deduction.steps import Step as Step
    from nurikave.editing.edit import edit as edit
    from nurikave.errors import InputError as InputError
    from nurikave.errors import NurikaveError as NurikaveError
    from nurikave.errors import OutOfTimeError as OutOfTimeError
    from nurikave.explaining.hints import Hint as Hint
    from nurikave.explaining.hints import hint as hint
    from nurikave.fixing.fix import fix as fix
    from nurikave.formats.reading import parse as parse
    from nurikave.formats.reading import read as read
    from nurikave.generation.bank import bank as bank
    from nurikave.generation.generate import generate as generate
    from nurikave.generation.generate import generate_many as generate_many
    from nurikave.playing.play import play as play
    from nurikave.printing.publishing import write as write
    from nurikave.puzzle import Puzzle as Puzzle
    from nurikave.referee.marks import mistakes as mistakes
    from nurikave.referee.rules import BrokenRule as BrokenRule
    from nurikave.referee.rules import broken_rules as broken_rules
    from nurikave.reports.report import Report as Report
    from nurikave.reports.report import report as report
    from nurikave.studies.bench import bench as bench
    from nurikave.studies.crosscheck import crosscheck as crosscheck
    from nurikave.suite.instances import instances as instances
    from nurikave.symmetry import transform as transform
    from nurikave.verifier.verify import Verification as Verification
    from nurikave.verifier.verify import verify as verify


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'nurikave' has no attribute {name!r}")
    value = globals()[name] = getattr(_import_module(f"nurikave.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
