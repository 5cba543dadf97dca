# make                the libraries, the command and onerow, in build/
# make demo           runs onerow and solves an example
# make test           the Rust, C and Python tests
# make lint           rustfmt, clippy, ruff and mypy
# make bench          the benchmarks; BENCH_ARGS goes to the one over puzzle sets
# make install        honours PREFIX, LIBDIR and DESTDIR, as does uninstall
# make test-install   tries each way to install, in temporary folders
# make header         regenerates include/nonorow.h
# make notices        regenerates NOTICES

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share

CARGO ?= cargo
PYTHON ?= python3
CFLAGS ?= -O2 -g -Wall -Wextra
BUILD ?= build
# PROFILE=dev builds sooner, and keeps the debug assertions.
PROFILE ?= release
export CARGO_TARGET_DIR := $(or $(CARGO_TARGET_DIR),$(CURDIR)/target)

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# The number changes only if a program built against an earlier header would break.
SONAME := libnonorow.so.0
COMPILED := $(CARGO_TARGET_DIR)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))
VENV := $(BUILD)/venv
# Cargo runs only when these change, so `sudo make install` needs no Rust.
SOURCES := Cargo.toml Cargo.lock build.rs $(shell find src) $(BUILD)/.profile-$(PROFILE)

# $(call need,COMMAND,WHAT) stops with a message if COMMAND is missing.
need = command -v $(firstword $1) >/dev/null || \
	{ echo "nonorow needs $2, but '$(firstword $1)' was not found." >&2; exit 1; }
need-compilers = \
	$(call need,$(CARGO),Rust 1.89 or later (see https://rustup.rs)); \
	$(call need,$(CC),a C compiler (such as gcc; CC chooses one)); \
	$(call need,$(CXX),a C++ compiler (such as g++; CXX chooses one))

.PHONY: all library demo test test-rust test-python lint bench header notices clean
.PHONY: install uninstall test-install test-install-c test-install-cargo test-install-pip
.DELETE_ON_ERROR:

all: library $(BUILD)/nonorow $(BUILD)/onerow

library: $(BUILD)/libnonorow.so $(BUILD)/libnonorow.a $(BUILD)/$(SONAME)

$(BUILD)/.profile-$(PROFILE):
	@mkdir -p $(BUILD) && rm -f $(BUILD)/.profile-* && touch $@

# Cargo would drop LTO if Cargo.toml listed these crate types beside rlib.
%/libnonorow.so %/libnonorow.a: $(SOURCES)
	@$(need-compilers)
	$(CARGO) rustc --locked --profile $(PROFILE) --lib --crate-type cdylib,staticlib \
		-- -C link-arg=-Wl,-soname,$(SONAME)
	install -m 755 "$(COMPILED)/libnonorow.so" $*
	install -m 644 "$(COMPILED)/libnonorow.a" $*

$(BUILD)/$(SONAME): | $(BUILD)/libnonorow.so
	ln -sf libnonorow.so $@

$(BUILD)/nonorow: $(SOURCES)
	@$(need-compilers)
	$(CARGO) build --locked --profile $(PROFILE) --bin nonorow
	install -m 755 "$(COMPILED)/nonorow" $@

$(BUILD)/onerow: c_tests/main.c include/mp4.h
$(BUILD)/play: examples/play.c include/nonorow.h
$(BUILD)/onerow $(BUILD)/play: | library
	$(CC) $(CPPFLAGS) $(CFLAGS) -Iinclude $(filter %.c,$^) -o $@ \
		$(LDFLAGS) -L$(BUILD) -lnonorow '-Wl,-rpath,$$ORIGIN'

demo: all $(BUILD)/play
	$(BUILD)/onerow 3 5 2 4 18
	$(BUILD)/nonorow solve examples/puzzles/sailboat.non
	@echo "To play it yourself: $(BUILD)/play examples/puzzles/sailboat.non"

$(VENV)/.ready: python/requirements-dev.txt
	@$(call need,$(PYTHON),Python 3 (PYTHON chooses one))
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@

test: test-rust test-python

# The C tests are among these. NONOROW_BUILD makes them link what ships.
test-rust: all
	NONOROW_BUILD="$(abspath $(BUILD))" $(CARGO) test --locked

test-python: library $(VENV)/.ready
	NONOROW_LIBRARY="$(abspath $(BUILD))/libnonorow.so" $(VENV)/bin/python -m pytest

# The same versions as ours, so that the fuzz targets reuse what is already built.
fuzz/Cargo.lock: Cargo.lock
	cp $< $@

lint: $(VENV)/.ready fuzz/Cargo.lock
	@$(need-compilers)
	$(CARGO) fmt --check
	$(CARGO) fmt --check --manifest-path fuzz/Cargo.toml
	$(CARGO) clippy --locked --all-targets -- -D warnings
	@# clippy links nothing, so libFuzzer need not be compiled.
	CUSTOM_LIBFUZZER_PATH=/dev/null \
		$(CARGO) clippy --all-targets --manifest-path fuzz/Cargo.toml -- -D warnings
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy python/nonorow

bench:
	@$(need-compilers)
	$(CARGO) bench --locked --bench kernels
	$(CARGO) bench --locked --bench sets -- $(BENCH_ARGS)

header:
	@$(need-compilers)
	cp "$$($(CARGO) check --locked --message-format json-render-diagnostics \
		| sed -n 's/.*nonorow[@#].*"out_dir":"\([^"]*\)".*/\1/p')/nonorow.h" include/nonorow.h

notices:
	$(PYTHON) packaging/notices.py NOTICES

clean:
	rm -rf $(BUILD) dist target fuzz/target .mypy_cache .pytest_cache .ruff_cache

include packaging/install.mk

test-install: test-install-c test-install-cargo test-install-pip

test-install-c: all
	MAKE="$(MAKE)" bash tests/install/c.sh

test-install-cargo:
	CARGO="$(CARGO)" bash tests/install/cargo.sh

# PIP_ROUTE picks one of from_folder, from_git, from_wheel and from_sdist.
test-install-pip: $(VENV)/.ready
	$(VENV)/bin/python -m pytest -m install -k "$(PIP_ROUTE)"
