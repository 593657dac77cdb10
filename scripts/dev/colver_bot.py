"""colver's best player without its networks, as a `--bot`. It needs `pip install colver==0.11.1`.

Usage: colver_bot.py SAMPLES

It bids and plays contrée, or plays the cards of a deal whose trump is set. colver's table holds all four hands, though
its player reads only its own and what was said and played. So each move replays the deal on a table where the unseen
cards are dealt at random.
"""

import importlib
import json
import random
import sys
from typing import Any

SUITS = "♠♥♦♣"
# In the order of colver's numbers for them.
CARDS = [
    rank + suit for suit in SUITS for rank in ["7", "8", "9", "J", "Q", "K", "10", "A"]
]
VALUES = [*range(80, 170, 10), "capot"]
CALLS = [
    "pass",
    *(f"bid {value} {suit}" for value in VALUES for suit in SUITS),
    "double",
    "redouble",
]
colver = importlib.import_module("colver")


def table(hands: list[list[str]], leader: int) -> Any:
    """A deal before its first call. Seats count from 1."""
    numbers = [[CARDS.index(card) for card in hand] for hand in hands]
    return colver.Env.deal_with_hands((leader + 2) % 4, numbers)


def skip_auction(env: Any, trump: str) -> None:
    env.set_contract(SUITS.index(trump), 80, 0, 0)
    env.set_phase_playing()


def imagine_hands(state: dict[str, Any], seat: int) -> list[list[str]]:
    """The hands as they may have been dealt. colver hears belote from the cards, so that much must be true."""
    hands: list[list[str]] = [[], [], [], []]
    for card, player in zip(state["moves"], state["move_seats"]):
        hands[player - 1].append(card)
    hands[seat - 1] += state["hand"]
    unseen = [card for card in CARDS if not any(card in hand for hand in hands)]
    pair = {f"{rank}{state['trump']}" for rank in "KQ"}
    while True:
        pack = iter(random.sample(unseen, len(unseen)))
        dealt = [hand + [next(pack) for _ in range(8 - len(hand))] for hand in hands]
        holders = [number for number, hand in enumerate(dealt, 1) if pair <= set(hand)]
        if pair.isdisjoint(state["moves"]) or state["belote"] == next(
            iter(holders), None
        ):
            return dealt


def choose(message: dict[str, Any], samples: int) -> str:
    state, seat = message["state"], message["seat"]
    random.seed(message["seed"])
    env = table(imagine_hands(state, seat), state["leader"])
    if state["trump"] and not state["bid"]:
        skip_auction(env, state["trump"])
    # colver's default source of deals is a server.
    config = "\n".join(
        [
            '[bid]\nstrategy="improved"',
            f'[play]\nmethod="isdd"\ndeterminizations={samples}\nparallel=false',
            '[worlds]\nsource="uniform"',
        ]
    )
    agent = colver.Agent(config, seat=seat - 1, seed=message["seed"])
    agent.init_deal(env)
    for action in [*map(CALLS.index, state["bids"]), *map(CARDS.index, state["moves"])]:
        agent.observe(env, action)
        env.step(action)
    names = CARDS if state["phase"] == "play" else CALLS
    return str(names[agent.action(env)])


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        if not request["state"]["over"]:
            print(choose(request, int(sys.argv[1])), flush=True)
