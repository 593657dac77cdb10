#!/usr/bin/env python3
"""Times `show` at a prompt of 200 columns and 60 rows, in the drawn layout and in the plain one.

Each time runs until the terminal has received the position.
"""

import argparse
import time
from pathlib import Path

from pseudo_terminal import converse

TURNS = 1000
POSITIONS = {
    "belote": "play belote time=1; trump hearts",
    "sutom": "name A; play sutom word=poubelle; guess peinture; guess pollueur",
    "gomoku": "play gomoku moves=h8i9h9",
    "gomoku, 52 lines": "play gomoku board=52 moves=h8i9h9",
}


def milliseconds(program: Path, start: str, display: str) -> float:
    lines = [f"display {display}; {start}", f"for turn in 1..{TURNS}: /show"]
    times = []
    for output in converse(program, 1, (200, 60), lines):
        assert b"Erreur" not in output, output
        times.append(time.perf_counter())
    return (times[-1] - times[-2]) * 1000 / TURNS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    program = parser.parse_args().program
    for name, start in POSITIONS.items():
        drawn, plain = (
            milliseconds(program, start, display) for display in ("drawn", "plain")
        )
        print(
            f"{name:18}{drawn:6.2f} ms drawn{plain:6.2f} ms plain   ratio {drawn / plain:.1f}"
        )


if __name__ == "__main__":
    main()
