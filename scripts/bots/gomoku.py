"""Five in a row: it plays where it lengthens its own longest line, or cuts the opponent's."""

import json
import random
import sys
from typing import Any

Point = tuple[int, int]
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]


def column_number(name: str) -> int:
    """A is 0, AA is 26, and -A is -1."""
    count = 0
    for letter in name.lstrip("-"):
        count = 26 * count + ord(letter) - ord("A") + 1
    return -count if name.startswith("-") else count - 1


def row_number(name: int) -> int:
    """Row 1 is 0. There is no row 0, so row -1 is -1."""
    return name - 1 if name > 0 else name


def point(name: str) -> Point:
    column = name.rstrip("-0123456789")
    return column_number(column), row_number(int(name[len(column) :]))


def spell(x: int, y: int) -> str:
    letters, count = "", x + 1 if x >= 0 else -x
    while count:
        count, digit = divmod(count - 1, 26)
        letters = chr(ord("A") + digit) + letters
    return f"{'-' if x < 0 else ''}{letters}{y + 1 if y >= 0 else y}"


def longest_line(marks: set[Point], x: int, y: int) -> int:
    def run(dx: int, dy: int) -> int:
        return next(
            n for n in range(9) if (x + n * dx + dx, y + n * dy + dy) not in marks
        )

    return max(run(dx, dy) + run(-dx, -dy) for dx, dy in DIRECTIONS)


def choose(state: dict[str, Any]) -> str:
    if state["phase"] in ("choice", "last_choice"):
        return "black"
    moves = [point(name) for name in state["moves"] if name not in ("black", "white")]
    bounds = state["bounds"]
    theirs, mine = set(moves[-1::-2]), set(moves[-2::-2])
    for seat, names in enumerate(state.get("setup", {}).values(), start=1):
        (mine if seat == state["turn"] else theirs).update(map(point, names))
    columns = range(column_number(bounds["left"]), column_number(bounds["right"]) + 1)
    rows = range(row_number(bounds["top"]), row_number(bounds["bottom"]) + 1)
    near = {
        (x + dx, y + dy)
        for x, y in mine | theirs
        for dx in (-1, 0, 1)
        for dy in (-1, 0, 1)
    }
    if state["turn"] == state["black"]:
        near -= set(map(point, state["forbidden"]))
    free = [
        (x, y) for x, y in sorted(near - mine - theirs) if x in columns and y in rows
    ]

    def value(place: Point) -> float:
        longest = max(longest_line(mine, *place) + 0.5, longest_line(theirs, *place))
        return longest + random.random() / 2

    centre = columns[len(columns) // 2], rows[len(rows) // 2]
    return spell(*max(free, key=value, default=centre))


for line in sys.stdin:
    message = json.loads(line)
    if not message["state"]["over"]:
        random.seed(message["seed"])
        print(choose(message["state"]), flush=True)
