# `make` leaves the libraries, the command and onerow in build/.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share

CARGO ?= cargo
PYTHON ?= python3
CFLAGS ?= -O2 -g -Wall -Wextra
BUILD ?= build
# `make PROFILE=dev` builds sooner, and keeps the debug assertions.
PROFILE ?= release
export CARGO_TARGET_DIR ?= $(CURDIR)/target

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# The number changes only if a program built against an earlier header would break.
SONAME := libnonorow.so.0
COMPILED = $(CARGO_TARGET_DIR)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))
VENV = $(BUILD)/venv

# $(call need,COMMAND,WHAT) stops with a message if COMMAND is missing.
need = command -v $(firstword $1) >/dev/null || \
	{ echo "nonorow needs $2, and '$(firstword $1)' was not found." >&2; exit 1; }
# $(call refresh,FILE) copies what Cargo built. A program that is running keeps the old file.
refresh = cmp -s "$(COMPILED)/$1" "$(BUILD)/$1" || install -m $2 "$(COMPILED)/$1" "$(BUILD)/$1"

.PHONY: all library command compilers header clean

all: library command $(BUILD)/onerow

compilers:
	@$(call need,$(CARGO),Rust 1.89 or later (https://rustup.rs))
	@$(call need,$(CC),a C compiler (such as gcc; set CC to choose one))
	@$(call need,$(CXX),a C++ compiler (such as g++; set CXX to choose one))

# Cargo would drop LTO if Cargo.toml listed these crate types beside rlib.
library: compilers
	$(CARGO) rustc --locked --profile $(PROFILE) --lib --crate-type cdylib,staticlib \
		-- -C link-arg=-Wl,-soname,$(SONAME)
	@mkdir -p "$(BUILD)"
	@$(call refresh,libnonorow.so,755)
	@$(call refresh,libnonorow.a,644)
	@ln -sf libnonorow.so "$(BUILD)/$(SONAME)"

command: compilers
	$(CARGO) build --locked --profile $(PROFILE) --bin nonorow
	@mkdir -p "$(BUILD)"
	@$(call refresh,nonorow,755)

$(BUILD)/onerow: c_tests/main.c include/mp4.h | library
	$(CC) $(CPPFLAGS) $(CFLAGS) -Iinclude $< -o $@ $(LDFLAGS) -L$(BUILD) -lnonorow '-Wl,-rpath,$$ORIGIN'

header: compilers
	cp "$$($(CARGO) check --locked --message-format json-render-diagnostics \
		| sed -n 's/.*nonorow[@#].*"out_dir":"\([^"]*\)".*/\1/p')/nonorow.h" include/nonorow.h

clean:
	rm -rf build dist target fuzz/target
