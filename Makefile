PYTHON ?= python3
BIN := .venv/bin
DEMO := .demo

.PHONY: setup test lint demo site

setup: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet --editable ".[kernels,dev]"
	touch $@

# Only the tests can import torchao: transformers loads it wherever it is installed, and it prints warnings.
.venv/oracles: | .venv/installed
	$(BIN)/pip install --quiet --no-deps --target $@ torchao==0.18.0

# Compiling first spares each of the tests' many processes that work.
test: setup .venv/oracles
	$(BIN)/python -m compileall -q tooling kernels
	OMP_NUM_THREADS=1 $(BIN)/pytest -m "not slow" --numprocesses=auto --maxprocesses=4 --dist=loadfile --no-loadscope-reorder

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

# A gate exits with 1 for a fail and 3 for no verdict. Both are results, not errors.
demo: setup
	rm -rf $(DEMO)
	$(BIN)/gatebook init $(DEMO) >/dev/null
	for gate in decode-attention weight-stream; do \
		$(BIN)/gatebook run $$gate --quick --book $(DEMO); \
		case $$? in 0|1|3) ;; *) exit 1;; esac; \
	done
	$(BIN)/gatebook note decode-attention@latest --book $(DEMO) --kind addendum --at finding/1 \
		--text "This is a quick run. Run the gate without \`--quick\` before quoting it."
	$(BIN)/gatebook build --book $(DEMO)
	@printf '\nTo open the site: $(BIN)/gatebook serve --book $(DEMO)\n'

site: setup
	$(BIN)/gatebook verify --citations README.md --citations docs
	$(BIN)/mkdocs build --strict
