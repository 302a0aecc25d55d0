PYTHON ?= python3
BIN := .venv/bin
# The tests start Python many times, so each library is compiled once, when it is first used.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test check balance bench capture sheets kills monkey

play: .venv/.game
	@$(BIN)/fivecount

test: .venv/.dev
	$(BIN)/pytest -q -n 3 --dist worksteal

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tests.bench.screen
	$(BIN)/python -m tests.bench.round_time
	$(BIN)/python -m tests.bench.simulator
	$(BIN)/python -m tests.bench.against_release
	$(BIN)/python -m tests.bench.content

balance: .venv/.dev
	$(BIN)/python -m tests.bench.balance

capture: .venv/.dev
	$(BIN)/python -m tests.generators.capture

sheets: .venv/.dev
	$(BIN)/python -m tests.generators.sheets
	$(BIN)/python -m tests.generators.effect_sheets sheets/effects
	$(BIN)/python -m tests.generators.screens
	$(BIN)/python -m tests.generators.scene_sheets

kills: .venv/.dev
	$(BIN)/python -m tests.bench.kills

monkey: .venv/.dev
	$(BIN)/python -m tests.bench.heavy_hands
	$(BIN)/python -m tests.bench.monkey

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Five Count needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.game: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@$(BIN)/python -m compileall -q game
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --editable '.[dev]'
	@$(BIN)/python -m compileall -q game
	@touch $@ .venv/.game
