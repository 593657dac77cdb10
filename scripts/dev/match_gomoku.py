#!/usr/bin/env python3
"""Plays a match between two programs that speak the Gomocup protocol, and referees it.

Each opening is played from both sides. The score is the first program's, with a 95 % interval over the pairs.
"""

import argparse
import math
import os
import re
import select
import shlex
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

Point = tuple[int, int]
# Past its limit by this many seconds, a program has lost.
GRACE = 3.0


class Forfeit(Exception):
    """A program crashed, hung or made an illegal move."""


@dataclass
class Player:
    """A program, and the time that it has used in the match."""

    command: str
    millis: float
    times: list[float] = field(default_factory=list)
    forfeits: list[str] = field(default_factory=list)

    def mean(self) -> float:
        return 1000 * statistics.fmean(self.times or [0])


class Engine:
    """A program at work on one game."""

    def __init__(self, player: Player, size: int) -> None:
        self.player, self.size, self.pending, self.has_board = player, size, b"", False
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            shlex.split(player.command), stdin=pipe, stdout=pipe, bufsize=0
        )

    def ask(self, lines: list[str], pattern: str, seconds: float) -> re.Match[str]:
        assert self.process.stdin and self.process.stdout
        try:
            self.process.stdin.write("".join(f"{line}\r\n" for line in lines).encode())
        except BrokenPipeError as error:
            raise Forfeit("crash") from error
        deadline = time.perf_counter() + seconds
        while True:
            while b"\n" not in self.pending:
                if not select.select(
                    [self.process.stdout],
                    [],
                    [],
                    max(0, deadline - time.perf_counter()),
                )[0]:
                    raise Forfeit("time")
                if not (more := os.read(self.process.stdout.fileno(), 1 << 16)):
                    raise Forfeit("crash")
                self.pending += more
            line, self.pending = self.pending.split(b"\n", 1)
            if found := re.fullmatch(pattern, line.decode(errors="replace").strip()):
                return found

    def move(self, moves: list[Point]) -> Point:
        lines = [f"INFO timeout_turn {round(self.player.millis)}"]
        if self.has_board:
            lines.append("TURN {},{}".format(*moves[-1]))
        else:
            self.ask([f"START {self.size}"], "OK", 10)
            stones = [
                f"{x},{y},{1 + (len(moves) - n) % 2}" for n, (x, y) in enumerate(moves)
            ]
            lines += ["INFO timeout_match 0", "INFO rule 0", "BOARD", *stones, "DONE"]
            self.has_board = True
        # Some programs drop a line that comes just after their own answer.
        time.sleep(0.005)
        began = time.perf_counter()
        found = self.ask(lines, r"(\d+) *, *(\d+)", self.player.millis / 1000 + GRACE)
        self.player.times.append(time.perf_counter() - began)
        point = int(found[1]), int(found[2])
        if point in moves or max(point) >= self.size:
            raise Forfeit("illegal move")
        return point

    def close(self) -> None:
        self.process.kill()
        self.process.communicate()


def has_five(moves: list[Point]) -> bool:
    """Whether the last move made five or more."""
    (x, y), own = moves[-1], set(moves[-1::-2])
    return any(
        all((x + n * dx, y + n * dy) in own for n in range(start, start + 5))
        for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
        for start in range(-4, 1)
    )


def play(players: list[Player], opening: list[Point], turn: int, size: int) -> float:
    """The first player's points, when player `turn` moves after the opening."""
    engines, moves = [Engine(player, size) for player in players], list(opening)
    try:
        while len(moves) < size * size:
            moves.append(engines[turn].move(moves))
            if has_five(moves):
                return 1 - turn
            turn = 1 - turn
        return 0.5
    except Forfeit as forfeit:
        players[turn].forfeits.append(str(forfeit))
        return turn
    finally:
        for engine in engines:
            engine.close()


def read_openings(path: Path) -> list[list[Point]]:
    lines = [
        line.split("#")[0].upper().split()
        for line in path.read_text("utf-8-sig").splitlines()
    ]
    return [
        [(ord(name[0]) - ord("A"), int(name[1:]) - 1) for name in line]
        for line in lines
        if line
    ]


def wilson(pairs: list[list[float]]) -> tuple[float, float]:
    """A Wilson interval. The two games of an opening are not independent, so its size comes from the pairs."""
    scores = [statistics.fmean(pair) for pair in pairs]
    mean, variance = statistics.fmean(scores), statistics.pvariance(scores)
    count = len(scores) * (min(mean * (1 - mean) / variance, 4) if variance else 2)
    pull = 1.96**2 / count
    half = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4)
    return (mean + pull / 2 - half) / (1 + pull), (mean + pull / 2 + half) / (1 + pull)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="a command, such as target/release/pbrain-recre")
    parser.add_argument("second")
    parser.add_argument(
        "--openings", type=Path, default=Path(__file__).with_name("gomoku_openings.txt")
    )
    parser.add_argument("--pairs", type=int, help="play only so many openings")
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument(
        "--time", type=float, default=200, help="the turn limit, in milliseconds"
    )
    parser.add_argument(
        "--share",
        type=float,
        help="steer the first's limit, to use this share of the second's time",
    )
    parser.add_argument(
        "--jobs", type=int, default=1, help="games at once; one a core at most"
    )
    options = parser.parse_args()
    first = Player(options.first, options.time * min(options.share or 2, 2) / 2)
    second = Player(options.second, options.time)

    def pair(opening: list[Point]) -> list[float]:
        before = len(first.times)
        points = [play([first, second], opening, turn, options.size) for turn in (0, 1)]
        if options.share and first.times[before:] and second.times:
            # Aim a little under the mark, and make up for what the match so far is off by.
            wanted, lately = (
                0.97 * options.share * second.mean(),
                1000 * statistics.fmean(first.times[before:]),
            )
            first.millis *= (wanted / lately) ** 0.15 * (wanted / first.mean()) ** 0.15
        return points

    with ThreadPoolExecutor(options.jobs) as pool:
        pairs = list(pool.map(pair, read_openings(options.openings)[: options.pairs]))
    games, (low, high) = [points for pair in pairs for points in pair], wilson(pairs)
    print(f"{statistics.fmean(games):.1%} ({low:.1%} to {high:.1%}):", end=" ")
    print(f"{games.count(1)} won, {games.count(0.5)} drawn, {games.count(0)} lost")
    for player in (first, second):
        longest, forfeits = (
            1000 * max(player.times, default=0),
            player.forfeits or "none",
        )
        print(
            f"{player.command}: {player.mean():.1f} ms a move, {longest:.0f} at most; forfeits: {forfeits}"
        )


if __name__ == "__main__":
    main()
