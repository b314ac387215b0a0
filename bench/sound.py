"""Key to sound, and what sound adds to the window's CPU and memory.

    sound.py [PROGRAM]

The server is a private PulseAudio with a null sink. The peer is the same game with --mute.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xprobe import App, Config, Session, wait_for

PRESSES = 30
SECONDS = 12
FORMAT = ["--format=s16le", "--rate=48000", "--channels=1"]


@contextmanager
def running(command: list[str], home: str) -> Iterator[subprocess.Popen[bytes]]:
    env = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home}
    process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def key_to_sound(app: App, recording: int, wait: float) -> float:
    """Milliseconds from a key, `wait` seconds after the last sound, to its first sample."""
    rested = time.monotonic() + wait
    while time.monotonic() < rested:
        os.read(recording, 1 << 16)
    pressed = time.monotonic()
    app.key_down("space")
    while not any(os.read(recording, 1 << 16)):
        if time.monotonic() > pressed + 2:
            sys.exit("a key made no sound")
    delay = time.monotonic() - pressed
    app.key_up("space")
    return 1000 * delay


def cost(app: App) -> tuple[float, float, float]:
    """CPU in per cent at four keys a second, memory in MB, and wake-ups a second once paused."""
    app.key("Return")
    cpu = app.process.cpu_seconds()
    app.play(["Left", "Right", "Up", "Up"], SECONDS, per_second=4)
    used, memory = 100 * (app.process.cpu_seconds() - cpu) / SECONDS, app.megabytes()
    app.key("p")
    time.sleep(1)
    wakeups = app.idle_load(2).wakeups_per_s
    app.stop()
    return used, memory, wakeups


def measure(program: str, home: str, socket: Path) -> None:
    server = f"unix:{socket}"
    with Session(Config(env={"PULSE_SERVER": server})) as session:
        for name, flags in (("--mute", ["--mute"]), ("sound on", [])):
            game = [program, "--game", "tetris", "--mode", "marathon", *flags]
            used, memory, wakeups = cost(session.launch(game))
            print(f"  {name:9}{used:5.2f}% CPU, {memory:.1f} MB, {wakeups:.0f} wake-ups paused")

        app = session.launch([program, "--mode", "starter"])
        app.key("Return")
        recorder = ["parec", "-s", server, "-d", "t.monitor", "--raw", "--latency-msec=5", *FORMAT]
        with running(recorder, home) as parec:
            assert parec.stdout
            for state, wait in (("at rest", 0.5), ("running", 0.07)):
                delays = [key_to_sound(app, parec.stdout.fileno(), wait) for _ in range(PRESSES)]
                middle, most = statistics.median(delays), max(delays)
                print(f"  key to sound, stream {state}: median {middle:.0f} ms, most {most:.0f}")


def main() -> None:
    program = str(Path(sys.argv[1] if sys.argv[1:] else "squares").absolute())
    print("Sound (targets: 1% and 1 MB more than with --mute, and 60 ms)")
    with tempfile.TemporaryDirectory() as home:
        socket = Path(home, "pulse.socket")
        server = ["pulseaudio", "-n", "--use-pid-file=no", "--exit-idle-time=-1"]
        server += ["-L", "module-null-sink sink_name=t rate=48000 channels=1 norewinds=1"]
        server += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        with running([*server, "--disable-shm=yes"], home):
            wait_for(lambda: socket.exists() or None, "the sound server")
            measure(program, home, socket)


if __name__ == "__main__":
    main()
