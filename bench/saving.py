"""What the window spends on saving, once a second, a short game and a very long one.

    saving.py [PROGRAM]

The peer is writing the whole save each time, which costs the file's size.
"""

import re
import sys
import tempfile
import time
from pathlib import Path

from xprobe import App, Config, Session

SECONDS = 10
STARTER = ["--mode", "starter"]


def bytes_written(app: App) -> int:
    """What the program has written to files; what it sends to the server is not counted here."""
    return app.process.total("io", "wchar")


def lengthened(save: str, actions: int) -> str:
    """The same Sudoku after the cursor has gone to and fro, ten times a second."""
    head, tail = re.split(r"(?m)^\d+ end\n", save)
    head = re.sub(r"(?m)^\d+ .*\n", "", head)
    moves = "".join(f"{100 * n} {('right', 'left')[n % 2]}\n" for n in range(actions))
    end = 100 * actions
    return f"{head}{moves}{end} end\n" + re.sub(r"time \d+", f"time {end}", tail)


def cost(app: App, keys: list[str]) -> str:
    """Bytes and CPU time a second, while these keys are pressed every second."""
    written, cpu, start = bytes_written(app), app.process.cpu_seconds(), time.monotonic()
    for second in range(SECONDS):
        for key in keys:
            app.key(key)
        time.sleep(max(0.0, start + second + 1 - time.monotonic()))
    written, cpu = bytes_written(app) - written, app.process.cpu_seconds() - cpu
    return f"{written // SECONDS:11,} B{1000 * cpu / SECONDS:7.1f} ms"


def measure(program: str, actions: int) -> None:
    with tempfile.TemporaryDirectory() as home, Session(Config(home=Path(home))) as session:
        app = session.launch([program, *STARTER])
        app.key("Return")
        time.sleep(0.5)
        app.key("Right", "Left", "Escape", "q")
        time.sleep(0.5)
        [save] = Path(home).glob(".local/share/squares/saves/sudoku/*.rec")
        size = save.write_text(lengthened(save.read_text(), actions))

        app = session.launch([program, *STARTER])
        app.key("c", "Return")
        time.sleep(3.5)  # The first two saves of a reopened game are written whole.
        if app.window.get_wm_name() != "Sudoku - Playing":
            sys.exit(f"the save of {actions} actions did not open")
        print(f"  {actions:7,}{cost(app, [])}{cost(app, ['Right', 'Left'])}{size:13,} B")


def main() -> None:
    program = str(Path(sys.argv[1] if sys.argv[1:] else "squares").absolute())
    print("Saving: bytes written and the window's CPU, a second (target: no growth with the game)")
    print(f"  actions{'idle':>23}{'two keys a second':>23}{'whole file':>15}")
    for actions in (200, 200_000):
        measure(program, actions)


if __name__ == "__main__":
    main()
