"""Belote: it takes with three trumps, leads its best card, and gives points only to its partner."""

import json
import sys
from typing import Any

PLAIN = ["7", "8", "9", "J", "Q", "K", "10", "A"]
TRUMPS = ["7", "8", "Q", "K", "10", "A", "9", "J"]


def bid(state: dict[str, Any]) -> str:
    """Before play, `legal` holds whole lines, such as `take ♥`, `trump ♠`, `bid 80 ♥` and `pass`."""

    def length(line: str) -> float:
        return (
            2.5
            if line == "pass"
            else sum(card[-1] == line[-1] for card in state["hand"])
        )

    # In contrée, it goes no higher than 80.
    modest = [line for line in state["legal"] if line[:3] != "bid" or "80" in line]
    return str(max(modest, key=length))


def play(state: dict[str, Any], seat: int) -> str:
    trick, trump = state["trick"], state["trump"]

    def strength(card: str) -> int:
        rank, suit = card[:-1], card[-1]
        if suit == trump:
            return 20 + TRUMPS.index(rank)
        return PLAIN.index(rank) + (10 if trick and suit == trick[0][-1] else 0)

    cards: list[str] = sorted(state["legal"], key=strength)
    if not trick:
        return cards[-1]
    best = max(trick, key=strength)
    is_partners = state["trick_seats"][trick.index(best)] % 2 == seat % 2
    if is_partners:
        return max(cards, key=lambda card: card[-1] != trump and card[:-1] == "10")
    return next((card for card in cards if strength(card) > strength(best)), cards[0])


for line in sys.stdin:
    message = json.loads(line)
    state = message["state"]
    if not state["over"]:
        print(
            play(state, message["seat"]) if state["phase"] == "play" else bid(state),
            flush=True,
        )
