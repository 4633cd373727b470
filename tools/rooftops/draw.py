#!/usr/bin/env python3
"""Draws the tileset of the rooftops level: content/levels/rooftops.png, rooftops.tsx and raft.png."""
from pathlib import Path

import wilds  # adds its pieces
from canvas import TILE, Canvas, png
from pieces import PIECES, raft

LEVELS = Path(__file__).resolve().parents[2] / "content/levels"
COLUMNS = 16
STRIDE = TILE + 2  # each tile's edge is repeated round it, so that scaling never blends in a neighbour


def paste(sheet, canvas, x, y, column, row):
    steps = [0, *range(TILE), TILE - 1]
    for down, v in enumerate(steps):
        line = b"".join(canvas.pixel(x * TILE + u, y * TILE + v) for u in steps)
        sheet[row * STRIDE + down][column * STRIDE * 4:(column + 1) * STRIDE * 4] = line


def describe(tile, cell):
    if isinstance(cell, str):
        return f' <tile id="{tile}" type="{cell}"/>\n'
    left, right = (round(TILE * (1 - height)) for height in cell)
    return (f' <tile id="{tile}">\n  <objectgroup draworder="index">\n   <object id="1" x="0" y="0">\n'
            f'    <polygon points="0,{left} {TILE},{right} {TILE},{TILE} 0,{TILE}"/>\n'
            "   </object>\n  </objectgroup>\n </tile>\n")


def main():
    rows = max(row + height for _, row, _, height, *_ in PIECES.values())
    sheet = [bytearray(COLUMNS * STRIDE * 4) for _ in range(rows * STRIDE)]
    meanings = {}
    for column, row, width, height, cells, draw in PIECES.values():
        canvas = Canvas(width, height)
        draw(canvas)
        for y in range(height):
            for x in range(width):
                paste(sheet, canvas, x, y, column + x, row + y)
        meanings.update({(row + y) * COLUMNS + column + x: cell for (x, y), cell in cells.items()})
    (LEVELS / "rooftops.png").write_bytes(png(sheet))
    (LEVELS / "rooftops.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="rooftops" tilewidth="{TILE}" tileheight="{TILE}" spacing="2" margin="1" '
        f'tilecount="{rows * COLUMNS}" columns="{COLUMNS}">\n'
        f' <image source="rooftops.png" width="{COLUMNS * STRIDE}" height="{rows * STRIDE}"/>\n'
        + "".join(describe(*each) for each in sorted(meanings.items())) + "</tileset>\n")
    canvas = Canvas(3, 1)
    raft(canvas)
    (LEVELS / "raft.png").write_bytes(png([b"".join(canvas.pixel(x, y) for x in range(3 * TILE)) for y in range(TILE)]))


if __name__ == "__main__":
    main()
