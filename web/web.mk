# make npm         dist/nonorow-VERSION.tgz, the npm package
# make types       js/src/records.ts, from the records' Rust types
# make web         build/web/index.html, the page
# make serve       that, on localhost
# make test-web    the tests of both; it installs what they need
# make lint-web    tsc, the linter, rustfmt and clippy
# make bench-web   the package's size, and its speed against the command's

.PHONY: npm web serve test-web test-js test-page lint-web lint-js lint-page bench-web
.PHONY: types node-tools wasm-tools

WASM := wasm32-unknown-unknown
JS_TARGET_DIR := $(CARGO_TARGET_DIR)/js
JS_COMPILED := $(JS_TARGET_DIR)/$(WASM)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))
# From js/, where Cargo finds the flag for SIMD.
js-cargo := cd js && CARGO_TARGET_DIR="$(JS_TARGET_DIR)" ../packaging/with-target $(WASM) $(CARGO)

PACK := dist/nonorow-$(VERSION).tgz

node-tools:
	@$(call need,npm,Node.js 20 or later)

wasm-tools: node-tools
	@$(need-compilers)
	@packaging/with-target $(WASM) true 2>/dev/null || bash packaging/toolchains.sh $(WASM)

%/node_modules/.package-lock.json: %/package-lock.json | node-tools
	npm --prefix $* ci --ignore-scripts --no-audit --no-fund
	@touch $@

# Not `--locked`: the lock file of js/ follows the library's dependencies when those change.
js/dist/core.js: Cargo.toml js/Cargo.toml js/Cargo.lock js/.cargo/config.toml \
		$(shell find src js/rust js/bindgen -type f) $(BUILD)/.profile-$(PROFILE) | wasm-tools
	@# Linking keeps only one core busy, so the generator of the bindings is compiled beside it.
	($(js-cargo) build --quiet --package bindgen) & \
		($(js-cargo) build --profile $(PROFILE) --target $(WASM)); built=$$?; wait; exit $$built
	rm -rf js/dist
	$(js-cargo) run --package bindgen -- "$(JS_COMPILED)/nonorow_js.wasm" dist

# It also leaves the package unpacked, in build/npm/package, for the page.
$(PACK): js/dist/core.js js/node_modules/.package-lock.json js/package.json js/tsconfig.json \
		$(wildcard js/src/*) docs/javascript.md LICENSE NOTICES
	npm --prefix js exec -- tsc --project js
	rm -rf build/npm && mkdir -p build/npm/package dist
	cp -R js/package.json js/dist LICENSE NOTICES build/npm/package
	cp docs/javascript.md build/npm/package/README.md
	cd build/npm/package && npm pkg delete devDependencies && npm pkg set version=$(VERSION) && \
		npm pack --loglevel warn --pack-destination "$(CURDIR)/dist"

npm: $(PACK)

types:
	NONOROW_WRITE_TYPES=1 $(CARGO) test --locked --profile quick --lib typescript

# `dist` may outlive `build`.
$(PACK): build/npm/package/package.json
build/npm/package/package.json:

web: npm web/node_modules/.package-lock.json
	npm --prefix web run build

serve: web
	npm --prefix web run serve

test-js: npm $(COMMAND)
	NONOROW_PACK="$(abspath $(PACK))" NONOROW_COMMAND="$(abspath $(COMMAND))" \
		node --test js/tests/*.test.js

test-web: test-js test-page

test-page: web
	@[ -n "$$CHROMIUM" ] || packaging/debian-packages chromium:chromium
	@[ -n "$$FIREFOX" ] || packaging/debian-packages firefox-esr:firefox-esr
	npm --prefix web test

# Making the package has run tsc.
lint-js: npm | wasm-tools
	cd js && npm exec -- oxlint --deny-warnings src tests bench
	$(js-cargo) fmt --check
	$(js-cargo) fmt --check --package bindgen
	$(js-cargo) clippy --target $(WASM) -- -D warnings

lint-web: lint-js lint-page

lint-page: npm web/node_modules/.package-lock.json
	npm --prefix web run lint

bench-web: npm $(COMMAND)
	node js/bench/speed.js $(COMMAND) $(PACK)
