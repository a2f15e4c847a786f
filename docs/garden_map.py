"""Writes a Tiled map with the garden's tiles, which knows nothing of Puzzle Lathe."""

import json

from garden_sheet import BLOB, SIDE, STEPS, draw_sheet

ROWS = ["###########",
        "#...#.....#",
        "#.P.#..T..#",
        "#...##...##",
        "#.C.......#",
        "#...###.E.#",
        "#.....#...#",
        "###########"]
LAWN = 49
THINGS = {"P": ("Player", 55), "C": ("Crate", 51), "E": ("Exit", 56), "T": ("Target", 57)}


def hedge_at(x, y):
    joins = [0 <= y + dy < len(ROWS) and 0 <= x + dx < len(ROWS[0]) and ROWS[y + dy][x + dx] == "#"
             for dx, dy in STEPS]
    # A corner counts only with the edges beside it.
    return 1 + BLOB.index(sum(1 << bit for bit in range(8) if joins[bit]
                              and (bit % 2 == 0 or joins[bit - 1] and joins[(bit + 1) % 8])))


def write_map(folder):
    cells = [(x, y, symbol) for y, row in enumerate(ROWS) for x, symbol in enumerate(row)]
    size = {"width": len(ROWS[0]), "height": len(ROWS)}
    tile = {"tilewidth": SIDE, "tileheight": SIDE}
    objects = [{"id": number, "type": THINGS[symbol][0], "gid": THINGS[symbol][1], "x": x * SIDE,
                "y": (y + 1) * SIDE, "width": SIDE, "height": SIDE}
               for number, (x, y, symbol) in enumerate(cells, 1) if symbol in THINGS]

    draw_sheet(folder / "garden.png")
    path = folder / "garden.tmj"
    path.write_text(json.dumps({
        "type": "map", "orientation": "orthogonal", **size, **tile,
        "tilesets": [{"firstgid": 1, "name": "garden", "image": "garden.png", "columns": 12,
                      "imagewidth": 12 * SIDE, "imageheight": 5 * SIDE, "tilecount": 60, **tile}],
        "layers": [
            {"type": "tilelayer", "name": "Floor", "data": [LAWN] * len(cells), **size},
            {"type": "tilelayer", "name": "Walls", **size,
             "data": [hedge_at(x, y) if symbol == "#" else 0 for x, y, symbol in cells]},
            {"type": "objectgroup", "name": "Things", "objects": objects}]}))
    return path
