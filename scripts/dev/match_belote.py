#!/usr/bin/env python3
"""Measures recre's belote: its solver and card play against colver, and its levels against each other.

`solve` and `play` need `pip install colver==0.11.1`, and run both programs on one thread.
"""

import argparse
import importlib
import json
import math
import os
import random
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
SUITS = "♠♥♦♣"
# In the order of colver's card numbers.
CARDS = [
    rank + suit for suit in SUITS for rank in ["7", "8", "9", "J", "Q", "K", "10", "A"]
]
RULES = "rules=classique undertrump=no declarations=no"
DEALS = Path(__file__).parents[2] / "tests/data/belote_deals.tsv"


class Recre:
    """The program, through `--json`."""

    def __init__(self, path: str) -> None:
        pipe, environment = subprocess.PIPE, {**os.environ, "RAYON_NUM_THREADS": "1"}
        self.process = subprocess.Popen(
            [path, "--json"], stdin=pipe, stdout=pipe, env=environment, encoding="utf-8"
        )

    def run(self, line: str) -> Any:
        assert self.process.stdin and self.process.stdout
        print(line, file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if not reply["ok"]:
            raise SystemExit(f"{line}: {reply['error']}")
        return reply


class Watch:
    """Adds up the time of some calls."""

    seconds = 0.0

    def time(self, call: Callable[..., T], *arguments: Any) -> T:
        began = time.perf_counter()
        result = call(*arguments)
        self.seconds += time.perf_counter() - began
        return result


def table(hands: list[list[int]], trump: int, leader: int) -> tuple[Any, str]:
    """A deal at its first card: colver's, and the line that gives recre the same."""
    env = importlib.import_module("colver").Env.deal_with_hands((leader + 3) % 4, hands)
    env.set_contract(trump, 80, 0, 0)
    env.set_phase_playing()
    spelled = "/".join(",".join(CARDS[card] for card in hand) for hand in hands)
    return (
        env,
        f"play belote {RULES} hands={spelled} trump={SUITS[trump]} first={leader + 1}",
    )


def interval(values: list[float]) -> str:
    return f"{statistics.fmean(values):+.2f} ± {1.96 * statistics.stdev(values) / math.sqrt(len(values)):.2f}"


def solve(recre: Recre, _: argparse.Namespace) -> None:
    ours, theirs, rows = (
        Watch(),
        Watch(),
        [row.split("\t") for row in DEALS.read_text("utf-8").splitlines()[1:]],
    )
    for hands, trump, leader, *_values in rows:
        numbers = [
            [CARDS.index(card) for card in hand.split(",")] for hand in hands.split("/")
        ]
        env, line = table(numbers, SUITS.index(trump), int(leader) - 1)
        values = ours.time(recre.run, f"{line} players=a,b,c,d; solve")["result"][
            "values"
        ]
        if values != {
            CARDS[card]: value
            for card, value in theirs.time(env.solve_scores)["scores"]
        }:
            raise SystemExit(f"the solvers disagree on {line}")
    mine, other = (1000 * watch.seconds / len(rows) for watch in (ours, theirs))
    print(
        f"{len(rows)} deals: recre {mine:.2f} ms a deal, colver {other:.2f} ms; ratio {mine / other:.3f}"
    )


def play(recre: Recre, options: argparse.Namespace) -> None:
    config = f'[play]\nmethod="isdd"\ndeterminizations={options.samples}\nparallel=false\n[worlds]\nsource="uniform"'
    agent_type, ours, theirs, margins = (
        importlib.import_module("colver").Agent,
        Watch(),
        Watch(),
        [],
    )
    for number in range(options.deals):
        pack, margin = random.Random(number).sample(range(32), 32), 0.0
        for team in (0, 1):
            env, line = table(
                [pack[seat::4] for seat in range(4)], number // 4 % 4, number % 4
            )
            agents = {
                seat: agent_type(config, seat=seat, seed=4 * number + seat)
                for seat in (1 - team, 3 - team)
            }
            for agent in agents.values():
                agent.init_deal(env)
            players = ",".join(
                "colver" if seat in agents else "@hard" for seat in range(4)
            )
            state = ours.time(
                recre.run, f"{line} players={players} time={options.time}"
            )["state"]
            for played in range(32):
                if played == len(state["moves"]):
                    choice = theirs.time(agents[env.current_player()].action, env)
                    state = ours.time(recre.run, f"card {CARDS[choice]}")["state"]
                card = CARDS.index(state["moves"][played])
                if card not in env.legal_actions():
                    raise SystemExit(f"colver forbids {CARDS[card]} in {line}")
                for agent in agents.values():
                    agent.observe(env, card)
                env.step(card)
            margin += (state["points"][team] - state["points"][1 - team]) / 2
        margins.append(margin)
    mine, other = (500 * watch.seconds / options.deals for watch in (ours, theirs))
    print(f"{interval(margins)} points a deal, over {options.deals} duplicate deals")
    print(f"a team's time a deal: recre {mine:.0f} ms, colver {other:.0f} ms")


def levels(recre: Recre, options: argparse.Namespace) -> None:
    for strong, weak in [
        ("@easy", "@random"),
        ("@medium", "@easy"),
        ("@hard", "@medium"),
    ]:
        wins = []
        for number in range(options.matches):
            team = number % 2
            players = ",".join(([strong, weak] if team == 0 else [weak, strong]) * 2)
            line = f"seed {number // 2}; demo belote rules=classique players={players} time={options.time}"
            while not (winner := recre.run(line)["state"]["match_winner"]):
                line = "again"
            wins.append(100.0 * (winner == team + 1))
        print(
            f"{strong} wins {interval(wins)[1:]} % of {options.matches} matches against {weak}"
        )


def main() -> None:
    tasks = {task.__name__: task for task in (solve, play, levels)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("recre", help="such as target/release/recre")
    parser.add_argument(
        "--time", type=int, default=20, help="@hard's milliseconds a move"
    )
    parser.add_argument("--samples", type=int, default=8, help="colver's, in play")
    parser.add_argument("--deals", type=int, default=1000, help="in play")
    parser.add_argument("--matches", type=int, default=200, help="in levels")
    options = parser.parse_args()
    tasks[options.task](Recre(options.recre), options)


if __name__ == "__main__":
    main()
