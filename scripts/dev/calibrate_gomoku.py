#!/usr/bin/env python3
"""Compares the chances that `analyse` gives with what happens when the engine plays itself, and fits their curve.

Half of the manches start on the empty growing sheet, and half from the even openings of `gomoku_openings.txt`. Every
position counts once, for the first seat, and a draw counts for half.
"""

import argparse
import json
import math
import os
import subprocess
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
ENGINE = HERE / "../../src/games/gomoku/ai/engine"
OPENINGS = (HERE / "gomoku_openings.txt").read_text(encoding="utf-8").splitlines()[1:]
# The coach gives no chance under this, or over 1 less this, without a proof.
LEAST_DOUBT = 0.01


class Position(NamedTuple):
    marks: int
    chance: float
    result: float


class Curve(NamedTuple):
    """The figures of `curve.json`, which `ai/chances.rs` explains."""

    scale: int
    scale_a_mark: float

    def at(self, marks: int) -> float:
        return self.scale + self.scale_a_mark * min(marks, 100)


def play(program: str, seed: int, level: str) -> list[Position]:
    opening = OPENINGS[seed // 4 % len(OPENINGS)].split() if seed % 2 else []
    start = f"board=15 moves={''.join(opening)}" if opening else ""
    line = f"seed {seed}; demo gomoku vs={level} first={1 + seed // 2 % 2} {start}; analyse"
    output = subprocess.run(
        [program, "--json", "-c", line],
        capture_output=True,
        check=True,
        timeout=600,
        env={**os.environ, "RAYON_NUM_THREADS": "1"},
    )
    reply = json.loads(output.stdout)
    story = reply["result"]
    result = {1: 1.0, 2: 0.0, None: 0.5}[reply["state"]["winner"]]
    steps = enumerate(story["curve"][:-1], story["first_step"])
    return [Position(*step, result) for step in steps if step[0] >= len(opening)]


def redrawn(positions: list[Position], old: Curve, new: Curve) -> list[Position]:
    """Gives the chances that another curve would draw from the same scores."""

    def chance(it: Position) -> float:
        if not LEAST_DOUBT < it.chance < 1 - LEAST_DOUBT:
            return it.chance
        score = math.log(it.chance / (1 - it.chance)) * old.at(it.marks)
        return 1 / (1 + math.exp(-score / new.at(it.marks)))

    return [it._replace(chance=chance(it)) for it in positions]


def fit(positions: list[Position], old: Curve) -> Curve:
    doubtful = [it for it in positions if LEAST_DOUBT < it.chance < 1 - LEAST_DOUBT]

    def error(curve: Curve) -> float:
        return sum((it.chance - it.result) ** 2 for it in redrawn(doubtful, old, curve))

    curves = (Curve(a, b / 2) for a in range(60, 500, 20) for b in range(40))
    return min(curves, key=error)


def report(positions: list[Position]) -> None:
    print("Tenth  Positions  Said  Happened   Gap")
    for tenth in range(10):
        if cases := [it for it in positions if min(9, int(10 * it.chance)) == tenth]:
            said = 100 * sum(it.chance for it in cases) / len(cases)
            happened = 100 * sum(it.result for it in cases) / len(cases)
            figures = f"{said:5.1f} {happened:9.1f} {happened - said:+5.1f}"
            print(f"{tenth + 1:5} {len(cases):10} {figures}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a build with the weights and curve of src/")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    parser.add_argument("--level", default="12", help="the rung that plays")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--fit", action="store_true", help="write the best curve")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    with ThreadPoolExecutor(given.jobs) as pool:
        manches = pool.map(lambda it: play(given.program, it, given.level), seeds)
        positions = [position for manche in manches for position in manche]
    report(positions)
    if given.fit:
        file = ENGINE / "curve.json"
        figures = json.loads(file.read_text(encoding="utf-8"))
        old = Curve(figures["scale"], figures["scale_a_mark"])
        new = fit(positions, old)
        weights = zlib.crc32((ENGINE / "weights.bin").read_bytes())
        file.write_text(json.dumps({**new._asdict(), "weights": weights}) + "\n")
        print(f"With {new}, which the next build will have:")
        report(redrawn(positions, old, new))


if __name__ == "__main__":
    main()
