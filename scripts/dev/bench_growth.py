#!/usr/bin/env python3
"""Runs the usual workloads at one size and at ten times that, and says how time and memory grow.

Usage: bench_growth.py target/release/recre   (needs GNU time)
"""

import os
import resource
import string
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from bench_shell import GROWTH, MORPION, harmless

RECRE = str(Path(sys.argv[-1]).resolve())
# Prepares a workload of a size in the working folder, and gives the arguments that run it.
Workload = Callable[[int], list[str]]


def write(name: str, lines: Iterable[str]) -> str:
    Path(name).write_text("".join(f"{line}\n" for line in lines))
    return name


def processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(arguments: list[str]) -> tuple[float, float]:
    """Seconds of processor time, and megabytes at the peak."""
    command = ["time", "-f", "%M", "-o", "peak", RECRE, *arguments]
    before = processor_time()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = processor_time()
    return after - before, int(Path("peak").read_text()) / 1000


def morpion_games(count: int) -> list[str]:
    return [write("script", ["play morpion", *MORPION * count])]


def moves_on_a_sheet(count: int) -> list[str]:
    moves = harmless(range(-1900, -950), range(-900, 0))[:count]
    return [write("script", ["play gomoku", *GROWTH, *moves])]


def belote_deals(count: int) -> list[str]:
    opening = "demo belote rules=classique target=1000000"
    return [write("script", [opening, *["again"] * count])]


def deals_loaded(count: int) -> list[str]:
    measure(["run", *belote_deals(count), write("saving", ["save ./match.save"])])
    return ["-c", "load ./match.save"]


def games_checked(count: int) -> list[str]:
    measure(["--record", "games.transcript", *morpion_games(count)])
    return ["check", "games.transcript"]


def words_in_a_list(count: int) -> list[str]:
    def word(number: int) -> str:
        letters = (number * 7919 // 26**place % 26 for place in range(7))
        return "".join(string.ascii_lowercase[letter] for letter in letters)

    return ["-c", f"play sutom dict={write('words', map(word, range(count)))}"]


def main() -> None:
    workloads: list[tuple[Workload, int]] = [
        (morpion_games, 50_000),
        (moves_on_a_sheet, 50_000),
        (belote_deals, 500),
        (deals_loaded, 500),
        (games_checked, 10_000),
        (words_in_a_list, 200_000),
    ]
    for workload, size in workloads:
        small, large = (
            min(map(measure, [workload(count)] * 3)) for count in (size, 10 * size)
        )
        print(
            f"{10 * size} {workload.__name__.replace('_', ' ')}:",
            f"{large[0]:.2f} s (x{large[0] / small[0]:.1f}),",
            f"{large[1]:.0f} MB (x{large[1] / small[1]:.1f})",
        )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        main()
