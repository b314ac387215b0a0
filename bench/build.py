"""The CPU time of a first release build, in an empty target folder.

    build.py [OTHER_CHECKOUT]...

Each other checkout, such as one of an earlier version, is built in the same way.
"""

import sys
import tempfile

import cpu

for checkout in [".", *sys.argv[1:]]:
    with tempfile.TemporaryDirectory() as target:
        command = ["cargo", "build", "--quiet", "--release", "--locked", "--target-dir", target]
        _, seconds = cpu.run(command, check=True, cwd=checkout)
    print(f"first build of {checkout}: {seconds:.0f} s of CPU")
