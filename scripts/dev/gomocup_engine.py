"""A Gomocup engine in a process of its own. Its processor time is read as Linux gives it."""

import subprocess
import time
from pathlib import Path

Point = tuple[int, int]


def board_lines(marks: list[Point]) -> list[str]:
    """The lines that follow `BOARD`, for the side that moves after these marks."""
    owners = [1 + (len(marks) - number) % 2 for number in range(len(marks))]
    return [*(f"{x},{y},{owner}" for (x, y), owner in zip(marks, owners)), "DONE"]


class Engine:
    def __init__(self, program: str, rest: float = 0) -> None:
        """It rests that many seconds after a move, since Rapfi drops a line that comes within 5 ms."""
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True)
        self.rest = rest
        self.messages: list[str] = []

    def ask(self, *lines: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(*lines, sep="\n", file=self.process.stdin, flush=True)
        while (line := self.process.stdout.readline()).startswith("MESSAGE"):
            self.messages.append(line)
        return line

    def millis_used(self) -> float:
        """The processor time of all its threads so far."""
        # Linux brings the count up to date when a thread waits, as the engine must between two commands.
        self.ask("ABOUT")
        files = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(file.read_text().split()[0]) for file in files) / 1e6

    def move(self, marks: list[Point]) -> tuple[Point, float]:
        """Its move after these, and the milliseconds that it took."""
        before = self.millis_used()
        x, y = map(int, self.ask("BOARD", *board_lines(marks)).split(","))
        time.sleep(self.rest)
        return (x, y), self.millis_used() - before
