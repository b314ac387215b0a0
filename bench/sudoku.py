#!/usr/bin/env python3
"""Sudoku's solver beside its peers, its time on large grids, and the time to make a puzzle.

Run from the repository root, after `make`. Times are CPU times, on one core.
"""

import argparse
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path
from time import monotonic

import cpu

CLI = "./squares-cli"
QQWING = ["qqwing", "--solve", "--count-solutions", "--one-line"]
SAMPLES = Path("tests/samples/sudoku")
LEVELS = ["easy", "medium", "hard", "expert"]


def timed(command: list[str], lines: list[str]) -> tuple[list[str], float]:
    """A command's output for these lines of input, and the seconds that it took."""
    text = "".join(line + "\n" for line in lines)
    done, seconds = cpu.run(command, input=text, capture_output=True)
    if done.returncode not in (0, 1):
        sys.exit(f"{' '.join(command)}: {done.stderr.strip()}")
    return done.stdout.splitlines(), seconds


def sudoku(arguments: str, lines: list[str]) -> tuple[list[str], float]:
    return timed([CLI, "sudoku", *arguments.split()], lines)


def without_a_given(puzzle: str) -> list[str]:
    return [puzzle[:at] + "." + puzzle[at + 1 :] for at, cell in enumerate(puzzle) if cell != "."]


def beyond_chains(experts: list[str]) -> list[str]:
    """Puzzles that no technique solves, made by taking more givens out of these."""
    found: list[str] = []
    while experts:
        thinner = sorted({less for puzzle in experts for less in without_a_given(puzzle)})
        rated = list(zip(thinner, sudoku("rate", thinner)[0]))
        found += [puzzle for puzzle, rating in rated if rating == "expert trial and error"]
        experts = [puzzle for puzzle, rating in rated if rating == "expert chain"][::3]
    return found


def disguised(puzzle: str, chance: random.Random) -> str:
    """The same puzzle with its lines and digits shuffled, so that no branch predictor learns it."""

    def lines() -> list[int]:
        bands = chance.sample(range(3), 3)
        return [3 * band + line for band in bands for line in chance.sample(range(3), 3)]

    rows, columns = lines(), lines()
    digits = dict(zip("123456789", chance.sample("123456789", 9)))
    return "".join(digits.get(puzzle[9 * row + column], ".") for row in rows for column in columns)


def solving_time(cli: str, puzzles: list[str]) -> float:
    """The seconds for each puzzle, in a run so long that it is not mostly starting up."""
    command = [cli, "sudoku", "solve", "--jobs", "1"]
    many = puzzles * max(1, round(0.3 / timed(command, puzzles)[1]))
    return min(timed(command, many)[1] for _ in range(9)) / len(many)


def tdoku_time(run_benchmark: str, puzzles: list[str]) -> float:
    """By its own clock, which leaves out reading and printing. It too counts to two solutions."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("".join(puzzle + "\n" for puzzle in puzzles))
        file.flush()
        flags = f"-s tdoku -c1 -r0 -v0 -w1 -t1 -n {len(puzzles)}".split()
        times = []
        for _ in range(3):
            started = monotonic()
            rows, spent = timed([run_benchmark, *flags, file.name], [])
            # That is a wall clock, so only the share in which it had a core counts.
            times.append(float(rows[-1].split(",")[-3]) / 1e6 * spent / (monotonic() - started))
    return min(times)


def race(name: str, puzzles: list[str], peers: argparse.Namespace, with_qqwing: bool) -> None:
    chance = random.Random(1)
    copies = [
        disguised(puzzles[at % len(puzzles)], chance) for at in range(max(3000, len(puzzles)))
    ]
    ours, theirs = solving_time(CLI, copies), {}
    # qqwing counts every solution, and takes minutes over the hardest collections.
    if with_qqwing:
        theirs["qqwing"] = min(timed(QQWING, copies)[1] for _ in range(3)) / len(copies)
    if peers.tdoku:
        theirs["tdoku"] = tdoku_time(peers.tdoku, copies)
    if peers.other:
        theirs[peers.other] = solving_time(peers.other, copies)
    print(f"solve and prove {name} ({len(puzzles)}): {ours * 1e6:.1f} us each")
    for peer, time in theirs.items():
        print(f"    {peer} {time * 1e6:.1f} us: ours is {time / ours:.2f} times as fast")


def agree(name: str, puzzles: list[str]) -> bool:
    ours = [line.isdigit() for line in sudoku("solve", puzzles)[0]]
    theirs = ["unique" in line for line in timed(QQWING, puzzles)[0] if "solution" in line]
    same = sum(a == b for a, b in zip(ours, theirs))
    print(f"uniqueness of {name}: {sum(ours)} unique; {same} of {len(puzzles)} as qqwing says")
    return same == len(puzzles)


def large_grids() -> None:
    for side, target in [(16, 0.1), (25, 2)]:
        puzzles = (SAMPLES / f"unique-{side}.txt").read_text().splitlines()
        worst = max(sudoku("solve --jobs 1", [puzzle])[1] for puzzle in puzzles)
        print(f"solve {side}x{side}, slowest of {len(puzzles)}: {worst:.3f} s (target {target})")


def slowest(flags: str, seeds: int) -> str:
    """The longest that it takes to make a puzzle of each level."""
    figures = []
    for level in LEVELS:
        command = f"generate --jobs 1 {flags} --difficulty {level} --seed"
        worst = max(sudoku(f"{command} {seed}", [])[1] for seed in range(seeds))
        figures.append(f"{level} {worst:.3f} s")
    return ", ".join(figures)


def generating() -> None:
    for side, seeds, target in [(9, 100, 0.1), (16, 10, 2), (25, 3, 10)]:
        figures = slowest(f"--size {side}", seeds)
        print(f"new {side}x{side}, slowest of {seeds}: {figures} (target {target})")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="more 9x9 puzzles, one a line")
    parser.add_argument("--tdoku", metavar="PATH", help="tdoku's run_benchmark, as a further peer")
    parser.add_argument("--other", metavar="PATH", help="another squares-cli, as a further peer")
    given = parser.parse_args()
    if shutil.which("qqwing") is None:
        sys.exit("qqwing is the peer: sudo apt-get install qqwing")
    made = [
        sudoku(f"generate --count 2500 --seed 1 --difficulty {level}", [])[0] for level in LEVELS
    ]
    race("expert puzzles", made[-1], given, with_qqwing=True)
    race("puzzles beyond chains", beyond_chains(made[-1]), given, with_qqwing=True)
    several = [without_a_given(without_a_given(puzzle)[0])[0] for puzzle in made[-1]]
    race("expert puzzles less two givens", several, given, with_qqwing=False)
    for file in given.files:
        race(file.name, re.findall(r"[.0-9]{81}", file.read_text()), given, with_qqwing=False)
    puzzles = [puzzle for level in made for puzzle in level]
    agreed = agree("generated puzzles", puzzles)
    agreed &= agree("the same less a given", [without_a_given(puzzle)[0] for puzzle in puzzles])
    large_grids()
    generating()
    return 0 if agreed else 1


if __name__ == "__main__":
    sys.exit(main())
