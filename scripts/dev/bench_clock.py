#!/usr/bin/env python3
"""Measures the processor time of every move while two Gomocup engines play each other. It needs Linux.

A busy machine makes any program late by the wall clock. Processor time shows whether the engine reads its own.
"""

import argparse
import random
import sys

from gomocup_engine import Engine, Point

# Milliseconds a move, and how often each is drawn. The short limits are the hardest to keep, and the quickest.
LIMITS = {10: 70, 20: 20, 75: 9, 300: 1}
SIZES = [15, 20]
LINES = [(1, 0), (0, 1), (1, 1), (1, -1)]
# A game that is still open after so many marks is left there.
MAX_MARKS = 120


def makes_five(marks: list[Point]) -> bool:
    own = set(marks[::-2])
    x, y = marks[-1]
    return any(
        all((x + step * dx, y + step * dy) in own for step in range(first, first + 5))
        for dx, dy in LINES
        for first in range(-4, 1)
    )


def play(engines: list[Engine], limit: int, chance: random.Random) -> list[float]:
    """The milliseconds of each move of one game, from three random marks."""
    size = chance.choice(SIZES)
    for engine in engines:
        engine.ask(f"INFO timeout_turn {limit}", f"START {size}")
    left, top = chance.randrange(size - 6), chance.randrange(size - 6)
    marks = chance.sample([(left + x, top + y) for x in range(7) for y in range(7)], 3)
    times = []
    while len(marks) < MAX_MARKS and not makes_five(marks):
        engine = engines[len(marks) % 2]
        point, millis = engine.move(marks)
        if millis > limit:
            # A virtual machine counts its own pauses as processor time, but they do not come back.
            engine.ask(f"START {size}")
            again = engine.move(marks)[1]
            print(f"{millis:.1f} ms of {limit}, then {again:.1f}: size {size}, {marks}")
        marks.append(point)
        times.append(millis)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("--games", type=int, default=2000)
    given = parser.parse_args()
    engines = [Engine(given.engine) for _ in range(2)]
    chance = random.Random(0)
    times: dict[int, list[float]] = {limit: [] for limit in LIMITS}
    for limit in chance.choices(list(LIMITS), list(LIMITS.values()), k=given.games):
        times[limit] += play(engines, limit, chance)
    print("Limit    Moves  Longest  Late")
    late = 0
    for limit, moves in times.items():
        over = sum(millis > limit for millis in moves)
        print(f"{limit:5} {len(moves):8} {max(moves, default=0):8.1f} {over:5}")
        late += over
    sys.exit(late > 0)


if __name__ == "__main__":
    main()
