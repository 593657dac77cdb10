#!/usr/bin/env python3
"""Measures `recre check` against prysk and against itself, and recording against playing.

Usage: bench_check.py target/release/recre   (needs taskset, and prysk from PyPI)
"""

import os
import string
import subprocess
import sys
import tempfile
from pathlib import Path

from bench_shell import Job, compare, job

RECRE = str(Path(sys.argv[-1]).resolve())


def timed(*command: str) -> Job:
    return job(list(command), Path(os.devnull))


def record(path: Path, seed: int, lines: list[str]) -> str:
    """Records a sitting, and gives its dialogue."""
    path.parent.mkdir(exist_ok=True)
    command = [RECRE, "--seed", str(seed), "--record", str(path)]
    typed = "\n".join(lines)
    return subprocess.run(
        command, input=typed, capture_output=True, text=True, check=True
    ).stdout


def against_prysk() -> None:
    """Both get the same sittings. prysk runs each as one call of recre."""
    lines = ["play morpion", "A1", "A2", "B1", "B2", "C1", "expect over=true"]
    for seed in range(1000):
        path = Path(f"small/{seed}.transcript")
        dialogue = record(path, seed, lines).splitlines()
        flags = " ".join(f"-c '{line}'" for line in lines)
        test = [f"$ {RECRE} --seed {seed} {flags}", *dialogue]
        path.with_suffix(".t").write_text("".join(f"  {line}\n" for line in test))
    compare(
        "prysk / check, on 1,000 small sittings",
        timed("prysk", "small"),
        timed(RECRE, "check", "small"),
        runs=3,
    )


def on_two_cores() -> None:
    lines = ["play gomoku vs=hard first=1", "H8", "hint"]
    for seed in range(12):
        record(Path(f"thinking/{seed}.transcript"), seed, lines)
    first, second = sorted(os.sched_getaffinity(0))[:2]
    compare(
        "one core / two, on 12 sittings against @hard",
        timed("taskset", "-c", f"{first}", RECRE, "check", "thinking"),
        timed("taskset", "-c", f"{first},{second}", RECRE, "check", "thinking"),
        runs=3,
    )


def recording() -> None:
    timed(RECRE, "-c", "play morpion; save g")()
    for count in (3_000, 30_000):
        Path("loads").write_text("load g\nB2\n" * count)
        compare(
            f"{count} loads and moves, recorded / not",
            timed(RECRE, "--record", "loads.transcript", "loads"),
            timed(RECRE, "loads"),
            runs=5,
        )


def hint_on_a_long_list() -> None:
    """The words share their length and first letter, so all of them may be the secret."""

    def word(number: int) -> str:
        letters = (number * 7919 // 26**place % 26 for place in range(7))
        return "p" + "".join(string.ascii_lowercase[letter] for letter in letters)

    Path("words").write_text("".join(f"{word(n)}\n" for n in range(500_000)))
    opening = "play sutom dict=words time=100"
    compare(
        "a list of 500,000 words, with a hint of 100 ms / without",
        timed(RECRE, "-c", f"{opening}; hint"),
        timed(RECRE, "-c", opening),
        runs=5,
    )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["RECRE_HOME"] = f"{scratch}/home"
        against_prysk()
        on_two_cores()
        recording()
        hint_on_a_long_list()
