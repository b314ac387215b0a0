#!/usr/bin/env python3
"""Times how long Chromium takes to open report.html for a large class.

usage: bench/page.py [STUDENTS]
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from grading import program, write_download

STUDENTS = 1000
TARGET_SECONDS = 2
OPENINGS = 5
# Enough for nearly every mistake to show, and so for the page to have its full size.
CASES = 9
CHROMIUM = (
    'exec chromium "$@" --headless --disable-gpu --disable-quic --no-first-run --disable-sync'
    " --disable-background-networking --disable-component-update --remote-debugging-pipe"
    " 3<&0 4>&1 >/dev/null 2>&1"
)
# The time from asking for the page to the first frame after its script has run.
OPENED = """new Promise(done => document.readyState == "complete" ? done() : onload = done)
    .then(() => new Promise(requestAnimationFrame)).then(() => new Promise(setTimeout))
    .then(() => [performance.now() / 1000, document.querySelector("output").value])"""


class Browser:
    """One tab of Chromium, driven through its debugging pipe."""

    def __init__(self, profile: Path) -> None:
        flags = [f"--user-data-dir={profile}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        self.process = subprocess.Popen(
            ["sh", "-c", CHROMIUM, "sh", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.session: dict[str, str] = {}
        self.calls = 0
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **tab)

    def call(self, method: str, **params: object) -> Any:
        calls, answers = self.process.stdin, self.process.stdout
        assert calls and answers
        self.calls += 1
        call = {"id": self.calls, "method": method, "params": params, **self.session}
        calls.write(json.dumps(call).encode() + b"\0")
        calls.flush()
        while True:
            answer = json.loads(b"".join(iter(lambda: answers.read(1).strip(b"\0"), b"")))
            if answer.get("id") == self.calls:
                return answer["result"]

    def open(self, page: Path) -> Any:
        self.call("Page.navigate", url=page.as_uri())
        answer = self.call(
            "Runtime.evaluate", expression=OPENED, awaitPromise=True, returnByValue=True
        )
        return answer["result"]["value"]


def main() -> None:
    students = int(sys.argv[1]) if len(sys.argv) > 1 else STUDENTS
    with tempfile.TemporaryDirectory() as scratch:
        download, page = Path(scratch, "submissions.zip"), Path(scratch, "out", "report.html")
        write_download(download, {number: program(number) for number in range(students)})
        grade = ["./squares-cli", "grade", str(download), "--cases", str(CASES), "--out"]
        subprocess.run([*grade, str(page.parent)], stdout=subprocess.DEVNULL, check=False)
        browser = Browser(Path(scratch, "profile"))
        times, counts = zip(*(browser.open(page) for _ in range(OPENINGS)), strict=True)
        browser.process.communicate()
        if set(counts) != {f"{students} of {students}"}:
            sys.exit(f"the page lists {counts[0]} students, which is wrong")
        print(f"opening report.html for {students} students, {page.stat().st_size / 1e6:.1f} MB")
    print(f"  first {times[0]:.2f} s, median of {OPENINGS} {statistics.median(times):.2f} s")
    print(f"  target: {STUDENTS} students in under {TARGET_SECONDS} s")


if __name__ == "__main__":
    main()
