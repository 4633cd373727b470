"""More pieces of the tileset: rock, the inside of caves, rubble, gates, banners and water."""
import math
from random import Random

from canvas import color, curve, mix
from pieces import EMBER, FLAME, GRAIN, INK, LACQUER, MOON, RIB, SIDE, TIMBER, faded, moonlit, piece

HOLLOW, STRATUM, CRYSTAL = color("#1f2f5e"), color("#273b72"), color("#7ff0e0")


def shard(random, x, y, size):
    tilt = random.uniform(0, math.tau)
    turns = [(i + random.uniform(-0.3, 0.3)) * math.tau / 6 + tilt for i in range(6)]
    return [(x + size * math.cos(t) * 1.25, y + size * math.sin(t) * 0.8) for t in turns]


def crag(c, seed):
    random = Random(seed)
    c.box(0, 0, 1, 1, INK)
    for x, y in ((0.3, 0.3), (0.72, 0.72)):
        c.polygon(shard(random, x, y, random.uniform(0.1, 0.22)), mix(INK, GRAIN, random.uniform(0.5, 1.2)))


@piece(8, 4)
def rock(c):
    crag(c, 1)


@piece(9, 4)
def rock_worn(c):
    crag(c, 2)


@piece(10, 4)
def rock_top(c):
    crag(c, 3)
    moonlit(c, [(0, 0), (1, 0)])


@piece(11, 4)
def rock_side(c):
    crag(c, 4)
    c.polygon([(0, 0), (0.03, 0), (0.08, 0.3), (0.03, 0.5), (0.06, 0.8), (0.03, 1), (0, 1)], SIDE)


@piece(8, 5, 2)
def dripstones(c):
    random = Random(6)
    for i in range(7):
        x, half, length = 0.15 + i * 0.283, random.uniform(0.13, 0.2), random.choice((0.2, 0.35, 0.55, 0.95))
        c.polygon([(x - half, 0), (x + half, 0), (x + 0.04, length * 0.6), (x, length)], INK)
        c.line([(x + half * 0.7, 0.05), (x + 0.04, length * 0.6), (x, length)], 0.02, SIDE)


@piece(10, 5)
def crystals(c):
    c.oval(0.5, 0.8, 0.5, 0.7, lambda x, y: faded(CRYSTAL, 0.3 * max(1 - math.hypot(x - 0.5, (y - 0.8) * 0.8) * 2, 0)))
    for x, lean, top in ((0.34, -0.16, 0.55), (0.66, 0.17, 0.6), (0.5, 0.03, 0.25)):
        c.polygon([(x - 0.06, 1), (x + lean - 0.08, top + 0.14), (x + lean, top), (x + lean + 0.08, top + 0.14), (x + 0.06, 1)],
                  lambda _, y: mix(CRYSTAL, STRATUM, (y - 0.35) * 1.4))


@piece(11, 5, cells={(0, 0): "breakable"})
def rubble(c):
    random = Random(9)
    c.box(0, 0, 1, 1, mix(INK, EMBER, 0.55))
    for x, y in ((0.24, 0.22), (0.76, 0.27), (0.26, 0.74), (0.75, 0.78), (0.5, 0.5)):
        outline = shard(random, x, y, 0.26)
        c.polygon([(px, py - 0.025) for px, py in outline], mix(SIDE, FLAME, 0.3))
        c.polygon(outline, mix(GRAIN, RIB, random.uniform(0, 0.5)))


@piece(8, 6, 4, 4)
def hollow(c):
    """The back wall of a cave. It repeats both ways."""
    random = Random(2)
    c.box(0, 0, 4, 4, HOLLOW)
    for _ in range(26):
        outline = shard(random, random.uniform(0, 4), random.uniform(0, 4), random.uniform(0.25, 0.6))
        paint = mix(HOLLOW, STRATUM, random.uniform(0.2, 1))
        for dx in (-4, 0, 4):
            for dy in (-4, 0, 4):
                c.polygon([(x + dx, y + dy) for x, y in outline], paint)


@piece(8, 10, cells={(0, 0): "closed_door"})
def bars(c):
    for x in (0.2, 0.5, 0.8):
        c.box(x - 0.07, 0, x + 0.07, 1, INK)
        c.box(x + 0.04, 0, x + 0.07, 1, color("#b0565a"))
    c.box(0, 0.4, 1, 0.6, LACQUER)


@piece(9, 10)
def water(c):
    c.box(0, 0.3, 1, 1, lambda _, y: mix(color("#5fa3c9", 0.9), color("#14305f"), (y - 0.3) * 1.5))
    c.line([(x / 8, 0.3 + 0.025 * math.sin(x * math.tau / 8)) for x in range(-1, 10)], 0.04, MOON)
    c.box(0.2, 0.55, 0.6, 0.57, faded(MOON, 0.35))


@piece(10, 10)
def deep_water(c):
    c.box(0, 0, 1, 1, color("#14305f"))
    c.box(0.5, 0.4, 0.85, 0.42, faded(MOON, 0.1))


@piece(11, 10)
def merlon(c):
    c.box(0.15, 0.4, 0.85, 1, TIMBER)
    c.polygon([(0.05, 0.42), (0.2, 0.28), (0.8, 0.28), (0.95, 0.42)], GRAIN)
    c.polygon([(0.5, 0.58), (0.6, 0.78), (0.4, 0.78)], SIDE)


@piece(6, 11, 1, 4)
def banner(c):
    c.box(0.12, 0.1, 0.18, 4, TIMBER)
    c.box(0.1, 0.2, 0.9, 0.25, TIMBER)
    c.polygon([(0.2, 0.25), (0.86, 0.25)] + curve((0.86, 0.25), (0.74, 1.5), (0.92, 2.7)) + [(0.2, 2.6)],
              lambda _, y: mix(color("#a3323f"), LACQUER, y / 2.5))
    c.oval(0.52, 0.8, 0.2, 0.2, faded(FLAME, 0.85))
    c.oval(0.58, 0.75, 0.16, 0.16, color("#96303e"))


@piece(7, 11, 3, 3)
def bell(c):
    c.box(1.45, 0, 1.55, 0.6, INK)
    side = curve((1.5, 0.5), (0.8, 0.5), (0.78, 1.4)) + curve((0.78, 1.4), (0.78, 2.3), (0.6, 2.6))[1:]
    c.polygon(side + [(3 - x, y) for x, y in reversed(side)], lambda x, _: mix(color("#1a2a40"), color("#4f8a8c"), (x - 0.9) / 1.6))
    for y in (1.5, 2.3):
        c.box(0.78, y, 2.22, y + 0.05, INK)
    for x in range(5):
        for y in (1, 1.25):
            c.oval(1.06 + x * 0.22, y, 0.04, 0.04, faded(MOON, 0.5))
