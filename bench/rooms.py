"""Six windows in a room of Tetris, the guests 150 ms away, beside the same screen with no room.

    rooms.py [PROGRAM]

Each window has a private Xvfb, and every player presses eight keys a second.
"""

import contextlib
import socket
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from xprobe import App, Config, Lane, Link, Rect, Session, wait_for

SQUARES = str(Path(sys.argv[1] if sys.argv[1:] else "squares").absolute())
PLAIN = [SQUARES, "30", "1", "--mute", "--seed", "1"]
SIDEWAYS = ["Left", "Right"]
SECONDS = 20
# The bottom of the player's own well, where only the ghost moves.
GHOST = Rect(320, 570, 240, 30)


class Relay:
    """Leads one guest to a room's port on loopback, and counts its bytes."""

    def __init__(self, port: int) -> None:
        self.up, self.down = Lane(Link(delay_ms=75)), Lane(Link(delay_ms=75))
        listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{listener.getsockname()[1]}"
        threading.Thread(target=self._serve, args=(listener, port), daemon=True).start()

    def _serve(self, listener: socket.socket, port: int) -> None:
        with listener:
            guest, host = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
        for lane, source, sink in (self.up, guest, host), (self.down, host, guest):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=lane.carry, args=(source, sink), daemon=True).start()

    def traffic(self) -> tuple[int, int]:
        return self.up.count.value, self.down.count.value


@contextlib.contextmanager
def pressing(apps: Sequence[App]) -> Iterator[None]:
    done = threading.Event()

    def press(app: App) -> None:
        start, count = time.monotonic(), 0
        while not done.wait(max(0.0, start + count / 8 - time.monotonic())):
            app.key(["Left", "Up", "Right"][count % 3])
            count += 1

    threads = [threading.Thread(target=press, args=(app,)) for app in apps]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        done.set()
        for thread in threads:
            thread.join()


def key_to_pixel(app: App) -> float:
    return app.latency_ms(SIDEWAYS, presses=100, region=GHOST)


def alone() -> tuple[float, float]:
    with Session() as session:
        app = session.launch(
            [*PLAIN, "--game", "tetris", "--mode", "computer", "--seats", "6", "--strength", "1"]
        )
        app.key("Return", "Return")
        time.sleep(2)
        with pressing([app]):
            time.sleep(SECONDS)
        memory = app.megabytes()
        app.key("r", "Return")
        time.sleep(2)
        return memory, key_to_pixel(app)


def main() -> None:
    memory_alone, latency_alone = alone()
    with contextlib.ExitStack() as stack:
        host = stack.enter_context(Session()).launch([*PLAIN, "--game", "tetris", "--host"])
        code = wait_for(host.process.output, "the code").strip()
        relays, config = (
            [Relay(int(code[:5])) for _ in range(5)],
            Config(env={"SQUARES_CODE": code}),
        )
        guests = [
            stack.enter_context(Session(config)).launch([*PLAIN, "--join", relay.address])
            for relay in relays
        ]
        wait_for(lambda: all("Room" in it.window.get_wm_name() for it in guests), "the guests")
        host.key("Return")
        time.sleep(2)
        with pressing([host, *guests[1:]]):
            latency = key_to_pixel(guests[0])
            with pressing(guests[:1]):
                before = relays[0].traffic()
                time.sleep(SECONDS)
                after = relays[0].traffic()
        if not all("Playing" in it.window.get_wm_name() for it in [host, *guests]):
            sys.exit("someone went out before the end of the measurement")
        up, down = (
            (end - start) / SECONDS / 1000 for start, end in zip(before, after, strict=True)
        )
        of_host, of_guest = host.megabytes(), guests[0].megabytes()
    print("A room of six at 150 ms")
    print(f"  Key to pixel   {latency:5.1f} ms, and {latency_alone:.1f} alone (target: the same)")
    print(f"  A guest's TCP  {up:5.2f} kB/s up, {down:.2f} down (target: 2)")
    print(
        f"  RSS            {of_guest:5.1f} MB for a guest, {of_host:.1f} for the host, "
        f"{memory_alone:.1f} alone (target: 1.5 more)"
    )


if __name__ == "__main__":
    main()
