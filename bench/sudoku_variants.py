#!/usr/bin/env python3
"""Fresh puzzles from Solo, solved and checked, hard killers, and the time to make each variant.

Run from the repository root, after `make`. Times are CPU times, on one core, with start-up.
"""

import argparse
import json
import re
import shutil
import statistics
import sys
from itertools import combinations
from pathlib import Path

from sudoku import CLI, slowest, sudoku, timed

KINDS = ["2x3", "3x4", "3x3x", "9j", "3x3k", "3x3kdu", "6jk"]
VARIANTS = ["x", "jigsaw", "killer"]
PUZZLES = 50
SEEDS = 10
# Run by Node with the address of the peer's folder. It answers each line of its input.
ISS_DRIVER = """
import { readFileSync } from "node:fs";
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const { SimpleSolver } = await import(process.argv[1] + "/js/sandbox/simple_solver.js");
for (const puzzle of readFileSync(0, "utf8").trim().split("\\n"))
  console.log([...new SimpleSolver().solutions(puzzle, 2)].join(" "));
"""
# The peer's own copy of Tarek's killers, each as its cages' cells and sums.
ISS_KILLERS = """
const { allPuzzles } = await import(process.argv[1] + "/tools/lib/puzzle_runner.js");
const { SudokuParser } = await import(process.argv[1] + "/js/sudoku_parser.js");
const cages = (it) => (it.type == "Cage" ? [it] : (it.constraints ?? []).flatMap(cages));
for (const { name, input } of allPuzzles())
  if (name.startsWith("TAREK_ALL"))
    console.log(JSON.stringify(cages(SudokuParser.parseText(input)).map((it) => [it.cells, it.sum])));
"""

Cages = list[tuple[list[str], int]]


def run_length(letter: str) -> int:
    return "_abcdefghijklmnopqrstuvwxyz".index(letter)


def values(grid: str) -> list[int]:
    parts = re.findall(r"\d+|\D", grid)
    return [
        n for part in parts for n in ([int(part)] if part.isdigit() else [0] * run_length(part))
    ]


def pieces(walls: str, side: int) -> list[set[int]]:
    places = [(line, at) for line in range(side) for at in range(side - 1)]
    edges = [(line * side + at, line * side + at + 1) for line, at in places]
    edges += [(at * side + line, (at + 1) * side + line) for line, at in places]
    is_open = [edge for letter in walls for edge in [True] * run_length(letter) + [False]]
    piece_of = [{cell} for cell in range(side * side)]
    for a, b in (edge for edge, joins in zip(edges, is_open) if joins):
        both = piece_of[a] | piece_of[b]
        for cell in both:
            piece_of[cell] = both
    return [piece for cell, piece in enumerate(piece_of) if cell == min(piece)]


def keeps_the_rules(puzzle: str, line: str) -> bool:
    """Reads the ID anew, so that a misreading by the solver cannot pass."""
    params, rest = puzzle.split(":")
    parts, digits = (
        rest.split(","),
        [int(n) for n in re.findall(r"\d+" if " " in line else r"\d", line)],
    )
    givens = values(parts[0])
    if len(digits) != len(givens) or any(given not in (0, n) for given, n in zip(givens, digits)):
        return False
    side, cells = round(len(givens) ** 0.5), range(len(givens))
    units = [{cell for cell in cells if cell // side == at} for at in range(side)]
    units += [{cell for cell in cells if cell % side == at} for at in range(side)]
    if "j" in params:
        units += pieces(parts[1], side)
    else:
        rows, columns = map(int, re.findall(r"\d+", params))
        box = [cell // side // rows * rows + cell % side // columns for cell in cells]
        units += [{cell for cell in cells if box[cell] == at} for at in range(side)]
    if re.search(r"x\D*$", params):
        units += [set(cells[:: side + 1]), set(cells[side - 1 : -1 : side - 1])]
    cages, sums = (pieces(parts[-2], side), values(parts[-1])) if "k" in params else ([], [])
    return all(
        sorted(digits[cell] for cell in unit) == list(range(1, side + 1)) for unit in units
    ) and all(sum({digits[cell] for cell in cage}) == sums[min(cage)] for cage in cages)


def solos_puzzles(solo: str, kind: str) -> bool:
    puzzles = timed([solo, "--generate", str(PUZZLES), kind], [])[0]
    runs = [sudoku("solve --jobs 1", [puzzle]) for puzzle in puzzles]
    wrong = [puzzle for puzzle, run in zip(puzzles, runs) if not keeps_the_rules(puzzle, run[0][0])]
    times = [1000 * seconds for _, seconds in runs]
    print(
        f"Solo's {kind}: {len(puzzles) - len(wrong)} of {PUZZLES} have one solution, which keeps "
        f"the rules; median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms"
        + (" (target: median 10)" if kind.startswith("3x3k") else ""),
        *wrong,
        sep="\n",
    )
    return len(puzzles) == PUZZLES and not wrong


def cages_of(puzzle: str) -> Cages:
    if not puzzle.startswith("3x3k:zzzc,"):
        sys.exit(f"{puzzle[:20]}... is not the ID of a 9x9 killer with no givens")
    _, walls, sums = puzzle.split(",")
    return [
        ([f"R{cell // 9 + 1}C{cell % 9 + 1}" for cell in sorted(cage)], values(sums)[min(cage)])
        for cage in pieces(walls, 9)
    ]


def as_fpuzzle(cages: Cages) -> str:
    """The peer gives 0 for a cage with no sum."""
    clues = [{"cells": cells, "value": str(total or "")} for cells, total in cages]
    return json.dumps({"size": 9, "grid": [[{}] * 9] * 9, "killercage": clues})


def hard_killers(iss: str, file: str) -> bool:
    """Both solvers prove that each solution is the only one. Neither's start-up is counted."""

    def node(script: str) -> list[str]:
        return ["node", "--input-type=module", "--eval", script, Path(iss).resolve().as_uri()]

    def run(command: list[str], lines: list[str]) -> tuple[list[str], float]:
        answers, seconds = min((timed(command, lines) for _ in range(3)), key=lambda it: it[1])
        return answers, seconds - min(timed(command, ["." * 81])[1] for _ in range(3))

    if file:
        puzzles = Path(file).read_text().split()
        killers = [cages_of(puzzle) for puzzle in puzzles]
    else:
        killers = [json.loads(line) for line in timed(node(ISS_KILLERS), [])[0]]
        puzzles = [as_fpuzzle(cages) for cages in killers]
    solve = [CLI, "sudoku", "solve", "--jobs", "1"]
    ours, our_time = run(solve, puzzles)
    lines = ["".join(f".Cage~{n}~{'~'.join(cells)}" for cells, n in cages) for cages in killers]
    theirs, their_time = run(node(ISS_DRIVER), lines)
    agreed = sum(one == other for one, other in zip(ours, theirs))
    print(
        f"hard killers: {agreed} of {len(puzzles)} agree; {our_time:.2f} s against "
        f"{their_time:.2f} s, which is {our_time / their_time:.2f} of its time (target 0.5)"
    )
    return agreed == len(puzzles)


def generating(side: int) -> None:
    for count in range(len(VARIANTS) + 1):
        for variants in combinations(VARIANTS, count):
            flags = f"--size {side}" + "".join(f" --variant {variant}" for variant in variants)
            name = " ".join([f"{side}x{side}", *variants])
            print(f"new {name}, slowest of {SEEDS}: {slowest(flags, SEEDS)} (target 2)")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iss", help="a copy of sigh's Interactive Sudoku Solver; it needs Node")
    parser.add_argument("--killers", default="", help="Solo IDs to time it on (default: Tarek's)")
    arguments = parser.parse_args()
    solo = shutil.which("sgt-solo") or shutil.which("/usr/games/sgt-solo")
    if solo is None:
        sys.exit("Solo makes the puzzles: sudo apt-get install sgt-puzzles")
    agreed = [solos_puzzles(solo, kind) for kind in KINDS]
    if arguments.iss:
        agreed.append(hard_killers(arguments.iss, arguments.killers))
    generating(6)
    generating(9)
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
