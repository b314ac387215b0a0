"""Start-up, and opening the history, with no finished game and with 10,000.

history.py [PROGRAM]
"""

import math
import statistics
import sys
import tempfile
import time
from pathlib import Path

from xprobe import Config, Session

GAMES = 10_000
RUNS = 9
RECORD = Path(__file__).parent.parent / "tests/stored/records/squares-classic.rec"


def fill(home: Path, games: int) -> None:
    """All in the one mode, which is the worst case. The page reads only their names."""
    folder = home / ".local/share/squares/history/squares-classic"
    folder.mkdir(parents=True)
    record = RECORD.read_bytes()
    for number in range(games):
        stamp, points = 1_800_000_000_000_000 + number * 600_000_000, number * 7919 % 500 * 400
        (folder / f"{stamp:017}-1_speed=5_over_0_{points}_60000.rec").write_bytes(record)


def measure(program: str, games: int) -> None:
    starts, openings = [], []
    with tempfile.TemporaryDirectory() as home, Session(Config(home=Path(home))) as session:
        fill(Path(home), games)
        for _ in range(RUNS):
            app = session.launch([program])
            starts.append(app.startup.first_draw_ms)
            time.sleep(0.3)
            opening = app.latency_ms(["h"], presses=1, timeout=10)
            if math.isinf(opening) or app.window.get_wm_name() != "Squares - History":
                sys.exit("the history did not open")
            openings.append(opening)
            app.stop()
    start, opened = statistics.median(starts), statistics.median(openings)
    print(f"  {games:7,}{start:11.1f} ms{opened:11.1f} ms")


def main() -> None:
    program = str(Path(sys.argv[1] if sys.argv[1:] else "squares").absolute())
    print(f"History: medians of {RUNS} runs (targets: start-up no slower, the page in 100 ms)")
    print(f"  {'games':>7}{'start-up':>14}{'H to the page':>14}")
    for games in (0, GAMES):
        measure(program, games)


if __name__ == "__main__":
    main()
