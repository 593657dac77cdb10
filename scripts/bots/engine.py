"""The least that speaks the Gomocup protocol. It answers at once, and always alike.

It plays the first free point after its opponent's, going over the board by the step that it is given.

recre match gomoku --engine 'a=python3 scripts/bots/engine.py 7' --engine 'b=python3 scripts/bots/engine.py 11'
"""

import sys

step, size, last = int(sys.argv[1]), 0, 0
taken: set[int] = set()

for line in sys.stdin:
    command, _, rest = line.strip().partition(" ")
    if command == "END":
        break
    if command == "ABOUT":
        print('name="engine.py"', flush=True)
    elif command == "START":
        size, last, taken = int(rest), 0, set()
        print("OK", flush=True)
    elif command == "TURN" or command[:1].isdigit():
        x, y, *_ = map(int, (rest or command).split(","))
        last = y * size + x
        taken.add(last)
    if command in ("BEGIN", "TURN", "DONE"):
        cell = (last + step) % size**2
        while cell in taken:
            cell = (cell + 1) % size**2
        taken.add(cell)
        print(f"{cell % size},{cell // size}", flush=True)
