"""A million drops: squares-cli beside the plain C program, and beside `cat` through a pipe."""

import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import cpu

CLI = "./squares-cli"
DROPS = 1_000_000
RUNS = 7


def cpu_seconds(command: Sequence[str]) -> float:
    """User and system time of one run, with the output thrown away."""
    return cpu.run(command, stdout=subprocess.DEVNULL, check=True)[1]


def piped_seconds(command: Sequence[str]) -> float:
    """Wall time of one run into a pipe that `cat` empties."""
    start = time.perf_counter()
    subprocess.run(["sh", "-c", '"$@" | cat >/dev/null', "sh", *command], check=True)
    return time.perf_counter() - start


def peak_megabytes(drops: bytes, times: int) -> float:
    """The most memory held while reading `drops` that many times over from a pipe."""
    with subprocess.Popen([CLI, "-"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as child:
        assert child.stdin
        for _ in range(times):
            child.stdin.write(drops)
        status = Path(f"/proc/{child.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1000


def compare(name: str, drops: Path, baseline: str) -> None:
    ours, text = [CLI, str(drops)], drops.with_suffix(".out")
    with text.open("wb") as file:
        subprocess.run(ours, stdout=file, check=True)
    subprocess.run(["sh", "-c", '"$1" "$2" | cmp - "$3"', "sh", baseline, drops, text], check=True)
    plain = min(cpu_seconds([baseline, str(drops)]) for _ in range(2))
    own = min(cpu_seconds(ours) for _ in range(RUNS))
    piped = min(piped_seconds(ours) for _ in range(RUNS))
    cat = min(piped_seconds(["cat", str(text)]) for _ in range(RUNS))
    print(f"Transcript of {DROPS:,} drops, {name}")
    print(
        f"  CPU   {own:.3f} s, baseline.c {plain:.2f} s: {plain / own:.0f} times less (target 100)"
    )
    print(f"  pipe  {piped:.3f} s, cat {cat:.3f} s: {piped / cat:.2f} times as long (target 1.5)")


def main() -> None:
    flat = b"0\n2\n4\n6\n8\n" * (DROPS // 5)
    rich = subprocess.check_output([CLI, "generate", "--seed", "1", "--drops", str(DROPS)])
    with tempfile.TemporaryDirectory() as folder:
        baseline, drops = f"{folder}/baseline", Path(folder, "drops.txt")
        subprocess.run(["cc", "-O2", "-o", baseline, "bench/baseline.c"], check=True)
        for name, contents in (("0 2 4 6 8 over and over", flat), ("rich in cascades", rich)):
            drops.write_bytes(contents)
            compare(name, drops, baseline)
    print(f"  memory over {20 * DROPS:,} drops: {peak_megabytes(flat, 20):.1f} MB (target 8)")


if __name__ == "__main__":
    main()
