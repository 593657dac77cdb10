#!/usr/bin/env python3
"""Plays random deals of contrée in colver and in recre, and counts those where the legal moves or the scores differ.

Usage: compare_contree.py RECRE [DEALS]. It needs `pip install colver==0.11.1`.
"""

import json
import random
import subprocess
import sys
from collections import Counter
from typing import Any

from colver_bot import CALLS, CARDS, table


def pick(legal: list[str]) -> str:
    """Picks any card. Among calls it favours passes and low bids, or nearly every deal would be a failed capot."""
    if "pass" not in legal:
        return random.choice(legal)
    bids = [call for call in legal if call.startswith("bid")]
    others = [call for call in legal if call not in bids]
    if "bid 80 ♠" in bids and random.random() < 0.5:
        return random.choice(bids[:6])
    kinds = [["pass"], others, bids[:6] or others, legal]
    return random.choice(random.choices(kinds, [60, 15, 23, 2])[0])


def play() -> tuple[list[str], list[list[str]], list[int]]:
    """Gives the lines of a random deal, colver's legal moves before each move, and its scores."""
    pack = random.sample(CARDS, len(CARDS))
    hands = [pack[start : start + 8] for start in range(0, 32, 8)]
    leader = random.randint(1, 4)
    env = table(hands, leader)
    typed = "/".join(",".join(hand) for hand in hands)
    lines = [f"play contree players=N,E,S,O first={leader} hands={typed}"]
    choices = []
    while not env.is_terminal():
        names = CARDS if env.phase() else CALLS
        legal = [names[action] for action in env.legal_actions()]
        choices.append(sorted(legal))
        lines.append(pick(legal))
        env.step(names.index(lines[-1]))
    return lines, choices, [round(score) for score in env.rewards()]


def main() -> None:
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 10_000
    random.seed(1)
    tally: Counter[str] = Counter()
    command = [sys.argv[1], "--json", "--seed", "1"]
    for done in range(0, count, 500):
        deals = [play() for _ in range(min(500, count - done))]
        script = "".join(f"{line}\n" for lines, _, _ in deals for line in lines)
        run = subprocess.run(
            command, input=script, capture_output=True, text=True, check=True
        )
        replies = iter(run.stdout.splitlines())
        for lines, choices, scores in deals:
            states: list[Any] = [json.loads(next(replies))["state"] for _ in lines]
            legal = [sorted(state["legal"]) for state in states[:-1]]
            tally["positions"] += len(choices)
            tally["deals whose legal moves differ"] += legal != choices
            tally["deals whose scores differ"] += states[-1]["scores"] != scores
            tally[states[-1]["contract"] or "passed out"] += 1
    print(f"{count} deals:", ", ".join(f"{n} {name}" for name, n in tally.items()))


if __name__ == "__main__":
    main()
