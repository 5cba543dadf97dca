# The install and uninstall targets of the Makefile.

bin := $(DESTDIR)$(BINDIR)
lib := $(DESTDIR)$(LIBDIR)
headers := $(DESTDIR)$(INCLUDEDIR)
data := $(DESTDIR)$(DATADIR)

# $(call write,COMMAND,FILE) installs what COMMAND prints.
write = $1 > "$2" && chmod 644 "$2"
# Written from ${prefix} where it can be, so that pkg-config can relocate it.
from-prefix = $(patsubst $(PREFIX)/%,$${prefix}/%,$1)
pkg-config-file = sed -e 's|@PREFIX@|$(PREFIX)|' -e 's|@VERSION@|$(VERSION)|' \
	-e 's|@LIBDIR@|$(call from-prefix,$(LIBDIR))|' \
	-e 's|@INCLUDEDIR@|$(call from-prefix,$(INCLUDEDIR))|' packaging/nonorow.pc.in

install: library $(BUILD)/nonorow
	install -d "$(bin)" "$(lib)/pkgconfig" "$(headers)" "$(data)/man/man1" "$(data)/doc/nonorow" \
		"$(data)/bash-completion/completions" "$(data)/zsh/site-functions" \
		"$(data)/fish/vendor_completions.d"
	install -m 755 $(BUILD)/libnonorow.so "$(lib)/libnonorow.so.$(VERSION)"
	ln -sf libnonorow.so.$(VERSION) "$(lib)/$(SONAME)"
	ln -sf $(SONAME) "$(lib)/libnonorow.so"
	install -m 644 $(BUILD)/libnonorow.a "$(lib)"
	install -m 644 include/nonorow.h include/mp4.h "$(headers)"
	install -m 755 $(BUILD)/nonorow "$(bin)"
	install -m 644 LICENSE NOTICES "$(data)/doc/nonorow"
	$(call write,$(pkg-config-file),$(lib)/pkgconfig/nonorow.pc)
	$(call write,$(BUILD)/nonorow manpage,$(data)/man/man1/nonorow.1)
	$(call write,$(BUILD)/nonorow completions bash,$(data)/bash-completion/completions/nonorow)
	$(call write,$(BUILD)/nonorow completions zsh,$(data)/zsh/site-functions/_nonorow)
	$(call write,$(BUILD)/nonorow completions fish,$(data)/fish/vendor_completions.d/nonorow.fish)
	@echo "Installed. If $(LIBDIR) is a system folder, run ldconfig."

uninstall:
	rm -f "$(lib)/libnonorow.so.$(VERSION)" "$(lib)/$(SONAME)" "$(lib)/libnonorow.so" \
		"$(lib)/libnonorow.a" "$(lib)/pkgconfig/nonorow.pc" \
		"$(headers)/nonorow.h" "$(headers)/mp4.h" "$(bin)/nonorow" \
		"$(data)/doc/nonorow/LICENSE" "$(data)/doc/nonorow/NOTICES" \
		"$(data)/man/man1/nonorow.1" "$(data)/bash-completion/completions/nonorow" \
		"$(data)/zsh/site-functions/_nonorow" "$(data)/fish/vendor_completions.d/nonorow.fish"
	[ ! -d "$(data)/doc/nonorow" ] || rmdir "$(data)/doc/nonorow"
