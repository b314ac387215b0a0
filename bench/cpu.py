"""The CPU time of a command."""

import resource
import subprocess
from collections.abc import Sequence
from typing import Any


def run(command: Sequence[str], **options: Any) -> tuple[subprocess.CompletedProcess[str], float]:
    """How it ended, and the user and system seconds of it and all that it waited for."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ended = subprocess.run(command, text=True, check=options.pop("check", False), **options)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return ended, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
