PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: install run test lint bench chaos

run: $(INSTALLED)
	@exec $(BIN)/tripdesk up $(ARGS)

install: $(INSTALLED)

test: $(INSTALLED)
	$(BIN)/python -m pytest --numprocesses 2 --dist loadgroup $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(INSTALLED)
	$(BIN)/python -m benchmarks.side_by_side $(ARGS)

chaos: $(INSTALLED)
	$(BIN)/python -m benchmarks.chaos $(ARGS)

$(INSTALLED): requirements.lock pyproject.toml
	@PYTHON=$(PYTHON) scripts/install
	@touch $@
