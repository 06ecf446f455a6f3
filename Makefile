# `make demo` and `make test` need only Python 3.11 to 3.14 with its headers: they set up .venv
# themselves, and compile the core again when it has changed. `make web` and `make lint` also need
# Node.js with npm, and `make wasm` needs those and micromamba.
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
CORE := $(wildcard core/*/*.?pp core/*/*/*.?pp proof_checker/*.?pp)
INSTALLED := pyproject.toml CMakeLists.txt $(CORE)
ONLY := $(if $(NURIKAVE_CORPUS),,and not corpus)
# Tests often wait for a browser or a worker, so three keep two cores busy.
PYTEST := $(BIN)/pytest --numprocesses=3 --dist=loadfile --no-loadscope-reorder

.PHONY: demo test sweeps docs web wasm lint sanitize lowest windows exports

demo: .venv/demo-ready
	mkdir -p out
	$(BIN)/nurikave check "https://puzz.link/p?nurikabe/7/5/2r3gag2n1n"
	$(BIN)/nurikave certify "https://puzz.link/p?nurikabe/7/5/2r3gag2n1n" --out out/certificates
	$(BIN)/nurikave verify out/certificates
	$(BIN)/nurikave crosscheck --sample --report out/report.html

test: .venv/dev-ready
	$(PYTEST) -m "not (sweep or browser) $(ONLY)"

sweeps: .venv/dev-ready
	$(PYTEST) -m "(sweep or browser) $(ONLY)"

docs: .venv/dev-ready
	$(BIN)/sphinx-build --quiet --fail-on-warning --fresh-env --conf-dir docs --doctree-dir build/manual . out/manual
	@echo "The manual is out/manual/index.html"

web: web/node_modules/ready
	npm --prefix web run build

wasm: .venv/dev-ready web/node_modules/ready
	$(BIN)/python tools/build_wasm.py
	npm --prefix web run build

lint: .venv/dev-ready web/node_modules/ready
	npm --prefix web run lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/clang-format --dry-run --Werror $(CORE)
	$(BIN)/python tools/check_core.py tidy

sanitize: .venv/dev-ready
	$(BIN)/python tools/check_core.py sanitize

lowest: .venv/dev-ready
	$(BIN)/python tools/check_lowest.py

windows: .venv/dev-ready
	$(BIN)/python tools/check_windows.py

exports: .venv/demo-ready
	for name in sat-flow.cnf sat-tree.cnf cpsat-flow.txt cpsat-tree.txt cpsat-loop.txt; do \
		$(BIN)/nurikave export cave/2/2/2i --method $${name%.*} --out models/exports/$$name; \
	done

web/node_modules/ready: web/package.json
	cd web && npm install --no-audit --no-fund
	touch $@

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info[:2] <= (3, 14) or sys.exit("nurikave needs Python 3.11 to 3.14, for which OR-Tools has wheels: try make PYTHON=python3.14")'
	$(PYTHON) -m venv .venv

.venv/demo-ready: $(INSTALLED) | .venv/pyvenv.cfg
	$(BIN)/python tools/install.py
	touch $@

.venv/dev-ready: $(INSTALLED) | .venv/pyvenv.cfg
	$(BIN)/python tools/install.py dev
	touch $@ .venv/demo-ready
