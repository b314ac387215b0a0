"""What playing alone costs in several builds of the window, taken in turn so that noise hits all.

versions.py SQUARES OTHER_SQUARES...
"""

import statistics
import sys
from dataclasses import replace

from window import OURS, Game, playing, start_ms
from xprobe import Link

ROUNDS = 3
SECONDS = 8
THIN = Link(delay_ms=40, mbit_per_s=0.256)


def costs(game: Game) -> list[float]:
    with playing(game, Link()) as app:
        cpu = app.load(lambda: app.play(game.moves, SECONDS)).cpu_pct
        resident, private = app.megabytes(), app.megabytes("Anonymous")
    return [start_ms(game, 9), cpu, resident, private]


print(f"Medians of {ROUNDS}: start, ms; CPU, %; resident and private MB; thin link's splash, s")
for game in OURS[:4]:
    builds = [replace(game, command=[path, *game.command[1:]]) for path in sys.argv[1:]]
    rounds = [[costs(build) for build in builds] for _ in range(ROUNDS)]
    for build, runs in zip(builds, zip(*rounds, strict=True), strict=True):
        medians = [statistics.median(column) for column in zip(*runs, strict=True)]
        figures = "".join(f"{it:7.2f}" for it in [*medians, start_ms(build, 1, THIN) / 1000])
        print(f"  {game.name:8}{figures}  {build.command[0]}", flush=True)
