#!/usr/bin/env python3
"""Times `squares-cli grade` on a Canvas download, beside a marker's shell loop, and a week's reruns.

usage: bench/grading.py [STUDENTS]
"""

import csv
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import cpu

STUDENTS = 300
CORES = 2
TARGET_SECONDS = 180

# Every third student makes one of these changes to the right program.
MISTAKES = [
    ("        loosen();\n", ""),
    ("cleared += clear_rows();", ""),
    ("done = 0;", 'done = 0; puts("Welcome");'),
    ("cleared += clear_rows();", "clear_rows();"),
    (" && !grid[row][col + 1]", ""),
    ("rows cleared", "Rows cleared"),
    ("squares1.txt", "squares2.txt"),
    ("row + 1 < H &&", "row < H &&"),
    ("if (cleared > 0) {", "{"),
    ("done = 0;", "done = 0"),
    ("show(col, drop(col));", "static int all[1000]; all[done] = col; show(all[done], drop(col));"),
    ("return cleared;", "return cleared == 6 ? 5 : cleared;"),
]

# What a marker does without the kit, for one program: compile it and compare the two samples.
PEER = """
cd "$1" && cc -o peer squares.c 2>/dev/null || exit 0
for n in 1 2; do
    cp "$SAMPLES/squares$n.txt" squares1.txt
    ./peer | cmp -s - "$SAMPLES/squares$n.expected" || exit 0
done
"""


def program(number: int) -> str:
    """A student's source. No two are the same, so none can have another's results."""
    right = Path("tests/cli/grading/right.c").read_text()
    old, new = MISTAKES[number // 3 % len(MISTAKES)]
    return (right.replace(old, new) if number % 3 == 2 else right) + f"// {number}\n"


def write_download(path: Path, sources: dict[int, str], upload: int = 5000) -> None:
    """A Canvas zip, in which the first student is late."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, source in sources.items():
            who = f"student{number}{'' if number else '_LATE'}_{1000 + number}"
            archive.writestr(f"{who}_{upload + number}_squares.c", source)


def timed(command: list[str], stdin: str = "") -> tuple[float, str]:
    """Runs a command, and says how long it took. Its progress bar shows on a terminal."""
    environment = {**os.environ, "SAMPLES": str(Path("tests/samples").resolve()), "CC": "cc"}
    wall = time.monotonic()
    run, used = cpu.run(command, input=stdin, env=environment, stdout=subprocess.DEVNULL)
    if run.returncode not in (0, 1):
        sys.exit(f"{command[0]} ended with {run.returncode}")
    seconds = time.monotonic() - wall
    return seconds, f"{seconds:.1f} s ({used:.1f} s of CPU)"


def week(scratch: Path, sources: dict[int, str]) -> list[str]:
    """Marks the class, and again after each of four changes, checking the marks to upload."""
    download, resubmission = scratch / "submissions.zip", scratch / "resubmission.zip"
    out, roster, rubric = scratch / "out", scratch / "grades.csv", scratch / "rubric.toml"
    write_download(download, sources)
    write_download(resubmission, {2: program(3 * len(sources))}, upload=90000)
    people = "".join(f"Student {number},{1000 + number},\n" for number in sources)
    roster.write_text(f"Student,ID,Squares (7)\nPoints Possible,,100\n{people}")
    rubric.write_text("deductions.late = 10\n")
    flags = ["--out", str(out), "--roster", str(roster), "--rubric", str(rubric)]

    def grade(work: Path) -> tuple[float, str, list[float]]:
        seconds, said = timed(["./squares-cli", "grade", str(work), *flags, "--jobs", str(CORES)])
        with (out / roster.name).open() as filled:
            return seconds, said, [float(row[2]) for row in list(csv.reader(filled))[2:]]

    first, said, marks = grade(download)
    if sum(mark < 100 for mark in marks[1:]) != len(sources) // 3 or marks[0] != 90:
        sys.exit("the wrong students lost marks")
    lines = [f"squares-cli grade --out, confined: {said}"]
    # Each change is a line added to a file, with the student whose mark it moves, and to what.
    for change, work, file, line, student, mark in [
        ("an extension", download, out / "decisions.csv", "1000,,,,0,\n", 0, 100),
        ("a hand mark", download, out / "decisions.csv", "1005,,42,,,\n", 5, 42),
        ("a resubmission", resubmission, rubric, "", 2, 100),
        ("a changed weight", download, rubric, "weights.format = 95\n", 8, 50),
    ]:
        file.write_text(file.read_text() + line)
        seconds, said, now = grade(work)
        marks[student] = mark
        compared = 9 if "weight" in change else len(marks)
        if now[:compared] != marks[:compared]:
            sys.exit(f"the marks are wrong after {change}")
        lines.append(f"  again, after {change + ':':19} {said}, {seconds / first:.1%} of that")
    return lines


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    students = int(sys.argv[1]) if len(sys.argv) > 1 else STUDENTS
    sources = {number: program(number) for number in range(max(students, 9))}
    with tempfile.TemporaryDirectory() as scratch:
        ours = week(Path(scratch), sources)
        folders = [Path(scratch, str(number)) for number in sources]
        for folder, source in zip(folders, sources.values(), strict=True):
            folder.mkdir()
            (folder / "squares.c").write_text(source)
        loop = ["xargs", "-0", "-n", "1", "-P", str(CORES), "sh", "-c", PEER, "sh"]
        _, peer = timed(loop, "\0".join(map(str, folders)))
    print(f"grading a zip of {len(sources)} C programs, a third of them faulty, on {CORES} cores")
    for line in [*ours, f"cc and cmp, the two samples only:  {peer}"]:
        print(f"  {line}")
    print(f"  target: {STUDENTS} students in under {TARGET_SECONDS} s, and reruns in a tenth")


if __name__ == "__main__":
    main()
