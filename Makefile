PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test test-install bench lint format clean

run: .venv/.product
	@$(BIN)/pointsmith check examples

test: .venv/.tools
	$(BIN)/python tests/workbench/chromium.py
	$(BIN)/pytest -q

test-install: .venv/.tools
	$(BIN)/pytest -q -m installs

bench: .venv/.tools
	$(BIN)/python -m benchmarks

lint: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

format: .venv/.tools
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

clean:
	rm -rf .venv build src/*.egg-info

.venv/.product: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	@touch $@

.venv/.tools: .venv/.product
	$(INSTALL) --editable '.[dev]'
	@touch $@
