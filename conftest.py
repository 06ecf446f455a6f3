import os
import signal
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import nurikave

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, and the tests of Ctrl-C would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)

# `make sanitize` has the tests use its own build of the core.
if folder := os.environ.get("NURIKAVE_CORE"):
    for name in (
        "nurikave._deduction",
        "nurikave._search",
        "nurikave._learning",
        "nurikave._counting",
        "nurikave._generation",
        "nurikave._proof_checker",
    ):
        sys.modules[name] = module_from_spec(spec := PathFinder.find_spec(name, [folder]))
        spec.loader.exec_module(sys.modules[name])


@pytest.fixture(scope="session")
def corpus():
    """The folder of published puzzles, which are not ours to ship."""
    folder = os.environ.get("NURIKAVE_CORPUS")
    if not folder:
        pytest.skip("NURIKAVE_CORPUS does not name a folder of published puzzles")
    return Path(folder)


@pytest.fixture(autouse=True)
def examples_in_docstrings(request):
    """They know the package as nk, and leave no file or method behind."""
    if isinstance(request.node, pytest.DoctestItem):
        from nurikave.encodings import options
        from nurikave.solving import presets

        request.getfixturevalue("doctest_namespace")["nk"] = nurikave
        monkeypatch = request.getfixturevalue("monkeypatch")
        monkeypatch.chdir(request.getfixturevalue("tmp_path"))
        monkeypatch.setenv("NURIKAVE_DATA", "drafts")
        monkeypatch.setattr(presets, "known", dict(presets.known))
        monkeypatch.setattr(options, "connectivities", dict(options.connectivities))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "corpus" in item.fixturenames:
            item.add_marker("corpus")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return failed_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return failed_if_skipped((yield))


def failed_if_skipped(report):
    if report.skipped and os.environ.get("NURIKAVE_NO_SKIP"):
        reason = report.longrepr[-1] if isinstance(report.longrepr, tuple) else "it may fail"
        report.outcome, report.longrepr = "failed", f"NURIKAVE_NO_SKIP is set. {reason}"
    return report
