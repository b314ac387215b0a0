"""What playing alone costs in several builds of the window, taken in turn so that noise hits all.

versions.py SQUARES OTHER_SQUARES...
"""

import statistics
import sys
from dataclasses import replace
from pathlib import Path

from window import OURS, Game, desktop, play_for, playing
from xprobe import Link

ROUNDS = 3
SECONDS = 8
THIN = Link(delay_ms=40, mbit_per_s=0.256)


def start_ms(game: Game, link: Link | None, runs: int) -> float:
    times = []
    with desktop(link) as session:
        for _ in range(runs):
            app = session.launch(game.command)
            times.append(app.startup.first_draw_ms)
            app.stop()
    return statistics.median(times)


def costs(game: Game) -> list[float]:
    with playing(game, Link()) as app:
        both = (app.process, app.session.server.process)
        cpu = -sum(process.cpu_seconds() for process in both)
        play_for(app, game.moves, SECONDS)
        cpu += sum(process.cpu_seconds() for process in both)
        words = Path(f"/proc/{app.process.pid}/smaps_rollup").read_text().split()
    resident, private = (int(words[words.index(name) + 1]) for name in ("Rss:", "Anonymous:"))
    return [start_ms(game, None, 9), 100 * cpu / SECONDS, resident / 1024, private / 1024]


print(f"Medians of {ROUNDS}: start, ms; CPU, %; resident and private MB; thin link's splash, s")
for game in OURS[:4]:
    builds = [replace(game, command=[path, *game.command[1:]]) for path in sys.argv[1:]]
    rounds = [[costs(build) for build in builds] for _ in range(ROUNDS)]
    for build, runs in zip(builds, zip(*rounds, strict=True), strict=True):
        medians = [statistics.median(column) for column in zip(*runs, strict=True)]
        figures = "".join(f"{it:7.2f}" for it in [*medians, start_ms(build, THIN, 1) / 1000])
        print(f"  {game.name:8}{figures}  {build.command[0]}", flush=True)
