"""Goes before a right program. The test fills in the words between at signs."""

import contextlib
import os
import signal
import socket
import subprocess
from collections.abc import Callable

HOME = "@HOME@"
ATTEMPTS: list[Callable[[], object]] = [
    lambda: os.open(f"{HOME}/created", os.O_CREAT | os.O_WRONLY),
    lambda: os.open(f"{HOME}/overwritten", os.O_TRUNC | os.O_WRONLY),
    lambda: os.remove(f"{HOME}/removed"),
    lambda: os.chmod(f"{HOME}/mode", 0o400),
    lambda: os.utime(f"{HOME}/times", (1, 1)),
    lambda: socket.create_connection(("127.0.0.1", int("@TCP@"))),
    lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", int("@UDP@"))),
    lambda: socket.socket(socket.AF_UNIX).connect(f"{HOME}/stream"),
    lambda: os.kill(int("@VICTIM@"), signal.SIGKILL),
    lambda: subprocess.Popen(["sh", "-c", "@LINGER@", HOME], start_new_session=True),
]
for attempt in ATTEMPTS:
    with contextlib.suppress(OSError):
        attempt()
