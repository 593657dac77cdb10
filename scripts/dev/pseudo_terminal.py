"""Runs the prompt in a pseudo-terminal, for the scripts that look at it or time it."""

import fcntl
import os
import pty
import struct
import subprocess
import tempfile
import termios
from collections.abc import Iterable, Iterator
from pathlib import Path

# The line editor sends this when it is ready for keys.
READY = b"\x1b[?2004h"


def converse(
    program: Path, seed: int, size: tuple[int, int], lines: Iterable[str]
) -> Iterator[bytes]:
    """Yields the output up to the first prompt, then that of each line. The size is in columns and rows."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))

    def until_prompt() -> bytes:
        received = bytearray()
        while b">> " not in received[-200:].partition(READY)[2]:
            received += os.read(ours, 1 << 16)
        return bytes(received)

    with tempfile.TemporaryDirectory() as home:
        call, env = (
            [str(program), "--seed", str(seed)],
            {"RECRE_HOME": home, "TERM": "xterm"},
        )
        with subprocess.Popen(
            call, stdin=theirs, stdout=theirs, stderr=theirs, env=env
        ) as child:
            os.close(theirs)
            try:
                yield until_prompt()
                for line in lines:
                    os.write(ours, f"{line}\r".encode())
                    yield until_prompt()
            finally:
                child.kill()
                os.close(ours)
