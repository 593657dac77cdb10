#!/usr/bin/env python3
"""Times belote's `solve` against colver's solver, on one thread each, and checks that they agree.

Usage: bench_solver.py target/release/recre   (needs `pip install colver==0.11.1`)
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from colver_bot import CARDS, skip_auction, table

DEALS = Path(__file__).parents[2] / "tests/data/belote_deals.tsv"
START = "play belote players=a,b,c,d rules=classique undertrump=no declarations=no"

deals = [row.split("\t")[:3] for row in DEALS.read_text("utf-8").splitlines()[1:]]
lines = [
    f"{START} hands={hands} trump={trump} first={leader}; solve\n"
    for hands, trump, leader in deals
]

began = time.perf_counter()
replies = subprocess.check_output(
    [sys.argv[1], "--json"],
    input="".join(lines).encode(),
    env={**os.environ, "RAYON_NUM_THREADS": "1"},
)
ours = time.perf_counter() - began

began = time.perf_counter()
solved = []
for hands, trump, leader in deals:
    env = table([hand.split(",") for hand in hands.split("/")], int(leader))
    skip_auction(env, trump)
    solved.append(env.solve_scores()["scores"])
theirs = time.perf_counter() - began

for line, reply, scores in zip(lines, replies.splitlines(), solved, strict=True):
    if json.loads(reply)["result"]["values"] != {
        CARDS[card]: value for card, value in scores
    }:
        raise SystemExit(f"the solvers disagree on {line}")
print(
    f"recre {1000 * ours / len(deals):.2f} ms a deal, colver {1000 * theirs / len(deals):.2f} ms"
)
print(f"ratio {ours / theirs:.3f}")
