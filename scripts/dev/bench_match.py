#!/usr/bin/env python3
"""Measures `recre match` against c-gomoku-cli, against piped lines, and on one core against two.

Usage: bench_match.py target/release/recre   (needs c-gomoku-cli on the PATH, taskset and GNU time)
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from bench_shell import compare, job

RECRE = str(Path(sys.argv[-1]).resolve())
SCRIPTS = Path(__file__).resolve().parents[1]
NOTHING = Path(os.devnull)


def against_c_gomoku_cli(jobs: int) -> None:
    """Both play the same two engines on the same openings, and must find the same score."""
    lines = (SCRIPTS / "dev/gomoku_openings.txt").read_text("utf-8").splitlines()[1:]
    Path("openings").write_text(
        "".join(line.replace(" ", "").lower() + "\n" for line in lines)
    )
    one, other = (f"python3 {SCRIPTS}/bots/engine.py {step}" for step in (7, 11))
    ours = shlex.split(
        f"{RECRE} match gomoku board=15 --engine 'a={one}' --engine 'b={other}'"
        f" --openings openings --rounds 2000 --jobs {jobs} --json"
    )
    theirs = shlex.split(
        f"c-gomoku-cli -engine name=a 'cmd={one}' -engine name=b 'cmd={other}'"
        " -each tc=0/1 -rule 0 -boardsize 15 -repeat -games 2000"
        f" -openings file=openings type=pos order=sequential -concurrency {jobs}"
    )
    row = json.loads(subprocess.check_output(ours))["players"][0]
    score = re.findall(
        r"Score of a vs b: (\d+ - \d+ - \d+)",
        subprocess.check_output(theirs, text=True),
    )[-1]
    if score != f"{row['won']} - {row['lost']} - {row['drawn']}":
        raise SystemExit(f"c-gomoku-cli finds {score}, and recre {row}")
    compare(
        f"match / c-gomoku-cli, {jobs} at once, both {score}",
        job(ours, NOTHING),
        job(theirs, NOTHING),
        runs=5,
    )


def morpion(rounds: int, cores: int) -> list[str]:
    allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
    return f"taskset -c {allowed} {RECRE} match morpion @random @random --rounds {rounds}".split()


def against_itself() -> None:
    lines = Path("lines")
    lines.write_text("demo morpion\n" + "again\n" * 999_999)
    one, two = (job(morpion(1_000_000, cores), NOTHING) for cores in (1, 2))
    compare(
        "a million rounds: piped / match on two cores", job([RECRE], lines), two, runs=3
    )
    compare("a million rounds: one core / two", one, two, runs=9)
    for rounds in (1_000_000, 10_000_000):
        timed = subprocess.run(
            ["time", "-f", "%M", *morpion(rounds, 2)], capture_output=True, check=True
        )
        print(f"{rounds:,} rounds: {int(timed.stderr) / 1000:.1f} MB")


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    against_c_gomoku_cli(1)
    against_c_gomoku_cli(2)
    against_itself()
