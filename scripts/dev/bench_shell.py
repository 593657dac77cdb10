#!/usr/bin/env python3
"""Measures the shell against its yardsticks, all in one run.

Usage: bench_shell.py target/release/recre   (needs sqlite3, valgrind and GNU time)
"""

import atexit
import os
import pty
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

Job = Callable[[], float]


def job(command: list[str], stdin: Path) -> Job:
    """Times a command that must succeed, its output thrown away."""

    def seconds() -> float:
        with stdin.open("rb") as lines:
            start = time.perf_counter()
            subprocess.run(command, stdin=lines, stdout=subprocess.DEVNULL, check=True)
            return time.perf_counter() - start

    return seconds


def compare(title: str, ours: Job, yardstick: Job, runs: int) -> None:
    """Runs the two in turn, so that both meet the same load, and prints the medians."""
    pairs = [(ours(), yardstick()) for _ in range(runs)]
    left, right = (statistics.median(side) for side in zip(*pairs))
    print(f"{title}: {left * 1e3:.2f} ms / {right * 1e3:.2f} ms = {left / right:.2f}")


def instructions(command: list[str], stdin: Path) -> int:
    """Counts the instructions of a command, which a busy machine does not change."""
    counter = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={os.devnull}"]
    with stdin.open("rb") as lines:
        report = subprocess.run(
            [*counter, *command],
            stdin=lines,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            check=True,
        ).stderr
    return int(report.partition("Collected :")[2].split()[0])


def typing(recre: str, folder: Path, opening: str, moves: list[str]) -> Job:
    """Times one more move at a real prompt, with its autosave, up to the next prompt."""
    keyboard, terminal = pty.openpty()
    program = subprocess.Popen(
        [recre],
        stdin=terminal,
        stdout=terminal,
        env={"RECRE_HOME": str(folder), "TERM": "xterm"},
    )

    atexit.register(program.kill)

    def enter(line: str) -> float:
        start, screen = time.perf_counter(), b""
        os.write(keyboard, line.encode())
        while b"\x1b[?2004h" not in screen:
            screen += os.read(keyboard, 1 << 16)
        if b"Erreur" in screen:
            sys.exit(screen.decode())
        return time.perf_counter() - start

    enter("")
    enter(f"{opening}\r")
    return lambda: enter(f"{moves.pop()}\r")


def point(x: int, y: int) -> str:
    """The name of a point of the sheet, where A1 is (0, 0)."""
    number, letters = (x + 1 if x >= 0 else -x), ""
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{'-' if x < 0 else ''}{letters}{y + 1 if y >= 0 else y}"


def harmless(columns: range, rows: range) -> list[str]:
    """Moves that never make five: every fifth row and column stays empty."""
    return [point(x, y) for y in rows for x in columns if x % 5 and y % 5]


# A won game of morpion, and the moves that grow a sheet to its limit.
MORPION = ["A1", "A2", "B1", "B2", "C1", "again"]
GROWTH = [point(-3 * step, -3 * step) for step in range(662)]
# The lines whose instructions are counted.
COUNTED = 30_000


def main(recre: str, folder: Path) -> None:
    def script(name: str, lines: Iterable[str]) -> Path:
        (folder / name).write_text("".join(f"{line}\n" for line in lines))
        return folder / name

    guess = script("guess", ["play sutom length=8 letter=p", "guess personne"])
    compare(
        "start, play sutom and one guess / --version",
        job([recre], guess),
        job([recre, "--version"], guess),
        runs=500,
    )

    morpion = script("morpion", (["play morpion"] + MORPION * 166_667)[:1_000_000])
    selects = script("selects", ["select 1;"] * 1_000_000)
    compare(
        "a million morpion lines / sqlite3's million selects",
        job([recre], morpion),
        job(["sqlite3"], selects),
        runs=5,
    )

    def a_line(command: list[str], lines: Path) -> int:
        """The instructions of one line, without those of starting and ending."""
        first = lines.read_text().splitlines()
        few, more = (
            instructions(command, script("counted", first[:count]))
            for count in (COUNTED, 2 * COUNTED)
        )
        return (more - few) // COUNTED

    ours, theirs = a_line([recre], morpion), a_line(["sqlite3"], selects)
    print(f"their instructions a line: {ours} / {theirs} = {ours / theirs:.2f}")
    job(["time", "-f", "%M", "-o", str(folder / "peak"), recre], morpion)()
    print(f"its peak memory: {int((folder / 'peak').read_text()) / 1000:.1f} MB")

    far = harmless(range(-1900, -1500), range(-400, 0))
    near = ["play gomoku", *harmless(range(2, 13), range(2, 13))]
    grown = ["play gomoku", *GROWTH, "expect columns=2000 rows=2000", *far]
    compare(
        f"{len(grown)} moves on a 2000x2000 sheet / on new sheets",
        job([recre], script("grown", grown)),
        job([recre], script("new", (near * len(grown))[: len(grown)])),
        runs=5,
    )

    save = folder / "grown.save"
    job([recre], script("saving", [*grown, f"save {save}"]))()
    compare(
        "loading them / playing them",
        job([recre], script("loading", [f"load {save}"])),
        job([recre], folder / "grown"),
        runs=5,
    )
    compare(
        "a move at the prompt, autosaved, after them / on a new sheet",
        typing(recre, folder, f"load {save}", near[1:]),
        typing(recre, folder, near[0], near[1:]),
        runs=50,
    )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
