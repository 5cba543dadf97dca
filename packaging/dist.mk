# The toolchains, dist and test-cross targets of the Makefile.

.PHONY: toolchains dist test-cross

TARGETS := $(or $(TARGET),x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-gnu \
	x86_64-pc-windows-msvc aarch64-apple-darwin x86_64-apple-darwin wasm32-unknown-unknown)
# WebAssembly goes into the npm package, and has no archive.
packaged := $(filter-out wasm32-%,$(TARGETS))
export NONOROW_TOOLCHAINS := $(or $(NONOROW_TOOLCHAINS),$(CURDIR)/build/toolchains)
# Packages that are not optimised stay away from those that are published.
DIST := $(if $(filter release,$(PROFILE)),dist,build/dist-$(PROFILE))
package := nonorow-$(VERSION)-$(TARGET)
archive := $(DIST)/$(package).$(if $(EXE),zip,tar.gz)

toolchains: $(VENV)/.ready
	@PYTHON="$(PYTHON)" packaging/toolchains.sh $(TARGETS)

ifeq ($(TARGET),)
dist:
	@$(call need-rust,$(RUSTC))
	$(MAKE) dist TARGET=$(host)
else
dist: $(VENV)/.ready
	rm -rf $(BUILD)/$(package) $(archive)
	$(MAKE) install-files DESTDIR=$(BUILD)/$(package) PREFIX= BINDIR=/bin LIBDIR=/lib \
		INCLUDEDIR=/include DOCDIR= 'pc-prefix=$$$${pcfiledir}/../..' \
		'cmake-bindir=$$$${_nonorow_lib}/../bin' 'cmake-includedir=$$$${_nonorow_lib}/../include'
	cp -R README.md docs $(BUILD)/$(package)
	mkdir -p $(DIST)
	$(VENV_BIN)/python packaging/archive.py $(BUILD)/$(package) $(archive)
	NONOROW_WHEEL_TARGET=$(TARGET) NONOROW_WHEEL_LIBRARY=$(BUILD)/$(SHARED) \
		$(VENV_BIN)/python -m hatchling build --target wheel --directory $(DIST)
endif

test-cross: $(VENV)/.ready
	for target in $(packaged); do $(MAKE) dist TARGET=$$target || exit; done
	NONOROW_DIST=$(DIST) NONOROW_TARGETS="$(packaged)" \
		$(VENV_BIN)/python -m pytest -ra tests/cross
