"""Tells whether a connection comes from another user of this machine.

Linux shows every user the command that opened the browser, and so the address with its key.
It also says who owns each socket, so the other users can be kept out all the same.
"""

import os
from pathlib import Path

TABLES = (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))
ROOT = 0  # may read our files anyway, and relays for Windows under WSL


def is_stranger(client_port: int, server_port: int) -> bool:
    """False on a system that has no such tables."""
    # A table that changes as it is read may leave a row out, so a stranger gets a second look.
    return all(_shows_stranger(f":{client_port:04X}", f":{server_port:04X}") for _ in range(2))


def _shows_stranger(client: str, server: str) -> bool:
    texts = (table.read_text() for table in TABLES if table.exists())
    rows = [line.split() for text in texts for line in text.splitlines()[1:]]
    theirs = [row for row in rows if row[1].endswith(client) and row[2].endswith(server)]
    if theirs:
        # A socket that its program has closed has no inode, and no longer says whose it was.
        return not all(int(row[7]) in (ROOT, os.getuid()) and int(row[9]) for row in theirs)
    is_open = any(row[1].endswith(server) and row[2].endswith(client) for row in rows)
    return bool(rows) and not is_open
