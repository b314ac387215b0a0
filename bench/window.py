"""The window's costs beside Debian's games, measured from outside on a private Xvfb.

    window.py [start] [play] [keys] [rate] [link] [thin] [length] [soak]

With no arguments it runs all but `soak`, which takes ten minutes.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, product
from pathlib import Path

from Xlib.ext import res
from xprobe import App, Config, DamageWatch, Link, Rect, Session, now

SQUARES = str(Path("squares").absolute())


@dataclass(frozen=True)
class Game:
    name: str
    command: Sequence[str]
    moves: Sequence[str] = ()  # Pressed in turn, twice a second, to keep it going.
    pause: str = "Escape"
    start: Sequence[str | tuple[int, int]] = ("Return",)  # Keys and clicks, a second apart.


def ours(name: str, flags: str, moves: str) -> Game:
    command = [SQUARES, "30", "5", "--seed", "1", "--mute", *flags.split()]
    return Game(name, command, moves.split())


OURS = [
    ours("Squares", "", "Left Left Right Right Right Up"),
    ours("Tetris", "--mode marathon", "Left Up Left space Right Right Right space"),
    ours("Snake", "--game snake", "Up Left Down Right"),
    ours("Sudoku", "--size 9", "Right Down 1 5"),
    ours("Sudoku 25x25", "--size 25", "Right Down 1 5"),
]
SIDEWAYS = ["Left", "Right"]
PEERS = [
    Game("snake4", ["/usr/games/snake4"], ["a", "n", "z", "m"], "p", [(143, 583)]),
    Game("LTris", ["/usr/games/ltris"], SIDEWAYS, "p", [(160, 268), (160, 226)]),
    Game("Quadrapassel", ["/usr/games/quadrapassel"], SIDEWAYS, "Pause", [(492, 536)]),
]
SOLO = Game("Solo", ["/usr/games/sgt-solo"], start=["Right"])


def desktop(link: Link | None = None) -> Session:
    """The same for every game: the peers need a window manager, and one a session bus."""
    return Session(Config(wm=("openbox",), dbus=True, link=link))


@contextmanager
def playing(game: Game, link: Link | None = None) -> Iterator[App]:
    with desktop(link) as session:
        app = session.launch(game.command)
        time.sleep(0.5)
        for step in game.start:
            time.sleep(1)
            if isinstance(step, str):
                app.key(step)
            else:
                app.click(*step)
        time.sleep(0.5)
        yield app


def start_ms(game: Game, runs: int, link: Link | None = None) -> float:
    times = []
    with desktop(link) as session:
        for _ in range(runs):
            app = session.launch(game.command)
            times.append(app.startup.first_draw_ms)
            app.stop()
    return statistics.median(times)


def start() -> None:
    print("Start to first picture, ms: median of 15 (target: no slower than snake4; aim for half)")
    for game in OURS + PEERS:
        print(f"  {game.name:13}{start_ms(game, 15):7.1f}")


def play() -> None:
    print("12 s of play at two keys a second, with no shared memory; then paused")
    print(f"  {'':13}{'RSS MB':>7}{'CPU %':>7}{'kB/s':>10}{'wake-ups/s':>12}")
    for game in OURS + PEERS:
        with playing(game, Link()) as app:
            load = app.load(partial(app.play, game.moves, 12))
            cpu, traffic, memory = load.cpu_pct, load.sent_bytes_per_s / 1000, app.megabytes()
            app.key(game.pause)
            time.sleep(6)
            wakeups = app.idle_load(2).wakeups_per_s
        print(f"  {game.name:13}{memory:7.1f}{cpu:7.1f}{traffic:10.1f}{wakeups:12.0f}")
    print("  Targets: memory as snake4, CPU as Quadrapassel, 20 kB/s, no wake-ups")


def keys() -> None:
    print(
        "Key to pixel, ms: median of 200 (target: 18.7 in motion at 30 FPS, 1.5 on a still board)"
    )
    # Each region is one that only the key changes: where the ghost is, or the board.
    cases: list[tuple[Game, Rect | None]] = [
        (OURS[0], Rect(250, 600, 380, 40)),
        (OURS[1], Rect(290, 610, 300, 30)),
        (OURS[3], Rect(0, 0, 600, 600)),
        (OURS[4], Rect(0, 0, 600, 600)),
        (SOLO, None),
    ]
    for game, region in cases:
        medians = []
        with playing(game) as app:
            for _ in range(20):
                if game in OURS[:2]:
                    app.key("r")
                medians.append(app.latency_ms(SIDEWAYS, 10, region))
        print(f"  {game.name:13}{statistics.median(medians):7.1f}")


def rate() -> None:
    print("Repaints a second (target: within 5% of FPS)")
    for fps in (1, 25, 60, 100):
        with playing(Game("", [SQUARES, str(fps), "1"])) as app:
            print(f"  {fps:3} FPS      {app.frames_per_s(10 if fps == 1 else 4):7.1f}")


def link() -> None:
    print("At 2 Mbit/s and 80 ms round trip (target: the splash in 2 s, and 30 FPS)")
    for game in OURS[:3]:
        slow = Game(game.name, [SQUARES, "30", "1", *game.command[3:]])
        with playing(slow, Link(delay_ms=40, mbit_per_s=2)) as app:
            time.sleep(1)
            splash, frames = app.startup.first_draw_ms / 1000, app.frames_per_s(4)
        print(f"  {game.name:13}{splash:7.2f} s{frames:7.1f} FPS")


def wait_until_quiet(app: App) -> float:
    """Waits until the client has sent nothing for a second, and says when it last did."""
    sent, last = -1, time.monotonic()
    while time.monotonic() < last + 1:
        if sent != (sent := app.session.bytes_sent()):
            last = time.monotonic()
        time.sleep(0.05)
    return last


def first_seconds(app: App, moves: Sequence[str]) -> tuple[float, list[int]]:
    """Starts the game: the wait for its picture, and the frames in each second from then on."""
    with DamageWatch(app.session.x, app.window) as watch:
        pressed = time.monotonic()
        app.key("Return")
        while "Playing" not in app.window.get_wm_name() and time.monotonic() < pressed + 30:
            watch.read(now() + 0.01)
        stamps: list[int] = []
        while not stamps and time.monotonic() < pressed + 30:
            stamps = watch.read(now() + 0.01)[1]
        shown, start = time.monotonic(), now()
        for press in range(11):
            while now() < (end := start + (press + 1) / 2):
                stamps += watch.read(end)[1]
            app.key(moves[press % len(moves)])
    # The server's clock is in milliseconds, and one frame's patches come together.
    starts = [stamps[0], *(b for a, b in pairwise(stamps) if b - a >= 2)]
    seconds = [(stamp - stamps[0]) // 1000 for stamp in starts]
    return shown - pressed, [seconds.count(second) for second in range(5)]


def thin() -> None:
    print("At 256 kbit/s and 80 ms round trip (target: the splash in 80 kB, and 55 of 60 FPS)")
    print(f"  {'':28}{'splash':>15}{'sent ahead':>17}{'RSS MB':>8}{'wait':>8}  frames a second")
    for game, rests in product(OURS[:4], (True, False)):
        with desktop(Link(delay_ms=40, mbit_per_s=0.256)) as session:
            app = session.launch([SQUARES, "60", *game.command[2:]])
            splash, shown = app.startup.bytes_sent, time.monotonic()
            rested = wait_until_quiet(app) - shown if rests else 0
            ahead, memory = session.bytes_sent() - splash, app.megabytes()
            wait, frames = first_seconds(app, game.moves)
        name = f"{game.name}, {'after a rest' if rests else 'at once'}"
        print(
            f"  {name:28}{splash / 1000:5.1f} kB{app.startup.first_draw_ms / 1000:5.1f} s"
            f"{ahead / 1000:7.1f} kB{rested:5.1f} s{memory:8.1f}{wait:6.2f} s  {frames}"
        )
    print("  Sudoku repaints only when something changes")


def sweeping_snake() -> str:
    """A record of a classic snake that sweeps the arena row by row, and so never dies."""
    lines, (row, column), last = ["squares-replay 1", "game snake"], (10, 15), "right"
    moves = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
    for step in range(100_000):
        if column == 0:
            way = "up" if row > 0 else "right"
        elif row % 2 == 0:
            way = "right" if column < 29 else "down"
        else:
            way = "left" if column > 1 or row == 19 else "down"
        if way != last:
            lines.append(f"{step * 2000 // 15} {way}")
        row, column, last = row + moves[way][0], column + moves[way][1], way
    return "\n".join(lines)


def length() -> None:
    print("A frame's cost early and late in a replay of Snake (target: no growth)")
    with tempfile.NamedTemporaryFile("w") as record:
        record.write(sweeping_snake())
        record.flush()
        with playing(Game("", [SQUARES, "--replay", record.name], start=()), Link()) as app:
            for place in (58, 500):  # On the bar that seeks.
                app.click(place, 614)
                time.sleep(10)
                load, score = app.idle_load(8), int(app.window.get_wm_name().split()[-1])
                cells, sent = 3 + score // 10, load.sent_bytes_per_s
                print(f"  {cells:3} cells    {load.cpu_pct:7.1f} % CPU{sent / 1000:7.1f} kB/s")


def soak() -> None:
    print("Ten minutes of play with resizing: RSS and the server's pixmaps, MB (target: no growth)")
    with playing(OURS[1]) as app:
        for minute in range(10):
            for step in range(12):
                app.resize(500 + 61 * step + minute, 950 - 47 * step)
                app.play(OURS[1].moves, 4)
                app.key("r")
            app.resize(880, 680)
            pixmaps = res.query_client_pixmap_bytes(app.session.x, app.window.id).bytes
            print(f"  minute {minute + 1:2}{app.megabytes():7.1f}{pixmaps / 2**20:7.1f}")


def main() -> None:
    parts: list[Callable[[], None]] = [start, play, keys, rate, link, thin, length, soak]
    named = {part.__name__: part for part in parts}
    for name in sys.argv[1:] or list(named)[:-1]:
        named.get(name, lambda: sys.exit(__doc__))()


if __name__ == "__main__":
    main()
