# Each target installs what it needs into .venv first.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play demo setup run test test-postgres lint tidy bench weights

play demo setup run:
	@$(PYTHON) start.py $@

# More workers than cores do no harm: the tests of real processes mostly wait.
test: .venv/installed-test
	$(BIN)/python -m pytest --numprocesses 4 --dist worksteal --quiet

# Needs the server's programs (apt-get install postgresql), and starts servers of its own.
# ON_POSTGRES=tests runs every test that uses a database.
ON_POSTGRES ?= tests/storage tests/faults/test_crashes.py tests/faults/test_long_work.py tests/bot/chat_games/master/test_desk.py tests/bot/adapters/both/test_whole_game.py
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
	@missed=0; for name in battle odds defaults noise hosting stalls crawl crawl_fights; do $(BIN)/python -m tests.benchmarks.$$name || missed=1; done; exit $$missed

# Learns content/patterns/weights.json anew from tests/ideas/corpus.
weights: .venv/installed-weights
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tests.ideas.train
	$(BIN)/python -m tests.ideas.score

.venv/installed-%: pyproject.toml constraints.txt
	$(PYTHON) -c 'import start; start.install("$*")'
	@touch $@
