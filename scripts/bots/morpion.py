"""A first bot: it plays the centre, else a corner, else anything.

recre play morpion vs=@first --bot 'first=python3 scripts/bots/morpion.py'
"""

import json
import sys

LIKED = ["B2", "A1", "C3", "A3", "C1", "B1", "A2", "C2", "B3"]

for line in sys.stdin:
    state = json.loads(line)["state"]
    if not state["over"]:
        print(min(state["legal"], key=LIKED.index), flush=True)
