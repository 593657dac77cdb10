"""Takes the README's picture of the terminal.

    pip install pyte pillow
    python3 scripts/dev/picture_terminal.py target/release/recre docs/terminal.png

The program runs in a pseudo-terminal, and its screen is painted with DejaVu Sans Mono, which must be installed.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont
from pseudo_terminal import converse

FONT_SIZE = 20
CELL = (12, 23)
MARGIN = 16
# These are Tango's 16 colours, under pyte's names, as far as the program uses them.
COLOURS = {
    "black": "#1c1c1c",
    "red": "#d42a2a",
    "green": "#4e9a06",
    "blue": "#3465a4",
    "cyan": "#06989a",
    "brightbrown": "#fce94f",
    "brightblue": "#4f8fdf",
    "brightwhite": "#ffffff",
}


@dataclass
class Shot:
    lines: list[str]
    columns: int
    rows: int = 24
    is_dark: bool = True
    seed: int = 1


# Ctrl-L clears the screen before the last line.
SHOTS = [
    Shot(["jouer belote classique premier=2 joueurs=Léa", "\fz"], 66, seed=7),
    Shot(
        ["jouer gomoku 12x12 premier=1", "F7 G8 G7 E7 H6 F8 H7 H8", "\fconseil 3"],
        50,
        is_dark=False,
    ),
    Shot(["nom Léa", "jouer sutom mot=poubelle", "non", "peinture", "\fpollueur"], 66),
]


class Screen(pyte.Screen):
    """pyte has no faint text, so this screen keeps it as italics."""

    def select_graphic_rendition(self, *attrs: int, **kwargs: object) -> None:
        super().select_graphic_rendition(*(3 if attr == 2 else attr for attr in attrs))


def play(program: Path, shot: Shot) -> Screen:
    screen = Screen(shot.columns, shot.rows)
    stream = pyte.ByteStream(screen)
    for output in converse(program, shot.seed, (shot.columns, shot.rows), shot.lines):
        stream.feed(output)
    return screen


def paint(screen: Screen, is_dark: bool) -> Image.Image:
    ink, paper = ("#dcdcdc", "#1c1e24") if is_dark else ("#202020", "#fdfcf7")
    regular, bold = (
        ImageFont.truetype(f"DejaVuSansMono{face}.ttf", FONT_SIZE)
        for face in ("", "-Bold")
    )
    size = (screen.columns * CELL[0] + 2 * MARGIN, screen.lines * CELL[1] + 2 * MARGIN)
    picture = Image.new("RGB", size, paper)
    pen = ImageDraw.Draw(picture)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            left, top = MARGIN + x * CELL[0], MARGIN + y * CELL[1]
            back = ImageColor.getrgb(COLOURS.get(cell.bg, paper))
            front = ImageColor.getrgb(COLOURS.get(cell.fg, ink))
            if cell.bg != "default":
                pen.rectangle((left, top, left + CELL[0] - 1, top + CELL[1] - 1), back)
            fill = (
                tuple((3 * a + 2 * b) // 5 for a, b in zip(front, back, strict=True))
                if cell.italics
                else front
            )
            pen.text((left, top), cell.data, fill, bold if cell.bold else regular)
    return picture


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width = sum(picture.width + MARGIN for picture in pictures) - MARGIN
    whole = Image.new("RGBA", (width, max(picture.height for picture in pictures)))
    left = 0
    for picture in pictures:
        whole.paste(picture, (left, 0))
        left += picture.width + MARGIN
    return whole


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", type=Path)
    parser.add_argument("picture", type=Path)
    arguments = parser.parse_args()
    pictures = [paint(play(arguments.program, shot), shot.is_dark) for shot in SHOTS]
    side_by_side(pictures).quantize(method=Image.Quantize.FASTOCTREE).save(
        arguments.picture, optimize=True
    )


if __name__ == "__main__":
    main()
