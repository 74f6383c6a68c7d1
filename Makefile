# Each target installs what it needs into .venv first.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: play demo run test test-postgres lint tidy bench

play demo run: .venv/installed
	@$(BIN)/keeper $@

# More workers than cores do no harm: the tests of real processes mostly wait.
test: .venv/installed-test
	$(BIN)/python -m pytest --numprocesses 4 --dist worksteal --quiet

# Needs the server's programs (apt-get install postgresql), and starts servers of its own.
# ON_POSTGRES=tests runs every test that uses a database.
ON_POSTGRES ?= tests/storage tests/faults/test_crashes.py tests/bot/chat_games/master/test_desk.py tests/bot/adapters/both/test_whole_game.py
test-postgres: .venv/installed-test
	$(BIN)/python -m pytest --numprocesses 4 --dist worksteal --quiet --postgres $(ON_POSTGRES)

lint: .venv/installed-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

tidy: .venv/installed-lint
	$(BIN)/ruff check --fix
	$(BIN)/ruff format

bench: .venv/installed-bench
	@missed=0; for name in battle odds defaults hosting stalls crawl; do $(BIN)/python -m tests.benchmarks.$$name || missed=1; done; exit $$missed

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing, which takes about a minute the first time..."
	@$(INSTALL) .
	@touch $@

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	@touch $@ .venv/installed
