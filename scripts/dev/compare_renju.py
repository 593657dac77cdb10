#!/usr/bin/env python3
"""Asks two engines for black's forbidden points in random positions of renju, and counts those where they differ."""

import argparse
import random
import re
import sys

from gomocup_engine import Engine, Point, board_lines

SIZE = 15
LINES = [(1, 0), (0, 1), (1, 1), (1, -1)]


def has_five(marks: list[Point]) -> bool:
    own = set(marks)
    return any(
        all((x + step * dx, y + step * dy) in own for step in range(5))
        for x, y in own
        for dx, dy in LINES
    )


def position(chance: random.Random) -> list[Point]:
    """Black is to move. Its marks crowd a small square, so that threes depend on each other."""
    while True:
        side = chance.randint(5, 10)
        left, top = (chance.randint(0, SIZE - side) for _ in range(2))
        square = [(left + x, top + y) for x in range(side) for y in range(side)]
        black = chance.sample(square, round(side * side * chance.uniform(0.15, 0.4)))
        free = [(x, y) for x in range(SIZE) for y in range(SIZE) if (x, y) not in black]
        white = chance.sample(free, len(black))
        if not has_five(black) and not has_five(white):
            return [mark for pair in zip(black, white) for mark in pair]


def forbidden(engine: Engine, marks: list[Point]) -> set[str]:
    answer = engine.ask("YXBOARD", *board_lines(marks), "YXSHOWFORBID")
    assert answer.startswith("FORBID"), answer
    return set(re.findall(r"\d{4}", answer))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engines", nargs=2)
    parser.add_argument("--positions", type=int, default=100_000)
    given = parser.parse_args()
    engines = [Engine(program) for program in given.engines]
    for engine in engines:
        engine.ask("INFO rule 4", f"START {SIZE}")
    chance = random.Random(0)
    points = differences = 0
    for _ in range(given.positions):
        marks = position(chance)
        first, second = (forbidden(engine, marks) for engine in engines)
        points += len(first)
        if first != second:
            differences += 1
            print(f"{sorted(first - second)} against {sorted(second - first)}: {marks}")
    print(
        f"{given.positions} positions, {points} forbidden points, {differences} differ"
    )
    sys.exit(differences > 0)


if __name__ == "__main__":
    main()
