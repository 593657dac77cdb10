#!/usr/bin/env python3
"""Compares the chances that `analyse` gives with what happens when `@hard` plays itself.

Half of the manches start on the empty growing sheet, and half from a few random marks on a 15×15 board. Every
position counts once, for the first seat, and a draw counts for half.
"""

import argparse
import json
import math
import os
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor

# The chances after each move, and the first seat's result.
Manche = tuple[list[float], float]


def start(seed: int) -> tuple[str, int]:
    """The options of a manche, and how many of its moves they give."""
    first = f"first={1 + seed // 2 % 2}"
    if seed % 2 == 0:
        return first, 0
    chance = random.Random(seed)
    left, top = chance.randrange(9), chance.randrange(9)
    points = [f"{chr(97 + left + x)}{top + y + 1}" for x in range(7) for y in range(7)]
    moves = chance.sample(points, chance.randint(2, 5))
    return f"{first} board=15 moves={''.join(moves)}", len(moves)


def play(program: str, seed: int, millis: int) -> Manche:
    options, given = start(seed)
    line = f"seed {seed}; demo gomoku vs=hard time={millis} {options}; analyse"
    output = subprocess.run(
        [program, "--json", "-c", line],
        capture_output=True,
        check=True,
        timeout=300,
        env={**os.environ, "RAYON_NUM_THREADS": "1"},
    )
    reply = json.loads(output.stdout)
    story = reply["result"]
    curve = story["curve"][max(0, given - story["first_step"]) : -1]
    return curve, {1: 1.0, 2: 0.0, None: 0.5}[reply["state"]["winner"]]


def best_stretch(manches: list[Manche]) -> float:
    """The factor on the engine's scale that explains the results best."""
    cases = [
        (math.log(chance / (1 - chance)), result)
        for curve, result in manches
        for chance in curve
        if 0 < chance < 1
    ]

    def error(stretch: float) -> float:
        return sum(
            (1 / (1 + math.exp(-odds / stretch)) - result) ** 2
            for odds, result in cases
        )

    return min((step / 20 for step in range(8, 60)), key=error)


def report(manches: list[Manche]) -> None:
    tenths: list[list[tuple[float, float]]] = [[] for _ in range(10)]
    for curve, result in manches:
        for chance in curve:
            tenths[min(9, int(10 * chance))].append((chance, result))
    print("Tenth  Positions  Said  Happened   Gap")
    for tenth, cases in enumerate(tenths):
        if cases:
            said, happened = (100 * sum(it) / len(cases) for it in zip(*cases))
            figures = f"{said:5.1f} {happened:9.1f} {happened - said:+5.1f}"
            print(f"{tenth + 1:5} {len(cases):10} {figures}")
    print(f"The scale that fits best is {best_stretch(manches):.2f} times this one.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    parser.add_argument("--time", type=int, default=20, help="milliseconds a move")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--keep", help="a file for the curves and results, as JSON")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    with ThreadPoolExecutor(given.jobs) as pool:
        manches = list(pool.map(lambda it: play(given.program, it, given.time), seeds))
    if given.keep:
        with open(given.keep, "w", encoding="utf-8") as file:
            json.dump(manches, file)
    report(manches)


if __name__ == "__main__":
    main()
