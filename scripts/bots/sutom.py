"""SUTOM: it guesses the first word that fits every mark so far, a common one if it can."""

import json
import os
import subprocess
import sys
from collections import Counter


def marks(guess: str, secret: str) -> str:
    """R is a letter in its place, J one that is elsewhere, and B one that is absent."""
    unmatched = Counter(s for g, s in zip(guess, secret) if g != s)
    result = ""
    for g, s in zip(guess, secret):
        result += "R" if g == s else "J" if unmatched[g] > 0 else "B"
        unmatched[g] -= g != s
    return result


lists = json.loads(subprocess.check_output([os.environ["RECRE"], "words", "--json"]))
words = lists["secrets"] + lists["accepted"]

for line in sys.stdin:
    state = json.loads(line)["state"]
    if not state["over"]:
        fitting = (
            word
            for word in words
            if len(word) == state["length"]
            and word[0] == state["first"]
            and [marks(guess, word) for guess in state["moves"]] == state["marks"]
        )
        print("guess", next(fitting), flush=True)
