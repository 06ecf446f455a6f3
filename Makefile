# `make demo` and `make test` need only Python 3.11 or newer: they set up .venv themselves.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint exports

demo: .venv/demo-ready
	mkdir -p out
	$(BIN)/nurikave check "https://puzz.link/p?nurikabe/7/5/2r3gag2n1n"
	$(BIN)/nurikave crosscheck --sample --report out/report.html

test: .venv/dev-ready
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

exports: .venv/demo-ready
	for name in sat-flow.cnf sat-tree.cnf cpsat-flow.txt cpsat-tree.txt cpsat-loop.txt; do \
		$(BIN)/nurikave export cave/2/2/2i --method $${name%.*} --out models/exports/$$name; \
	done

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/demo-ready: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev-ready: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@ .venv/demo-ready
