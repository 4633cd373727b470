"""The pictures of the rooftops tileset. Each piece spans some tiles, and may say what they are to bodies."""
import math
from random import Random

from canvas import color, curve, mix

INK, GRAIN, RIB = color("#080b1a"), color("#111831"), color("#27396b")
MOON, SIDE = color("#b4e4f2"), color("#33507f")
TIMBER, PLASTER, SHADE = color("#182246"), color("#5873a8"), color("#2c3d70")
PAPER, EMBER, FLAME = color("#e9bd84"), color("#e2502c"), color("#ffe0a0")
LEAF, LACQUER = color("#14304f"), color("#6e2138")

PIECES = {}


def piece(column, row, width=1, height=1, cells=None):
    """Puts a drawing on the sheet. `cells` maps (x, y) to a class, or to a floor's heights at both edges."""
    def register(draw):
        PIECES[draw.__name__] = (column, row, width, height, cells or {}, draw)
        return draw
    return register


def faded(paint, alpha):
    return (*paint[:3], alpha)


def moonlit(c, edge):
    """A bright rim just under the line `edge`, fading downward."""
    for depth, alpha in ((0.2, 0.05), (0.11, 0.1), (0.04, 1)):
        c.polygon(edge + [(x, y + depth) for x, y in reversed(edge)], faded(MOON, alpha))


# Roofs

def tiling(c, edge, left, right):
    """Fills the first row under the line `edge` with ribs of round tiles."""
    def top(x):
        (ax, ay), (bx, by) = next(pair for pair in zip(edge, edge[1:]) if pair[1][0] >= x)
        return ay + (by - ay) * (x - ax) / (bx - ax)

    c.polygon([(left, top(left))] + [p for p in edge if p[0] > left] + [(right, 1), (left, 1)], INK)
    for x in (left + (i + 0.5) / 4 for i in range(round((right - left) * 4))):
        c.box(x - 0.07, top(x) + 0.08, x + 0.07, 1, GRAIN)
        c.box(x + 0.01, top(x) + 0.08, x + 0.05, 1, lambda _, y: mix(RIB, GRAIN, y * 3 % 1 * 0.9))


def rafters(c, left, right):
    c.box(left, 0.99, right, 1.1, INK)
    for x in (left + (i + 0.5) / 4 for i in range(round((right - left) * 4))):
        c.box(x - 0.04, 1.1, x + 0.04, 1.2, INK)
        c.oval(x, 0.96, 0.075, 0.075, RIB)
        c.oval(x - 0.01, 0.97, 0.05, 0.05, INK)


@piece(0, 0, 3, 2, {(1, 0): (0.25, 0.5), (2, 0): (0.5, 1)})
def eave(c):
    tip = curve((0.22, 0.3), (0.42, 0.84), (1, 0.75))
    c.polygon(tip + curve((1.02, 1.1), (0.3, 1.05), (0.22, 0.3)), INK)
    tiling(c, [(1, 0.75), (2, 0.5), (3, 0)], 1, 3)
    rafters(c, 1, 3)
    c.line(tip, 0.015, MOON, 0.04)
    moonlit(c, [(1, 0.73), (2, 0.5), (3, 0)])
    c.line([(0.62, 0.95), (0.62, 1.2)], 0.02, INK)
    c.polygon([(0.57, 1.18), (0.67, 1.18), (0.71, 1.38), (0.53, 1.38)], INK)
    c.box(0.6, 1.38, 0.64, 1.55, INK)


@piece(3, 0, 1, 2)
def roof(c):
    roof_below(c)
    moonlit(c, [(0, 0), (1, 0)])


@piece(4, 0, 1, 2)
def roof_below(c):
    tiling(c, [(0, -1), (1, -1)], 0, 1)
    rafters(c, 0, 1)


@piece(5, 0, cells={(0, 0): (0, 1)})
def hip(c):
    tiling(c, [(0, 1), (1, 0)], 0, 1)
    moonlit(c, [(0, 1), (1, 0)])


@piece(6, 0)
def ridge(c):
    tiling(c, [(0, -1), (1, -1)], 0, 1)
    c.box(0, 0, 1, 0.34, INK)
    c.box(0, 0.3, 1, 0.33, RIB)
    for x in (0.25, 0.75):
        c.oval(x, 0.18, 0.05, 0.05, RIB)
    moonlit(c, [(0, 0), (1, 0)])


@piece(5, 1)
def finial(c):
    back = curve((0.62, 1), (0.1, 0.85), (0.3, 0.42))
    c.polygon(back + [(0.44, 0.24), (0.24, 0.32), (0.12, 0.2)] + curve((0.16, 0.44), (-0.1, 0.8), (0.04, 1)), INK)
    c.line(back, 0.025, faded(MOON, 0.7), 0.01)


@piece(7, 0, 2, 3)
def spire(c):
    c.polygon(curve((0.6, 3), (0.65, 2.6), (1, 2.6)) + curve((1, 2.6), (1.35, 2.6), (1.4, 3)), INK)
    c.line([(1, 2.7), (1, 0.1)], 0.1, INK, 0.03)
    for i in range(7):
        y, reach = 2.4 - i * 0.22, 0.32 - i * 0.028
        c.oval(1, y - 0.015, reach, 0.055, faded(MOON, 0.8))
        c.oval(1, y, reach, 0.055, INK)
    c.oval(1, 0.72, 0.1, 0.14, INK)


# Stone

def masonry(c, seed):
    random = Random(seed)
    c.box(0, 0, 1, 1, INK)
    for top, joints in ((0, (-0.25, random.uniform(0.2, 0.4), 0.75, 1.3)), (0.5, (0, random.uniform(0.35, 0.65), 1))):
        for left, right in zip(joints, joints[1:]):
            face = mix(INK, GRAIN, random.uniform(0.5, 1.2) if 0 <= left and right <= 1 else 0.8)
            a, b, low = left + 0.025, right - 0.025, top + 0.475
            c.polygon([(a, top + 0.08), (a + 0.06, top + 0.025), (b - 0.05, top + 0.025), (b, top + 0.07),
                       (b, low - 0.06), (b - 0.06, low), (a + 0.04, low), (a, low - 0.04)], face)


@piece(9, 0, 1, 1)
def stone_top(c):
    masonry(c, 1)
    moonlit(c, [(0, 0), (1, 0)])


@piece(10, 0)
def stone_corner(c):
    stone_side(c)
    moonlit(c, [(0, 0), (1, 0)])


@piece(11, 0, cells={(0, 0): (0, 1)})
def stone_slope(c):
    c.polygon([(0, 1), (1, 0), (1, 1)], INK)
    c.polygon([(0.16, 0.97), (0.6, 0.53), (0.97, 0.53), (0.97, 0.97)], GRAIN)
    moonlit(c, [(0, 1), (1, 0)])


@piece(9, 1)
def stone(c):
    masonry(c, 2)


@piece(10, 1)
def stone_side(c):
    masonry(c, 3)
    c.box(0, 0, 0.03, 1, SIDE)


@piece(11, 1)
def stone_worn(c):
    masonry(c, 7)


# What bodies use

@piece(12, 0, 2, 1, {(0, 0): "one_way", (1, 0): "one_way"})
def beam(c):
    c.polygon([(0, 0), (2, 0), (2, 0.26), (0.16, 0.26), (0, 0.12)], INK)
    c.box(0.25, 0.17, 2, 0.19, GRAIN)
    for x in (0.44, 0.52, 1.44, 1.52):
        c.box(x, 0.04, x + 0.04, 0.28, RIB)
    c.box(0, 0, 2, 0.04, MOON)


@piece(14, 0, cells={(0, 0): "ladder"})
def ladder(c):
    for y in (1 / 6, 0.5, 5 / 6):
        c.box(0.12, y - 0.035, 0.88, y + 0.035, INK)
        c.box(0.12, y - 0.05, 0.88, y - 0.025, faded(MOON, 0.75))
    for x in (0.2, 0.8):
        c.box(x - 0.04, 0, x + 0.04, 1, INK)
        c.box(x + 0.025, 0, x + 0.045, 1, SIDE)


@piece(15, 0, cells={(0, 0): "hazard"})
def stakes(c):
    for x, lean, top in ((0.12, -0.05, 0.3), (0.37, 0.04, 0.08), (0.62, -0.03, 0.24), (0.86, 0.06, 0.12)):
        c.polygon([(x - 0.08, 1), (x + lean - 0.06, top + 0.3), (x + lean, top), (x + lean + 0.06, top + 0.3), (x + 0.08, 1)],
                  lambda _, y, top=top: mix(color("#ff6a55"), INK, (y - top - 0.12) * 2.4))


@piece(15, 1, cells={(0, 0): "spring"})
def drum(c):
    c.polygon(curve((0.14, 0.5), (-0.04, 0.75), (0.16, 1)) + curve((0.84, 1), (1.04, 0.75), (0.86, 0.5)), INK)
    c.oval(0.5, 0.5, 0.38, 0.07, color("#8dffc4"))
    for i in range(5):
        c.oval(0.2 + i * 0.15, 0.66, 0.022, 0.022, color("#4fae96"))
    for y, alpha in ((0.2, 0.8), (0.04, 0.4)):
        c.line([(0.34, y + 0.13), (0.5, y), (0.66, y + 0.13)], 0.045, color("#8dffc4", alpha))


# Behind the actors

@piece(12, 1)
def post(c):
    c.box(0.39, 0, 0.61, 1, TIMBER)
    c.box(0.58, 0, 0.61, 1, SIDE)


@piece(13, 1)
def post_head(c):
    for side in (-1, 1):
        c.line([(0.5, 0.85), (0.5 + side * 0.44, 0.2)], 0.09, TIMBER)
    post(c)


@piece(14, 1)
def grass(c):
    random = Random(4)
    for _ in range(13):
        x, lean, height = random.uniform(0.2, 0.8), random.uniform(-0.2, 0.2), random.uniform(0.15, 0.45)
        c.line(curve((x, 1), (x, 1 - height), (x + lean, 1 - height), 5), 0.04, INK, 0.005)


def panel(c, paint):
    """A bay of wall between two posts, shaded by the eaves."""
    c.box(0, 0, 2, 3, lambda _, y: mix(SHADE, PLASTER, y / 1.5))
    paint()
    c.box(0, 0.52, 2, 0.64, TIMBER)
    c.box(0, 2.9, 2, 3, TIMBER)
    for x in (0, 2):
        c.box(x - 0.07, 0, x + 0.07, 3, TIMBER)
        c.box(x - 0.2, 0.38, x + 0.2, 0.52, TIMBER)
        c.box(x - 0.36, 0.2, x + 0.36, 0.38, TIMBER)


def lamplight(x, y):
    return mix(PAPER, color("#94666a"), math.hypot(x - 1, (y - 1.8) * 0.8) / 1.25)


@piece(0, 2, 2, 3)
def wall(c):
    def boards():
        c.box(0, 2.2, 2, 3, mix(SHADE, PLASTER, 0.55))
        for i in range(8):
            c.box(i / 4 - 0.01, 2.2, i / 4 + 0.01, 3, SHADE)
        c.box(0, 2.16, 2, 2.22, SHADE)
    panel(c, boards)


@piece(2, 2, 2, 3)
def screens(c):
    def paper():
        c.box(0, 0.6, 2, 3, lamplight)
        for i in range(1, 6):
            c.box(i / 3 - 0.012, 0.6, i / 3 + 0.012, 3, faded(TIMBER, 0.45))
            c.box(0, 0.6 + i * 0.39, 2, 0.624 + i * 0.39, faded(TIMBER, 0.45))
        c.box(0.97, 0.6, 1.03, 3, faded(TIMBER, 0.8))
    panel(c, paper)


@piece(4, 2, 2, 3)
def round_window(c):
    def window():
        c.oval(1, 1.6, 0.7, 0.7, TIMBER)
        c.oval(1, 1.6, 0.63, 0.63, lamplight)
        for away in (-0.36, -0.2, 0.3):
            reach = math.sqrt(0.63 ** 2 - away ** 2)
            c.box(0.985 + away, 1.6 - reach, 1.015 + away, 1.6 + reach, faded(TIMBER, 0.6))
            c.box(1 - reach, 1.585 - away, 1 + reach, 1.615 - away, faded(TIMBER, 0.6))
    panel(c, window)


@piece(6, 1)
def railing(c):
    for y in (0.42, 0.62):
        c.box(0, y, 1, y + 0.05, TIMBER)
    c.box(0.46, 0.34, 0.54, 1, TIMBER)


def lamp(c, x, y, size):
    c.oval(x, y, size * 1.9, size * 1.9, lambda u, v: faded(EMBER, 0.4 * max(1 - math.hypot(u - x, v - y) / size / 1.9, 0)))
    c.box(x - size * 0.45, y - size * 1.35, x + size * 0.45, y + size * 1.35, INK)
    c.oval(x, y, size * 0.92, size * 1.18, lambda u, v: mix(FLAME, EMBER, math.hypot(u - x, (v - y) * 0.8) / size * 1.1))
    for step in (-0.7, -0.35, 0, 0.35, 0.7):
        reach = size * 0.9 * math.sqrt(1 - step * step)
        c.box(x - reach, y + step * size * 1.18, x + reach, y + step * size * 1.18 + 0.012, faded(LACQUER, 0.35))


@piece(6, 3, 1, 2)
def lantern(c):
    c.line([(0.5, 0), (0.5, 0.7)], 0.025, INK)
    c.line([(0.5, 1), (0.5, 1.42)], 0.03, EMBER, 0.05)
    lamp(c, 0.5, 0.8, 0.25)


@piece(7, 3, 1, 2)
def stone_lantern(c):
    c.polygon([(0.2, 2), (0.26, 1.84), (0.4, 1.8), (0.41, 1.4), (0.2, 1.28), (0.8, 1.28), (0.59, 1.4), (0.6, 1.8), (0.74, 1.84), (0.8, 2)], TIMBER)
    c.box(0.28, 0.9, 0.72, 1.3, TIMBER)
    c.box(0.36, 0.98, 0.64, 1.23, lambda x, y: mix(FLAME, EMBER, math.hypot(x - 0.5, y - 1.14) * 4))
    c.polygon(curve((0.04, 0.82), (0.35, 0.85), (0.5, 0.58)) + curve((0.5, 0.58), (0.65, 0.85), (0.96, 0.82)) + [(0.84, 0.95), (0.16, 0.95)], TIMBER)
    c.oval(0.5, 0.55, 0.06, 0.08, TIMBER)


@piece(9, 2, 6, 2)
def garland(c):
    cord = curve((0, 0.1), (3, 1.7), (6, 0.1), 24)
    c.line(cord, 0.025, INK)
    for x, y in cord[4:-1:4]:
        lamp(c, x, y + 0.24, 0.16)


@piece(0, 5, 8, 6, {**{(x, 0): "one_way" for x in range(8)}, **{(x, 3): "one_way" for x in range(1, 7)}})
def gate(c):
    """Its top beam lies along the top of the piece, and its tie beam three rows down."""
    for x, lean in ((1.75, 0.12), (6.25, -0.12)):
        c.line([(x - lean, 6), (x + lean, 0.4)], 0.44, lambda _, y: mix(LACQUER, TIMBER, y / 8), 0.36)
        c.line([(x - lean + 0.19, 6), (x + lean + 0.15, 0.4)], 0.035, color("#b0565a", 0.7))
        c.box(x - lean - 0.27, 5.5, x - lean + 0.27, 6, TIMBER)
    c.box(3.86, 0.5, 4.14, 1.4, LACQUER)
    c.box(1.1, 1.3, 6.9, 1.52, LACQUER)
    c.polygon([(0.5, 0.25), (7.5, 0.25), (7.3, 0.6), (0.7, 0.6)], LACQUER)
    c.polygon([(0, 0), (8, 0)] + curve((7.9, 0.14), (7.4, 0.32), (6, 0.32)) + curve((2, 0.32), (0.6, 0.32), (0.1, 0.14)), INK)
    c.box(0, 0, 8, 0.04, MOON)
    c.box(1, 3, 7, 3.26, INK)
    c.box(1, 3, 7, 3.04, MOON)
    rope = curve((1.95, 3.3), (4, 4.1), (6.05, 3.3), 12)
    c.line(rope, 0.07, SHADE)
    for x, y in rope[2:-1:2]:
        c.line([(x, y), (x + 0.06, y + 0.16), (x - 0.04, y + 0.18), (x + 0.03, y + 0.4)], 0.06, faded(MOON, 0.75))


def leaves(c, random, x, y, side):
    twig = curve((x, y), (x + side * 0.3, y - 0.4), (x + side * random.uniform(0.45, 0.75), y - 0.3), 4)
    c.line(twig, 0.02, LEAF)
    for px, py in twig[2:] * 2:
        angle, length = random.uniform(-0.3, 1.3), random.uniform(0.3, 0.52)
        end = (px + side * math.cos(angle) * length, py + math.sin(angle) * length)
        mx, my = mix((px, py), end, 0.4)
        c.polygon(curve((px, py), (mx + side * 0.06, my - 0.09), end, 4) + curve(end, (mx - side * 0.05, my + 0.05), (px, py), 4), LEAF)


@piece(12, 4, 4, 9)
def bamboo(c):
    random = Random(11)
    for foot, head, top in ((1.5, 1.25, 2.2), (2, 2.2, 0.6), (2.55, 2.75, 3.2)):
        stalk = curve((foot, 9), (foot, 4.5), (head, top), 11)
        c.line(stalk, 0.13, LEAF, 0.04)
        c.line([(x + 0.04, y) for x, y in stalk[:8]], 0.02, faded(MOON, 0.3))
        for i, (x, y) in enumerate(stalk[1:]):
            c.box(x - 0.08 + i * 0.004, y, x + 0.08 - i * 0.004, y + 0.035, SIDE)
            if i > 3:
                leaves(c, random, x, y, 1 if i % 2 else -1)


@piece(0, 11, 6, 6)
def pine(c):
    random = Random(5)
    trunk = curve((2.6, 6), (3.6, 4.2), (2.8, 3.2)) + curve((2.8, 3.2), (2.2, 2.3), (3.1, 1))[1:]
    c.line(trunk, 0.42, LEAF, 0.1)
    for start, x, y, reach in ((11, 4.7, 3.5, 1.05), (17, 1.3, 2.8, 1.05), (24, 4.1, 2, 0.95), (28, 1.9, 1.6, 0.7), (32, 3.1, 0.9, 0.95)):
        c.line(curve(trunk[start], (x, y + 0.5), (x, y)), 0.14, LEAF, 0.05)
        tufts = [(x + reach * i / 7, y - 0.32 * (1 - (i / 7) ** 2) * random.uniform(0.5, 1)) for i in range(-7, 8)]
        for tx, ty in tufts:
            for angle in (random.uniform(-1.3, 1.3) for _ in range(7)):
                c.line([(tx, ty), (tx + math.sin(angle) * 0.22, ty - math.cos(angle) * 0.26)], 0.06, LEAF, 0.005)
        c.polygon([(tx, ty - 0.08) for tx, ty in tufts] + [(x + reach * 0.7, y + 0.1), (x - reach * 0.7, y + 0.1)], LEAF)


def raft(c):
    """The moving platform, three tiles wide: a picture of its own."""
    c.polygon([(0, 0), (3, 0), (2.8, 0.26), (0.2, 0.26)], INK)
    c.line(curve((0.5, 0.2), (1.5, 0.7), (2.5, 0.2)), 0.06, INK)
    c.box(0, 0, 3, 0.04, MOON)
    for x in (0.45, 2.55):
        c.line([(x, 0.2), (x, 0.5)], 0.025, INK)
        lamp(c, x, 0.62, 0.17)
