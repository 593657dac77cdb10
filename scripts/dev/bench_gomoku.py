#!/usr/bin/env python3
"""Compares the nodes a second of `recre bench gomoku` with those of Rapfi in games of the same kind, on one thread."""

import argparse
import json
import re
import subprocess
from pathlib import Path

from gomocup_engine import Engine, Point

OPENINGS = Path(__file__).with_name("gomoku_openings.txt")
# These are as in the engine's own workload.
GAMES = 4
PLIES = 23
NODES = 100_000
UNITS = {"": 1, "K": 1e3, "M": 1e6}


def recre_speed(program: str) -> float:
    command = [program, "bench", "gomoku", "--json"]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    report = json.loads(output)
    return float(report["nodes"] / report["seconds"])


def rapfi_speed(program: str) -> float:
    engine = Engine(program, rest=0.01)
    millis = 0.0
    for line in OPENINGS.read_text(encoding="utf-8").splitlines()[1 : 1 + GAMES]:
        engine.ask("START 15")
        engine.ask("INFO timeout_turn 60000", f"INFO max_node {NODES}", "ABOUT")
        marks: list[Point] = [
            (ord(name[0]) - ord("A"), int(name[1:]) - 1) for name in line.split()
        ]
        # The game stops once the search sees a win, since it then has little left to do.
        while len(marks) < PLIES and not re.search(r"Eval [+-]M", engine.messages[-1]):
            point, took = engine.move(marks)
            marks.append(point)
            millis += took
        engine.messages.append("")
    counts = re.findall(r"Speed .* Node (\d+)([KM]?)", "".join(engine.messages))
    return sum(int(count) * UNITS[unit] for count, unit in counts) / millis * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recre")
    parser.add_argument("rapfi")
    given = parser.parse_args()
    ours, theirs = recre_speed(given.recre), rapfi_speed(given.rapfi)
    print(f"recre {ours:,.0f} nodes a second, Rapfi {theirs:,.0f}: {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
