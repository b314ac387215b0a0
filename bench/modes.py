"""The Squares solver and generator; the computer player's thinking, and its strengths."""

import json
import subprocess

import cpu


def run(arguments: list[str], text: str = "") -> tuple[subprocess.CompletedProcess[str], float]:
    """Runs squares-cli, and returns how it ended and its CPU time in milliseconds."""
    ended, seconds = cpu.run(["./squares-cli", *arguments], input=text, capture_output=True)
    return ended, 1000 * seconds


def solver() -> None:
    times: dict[int, float] = {}
    while (solved := run(["solve", str(len(times) + 1)]))[0].returncode == 0:
        times[len(times) + 1] = solved[1]
    slowest = max(times, key=times.__getitem__)
    print(
        f"solve, slowest of {len(times)} levels: {times[slowest]:.0f} ms "
        f"(level {slowest}; target 2000 ms)"
    )


def generator() -> None:
    levels = [(par, seed) for par in range(2, 9) for seed in range(100)]
    times = [run(["level", "--par", str(par), "--seed", str(seed)])[1] for par, seed in levels]
    print(f"level, slowest of {len(times)}: {max(times):.0f} ms (target 1000 ms)")


def computer(mode: str) -> None:
    time, squares = 0.0, 0
    for seed in range(20):
        ended, used = run(["play", "squares", mode, "--seed", str(seed), "--seconds", "60"])
        time += used
        squares += len(json.loads(run(["replay", "-", "--json"], ended.stdout)[0].stdout)["drops"])
    print(
        f"strongest computer in {mode}: {time / squares:.2f} ms a square, start-up included "
        "(a frame at 30 FPS has 33 ms)"
    )


def strengths(game: str) -> None:
    for strength in (2, 3):
        seats = ["--one", str(strength), "--two", str(strength - 1)]
        rounds = (run(["play", game, "versus", "--seed", str(seed), *seats]) for seed in range(100))
        wins = sum("\nresult won " in ended.stdout for ended, _ in rounds)
        print(f"{game}, strength {strength} against {strength - 1}: {wins} wins in 100 rounds")


if __name__ == "__main__":
    solver()
    generator()
    computer("classic")
    computer("quarry")
    strengths("snake")
