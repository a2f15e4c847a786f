"""Draws the tileset that the manual's screenshots use: hedges in the 12×4 blob layout, and a row
of lawn, path, a barrel, flowers, a rabbit, its burrow and a ring of stones."""

import random

from PIL import Image, ImageDraw

SIDE = 16
BLOB = [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112,
        17, 21, 85, 81, 29, 127, 253, 113, 31, 119, None, 245,
        1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241,
        0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193]
# A mask's bits, from the top clockwise.
STEPS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
SPANS = {-1: (-8, 1), 0: (2, 13), 1: (14, 23)}

INKS = {"#": (66, 42, 34), "b": (176, 116, 62), "l": (212, 154, 88), "d": (134, 84, 48),
        "w": (255, 252, 244), "g": (204, 204, 212), "s": (124, 128, 140), "p": (244, 160, 170),
        ".": (140, 176, 100)}
BARREL = ["  ########  ", " #llllllll# ", " #lddddddl# ", "#b########d#", "#lblbbdbbdd#",
          "#ggssssssss#", "#lblbbdbbdd#", "#lblbbdbbdd#", "#lblbbdbbdd#", "#ggssssssss#",
          " #blbbdbbd# ", " .########. ", "  ........  "]
RABBIT = ["  ##    ##  ", " #wp#  #pw# ", " #wp#  #pw# ", " #wp#  #pw# ", " #ww####ww# ",
          " #wwwwwwww# ", "#ww#wwww#ww#", "#ww#wwww#ww#", "#pwwwppwwwp#", " #gwwwwwwg# ",
          "  #wwwwww#  ", " #wgwwwwgw# ", " #wwg##gww# ", " .###..###. "]
BURROW = ["    dddddd    ", "  ddllllbbdd  ", " dllbbbbbbbbd ", " dlb######bbd ", "dlb########bbd",
          "dlb########bbd", "dbb########bdd", "dbb########bdd", " ddlllllllldd ", "  ..llllll..  "]
STONES = ["   wg  wg   ", "   ss  ss   ", "            ", "wg        wg", "ss        ss",
          "     ll     ", "     ll     ", "wg        wg", "ss        ss", "            ",
          "   wg  wg   ", "   ss  ss   "]


def speckle(tile, ground, fleck, dice):
    for _ in range(18):
        place = dice.randrange(SIDE), dice.randrange(SIDE)
        if tile.getpixel(place)[:3] == ground:
            tile.putpixel(place, fleck)
    return tile


def hedge(mask, dice):
    tile = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(tile)
    parts = [(0, 0)] + [step for bit, step in enumerate(STEPS) if mask >> bit & 1]
    for rim, color in ((1, (24, 66, 48)), (0, (46, 112, 66))):
        for x, y in parts:
            pen.rectangle((SPANS[x][0] - rim, SPANS[y][0] - rim,
                           SPANS[x][1] + rim, SPANS[y][1] + rim), color)
    return speckle(tile, (46, 112, 66), (84, 150, 78), dice)


def flower(color):
    tile = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(tile)
    pen.line((8, 8, 8, 12), (46, 112, 66))
    pen.ellipse((6, 4, 10, 8), color)
    pen.point((8, 6), (120, 80, 30))
    return tile


def sprite(rows):
    tile = Image.new("RGBA", (SIDE, SIDE))
    for y, row in enumerate(rows, (SIDE - len(rows)) // 2):
        for x, ink in enumerate(row, (SIDE - len(row)) // 2):
            if ink != " ":
                tile.putpixel((x, y), INKS[ink])
    return tile


def draw_sheet(path):
    dice = random.Random(1)
    tiles = [hedge(mask, dice) if mask is not None else None for mask in BLOB]
    tiles += [speckle(Image.new("RGBA", (SIDE, SIDE), ground), ground, fleck, dice)
              for ground, fleck in (((178, 210, 126), (156, 194, 110)),
                                    ((226, 208, 160), (204, 184, 136)))]
    tiles += [sprite(BARREL), *map(flower, ("#ffffff", "#f6d32d", "#ed6a7c")),
              *map(sprite, (RABBIT, BURROW, STONES))]

    sheet = Image.new("RGBA", (12 * SIDE, 5 * SIDE))
    for place, tile in enumerate(tiles):
        if tile is not None:
            sheet.paste(tile, (place % 12 * SIDE, place // 12 * SIDE))
    sheet.save(path)
