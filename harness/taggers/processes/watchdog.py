"""Stops a process and all that it started. As a script, it does so when its own input ends.

The harness holds the other end of that input, so this works even if it is killed outright.
"""

import os
import sys


def kill_tree(pid: int, alive: bool = True) -> None:
    from contextlib import suppress

    if alive:
        import psutil

        with suppress(psutil.Error):
            for process in [root := psutil.Process(pid), *root.children(recursive=True)]:
                with suppress(psutil.Error):
                    process.kill()
    # A process whose parent has ended is in no tree, but it is still in the group.
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, 9)


if __name__ == "__main__":
    os.read(0, 1)
    sys.path[:] = sys.argv[2:]
    kill_tree(int(sys.argv[1]))
