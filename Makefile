CARGO ?= cargo
PREFIX ?= /usr/local
CARGO_TARGET_DIR ?= target
TARGET := $(CARGO_TARGET_DIR)
ROOT := $(DESTDIR)$(PREFIX)
# Debian's own, which sees Debian's python3-xlib.
PYTHON ?= /usr/bin/python3 -B
# A program of the Tetris Bot Protocol, for `make bench` to play against.
BOT ?=
# A copy of sigh's Interactive Sudoku Solver, and a file of killers as Solo's IDs to time it on.
ISS ?=
KILLERS ?=

# What `make install` puts under PREFIX/share. Besides these there is a manual page a command.
SHARED := applications/squares.desktop icons/hicolor/scalable/apps/squares.svg \
	doc/squares/LICENSE doc/squares/LICENSE-FONT \
	$(foreach program,squares squares-cli,bash-completion/completions/$(program) \
		zsh/site-functions/_$(program) fish/vendor_completions.d/$(program).fish)

.PHONY: all run test test-root test-page test-servers test-windows check-targets bench dist gnu-make share install uninstall clean

all:
	$(CARGO) build --release --locked
	ln -sf "$(TARGET)/release/squares" squares
	ln -sf "$(TARGET)/release/squares-cli" squares-cli
	ln -sf squares snake

run: all
	./squares 30 5

test:
	@scripts/need Xvfb:xvfb xauth:xauth setxkbmap:x11-xkb-utils \
		cc:gcc c++:g++ python3:python3 javac:default-jdk-headless \
		pulseaudio:pulseaudio parec:pulseaudio-utils
	$(CARGO) test --workspace --locked

# What `grade` does as root. These fail for anyone else.
test-root:
	@scripts/need cc:gcc c++:g++ python3:python3 javac:default-jdk-headless
	$(CARGO) test --workspace --locked --test main cli::grading::confinement -- --ignored

# The marker's page, in a browser.
test-page:
	@scripts/need cc:gcc chromium:chromium
	$(CARGO) test --workspace --locked --test main cli::grading::page -- --ignored

# Other X servers, window managers and a real sshd, which wants its empty folder when run as root.
test-servers:
	@scripts/need Xvfb:xvfb xauth:xauth Xephyr:xserver-xephyr Xvnc:tigervnc-standalone-server \
		Xwayland:xwayland weston:weston twm:twm i3:i3-wm /usr/share/fonts/X11/misc:xfonts-base \
		ssh:openssh-client /usr/sbin/sshd:openssh-server bmake:bmake git:git
	@test "$$(id -u)" -ne 0 || mkdir -p /run/sshd
	$(CARGO) test --workspace --locked --test main window::slow -- --ignored --skip wine

test-windows:
	@scripts/need Xvfb:xvfb wine:wine /usr/lib/wine/wine64:wine64 \
		x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32
	scripts/cross build x86_64-pc-windows-gnu --profile wine
	SQUARES_EXE_FOLDER="$$(cd "$(TARGET)" && pwd)/cross/x86_64-pc-windows-gnu/wine" \
		$(CARGO) test --workspace --locked --test main window::slow::wine -- --ignored

check-targets:
	for target in aarch64-apple-darwin x86_64-unknown-freebsd x86_64-pc-windows-msvc; do \
		CARGO_INCREMENTAL=0 scripts/cross clippy $$target --workspace --all-targets -- -D warnings \
			|| exit; \
	done

bench: all
	@scripts/need cc:gcc chromium:chromium Xvfb:xvfb /usr/lib/python3/dist-packages/Xlib:python3-xlib qqwing:qqwing \
		snake4:snake4 /usr/share/fonts/X11/misc/9x15B.pcf.gz:xfonts-base \
		ltris:ltris quadrapassel:quadrapassel sgt-solo:sgt-puzzles \
		pulseaudio:pulseaudio parec:pulseaudio-utils \
		dbus-daemon:dbus openbox:openbox /usr/share/doc/libgl1-mesa-dri:libgl1-mesa-dri
	$(PYTHON) bench/transcript.py
	$(PYTHON) bench/modes.py
	$(CARGO) bench --locked -p squares-core --bench hints --bench review --bench rooms --bench seek --bench squares --bench tetris
	$(PYTHON) bench/tetris.py --bot "$(BOT)"
	$(PYTHON) bench/sudoku.py
	$(PYTHON) bench/sudoku_variants.py --iss "$(ISS)" --killers "$(KILLERS)"
	$(PYTHON) bench/grading.py
	$(PYTHON) bench/page.py
	$(PYTHON) bench/saving.py
	$(PYTHON) bench/history.py
	$(CARGO) test --locked -p squares-x11 --lib monkey -- --ignored --nocapture
	$(CARGO) test --locked -p squares-core --test main room::rounds -- --ignored --nocapture
	$(PYTHON) bench/rooms.py
	$(PYTHON) bench/sound.py
	$(PYTHON) bench/window.py
	$(PYTHON) bench/build.py

dist: all
	scripts/dist "$(TARGET)"

# BSD make takes GNU's functions for empty variables.
gnu-make:
	@test -n "$(strip yes)" || { echo "This target needs GNU make: run gmake." >&2; exit 1; }

share: gnu-make
	$(CARGO) run --release --locked --example manuals -- "$(TARGET)/share"
	cd "$(TARGET)/share" && mkdir -p $(dir $(SHARED))
	cp packaging/squares.desktop "$(TARGET)/share/applications"
	cp packaging/squares.svg "$(TARGET)/share/icons/hicolor/scalable/apps"
	cp LICENSE LICENSE-FONT "$(TARGET)/share/doc/squares"

# Under sudo there is often no cargo; then what `make all share` built is installed.
# Without the redirection, GNU make 4.2 would look for a program called `command`.
install: gnu-make $(if $(shell command -v $(CARGO) 2>/dev/null),all share)
	@test -d "$(TARGET)/share" || { echo "Run 'make all share' as yourself first." >&2; exit 1; }
	mkdir -p "$(ROOT)/bin" "$(ROOT)/share/man/man6" $(foreach file,$(SHARED),"$(ROOT)/share/$(dir $(file))")
	install -m 755 "$(TARGET)/release/squares" "$(TARGET)/release/squares-cli" "$(ROOT)/bin"
	install -m 644 "$(TARGET)"/share/man/man6/*.6 "$(ROOT)/share/man/man6"
	for file in $(SHARED); do install -m 644 "$(TARGET)/share/$$file" "$(ROOT)/share/$$file" || exit; done

uninstall: gnu-make
	rm -f "$(ROOT)/bin/squares" "$(ROOT)/bin/squares-cli"
	rm -f "$(ROOT)/share/man/man6/squares.6" "$(ROOT)"/share/man/man6/squares-cli*.6
	for file in $(SHARED); do rm -f "$(ROOT)/share/$$file"; done
	rmdir "$(ROOT)/share/doc/squares" 2>/dev/null || true

clean:
	$(CARGO) clean
	rm -f squares squares-cli snake
