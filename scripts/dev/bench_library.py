#!/usr/bin/env python3
"""Measures a large library and long statistics at a real prompt.

Usage: bench_library.py target/release/recre
"""

import os
import pty
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench_shell import Job, compare, job

GAMES = 10_000
OPPONENTS = 3_000


class Prompt:
    """The program in a terminal, with its own data folder."""

    def __init__(self, recre: str, folder: Path) -> None:
        self.keyboard, terminal = pty.openpty()
        variables = {"RECRE_HOME": str(folder), "TERM": "xterm"}
        self.program = subprocess.Popen(
            [recre], stdin=terminal, stdout=terminal, env=variables
        )
        os.close(terminal)
        self.enter("")

    def enter(self, keys: str) -> float:
        """Times some keys, up to the next prompt."""
        start, screen = time.perf_counter(), b""
        os.write(self.keyboard, keys.encode())
        while b"\x1b[?2004h" not in screen:
            screen = screen[-16:] + os.read(self.keyboard, 1 << 16)
            if b"Erreur" in screen:
                sys.exit(screen.decode(errors="replace"))
        return time.perf_counter() - start

    def timing(self, line: str) -> Job:
        return lambda: self.enter(f"{line}\r")

    def leave(self) -> None:
        os.write(self.keyboard, b"\x04")
        self.program.wait()
        os.close(self.keyboard)


def with_opponents(recre: str, folder: Path, count: int) -> Prompt:
    folder.mkdir()
    (folder / "name").write_text("recre name 1\nAna\n")
    rounds = (f"morpion people win players=Ana,P{n} owner=yes." for n in range(count))
    (folder / "stats").write_text("\n".join(["recre stats 2", *rounds]))
    return Prompt(recre, folder)


def main(recre: str, folder: Path) -> None:
    home = folder / "home"
    prompt = Prompt(recre, home)
    prompt.enter(f"for n in 1..{GAMES}: play morpion; A1 A2 B1 B2 C1\r")

    def start() -> float:
        before = time.perf_counter()
        other = Prompt(recre, home)
        seconds = time.perf_counter() - before
        other.leave()
        return seconds

    listing = job(["ls", "-lt", str(home / "journals")], Path(os.devnull))
    compare(f"starting with {GAMES} games / ls -lt", start, listing, runs=21)
    compare("games / ls -lt", prompt.timing("games"), listing, runs=21)
    prompt.leave()

    many, few = (
        with_opponents(recre, folder / str(count), count)
        for count in (10 * OPPONENTS, OPPONENTS)
    )
    compare(
        f"stats with {10 * OPPONENTS} opponents / with {OPPONENTS}",
        many.timing("stats"),
        few.timing("stats"),
        runs=11,
    )
    many.leave()
    few.leave()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
