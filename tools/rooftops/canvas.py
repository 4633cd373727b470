"""A small anti-aliased painter that writes PNG. Lengths are in tiles."""
import math
import struct
import zlib

TILE = 64
SUBROWS = 4


def color(text, alpha=1.0):
    return (*(int(text[i:i + 2], 16) for i in (1, 3, 5)), alpha)


def mix(a, b, share):
    share = min(max(share, 0), 1)
    return tuple(p + (q - p) * share for p, q in zip(a, b))


def curve(a, control, b, steps=16):
    """The points of a quadratic Bezier curve."""
    return [mix(mix(a, control, i / steps), mix(control, b, i / steps), i / steps) for i in range(steps + 1)]


class Canvas:
    """A paint is a colour, or a function from x and y to one."""

    def __init__(self, width, height):
        self.width, self.height = width, height
        self.rows = [[(0, 0, 0, 0.0)] * (width * TILE) for _ in range(height * TILE)]

    def polygon(self, points, paint):
        points = [(x * TILE, y * TILE) for x, y in points]
        edges = list(zip(points, points[1:] + points[:1]))
        top, bottom = min(y for _, y in points), max(y for _, y in points)
        for row in range(max(int(top), 0), min(math.ceil(bottom), len(self.rows))):
            cover = {}
            for y in (row + (i + 0.5) / SUBROWS for i in range(SUBROWS)):
                xs = sorted(ax + (bx - ax) * (y - ay) / (by - ay) for (ax, ay), (bx, by) in edges if (ay <= y) != (by <= y))
                for left, right in zip(xs[::2], xs[1::2]):
                    for x in range(max(int(left), 0), min(math.ceil(right), self.width * TILE)):
                        cover[x] = cover.get(x, 0) + (min(right, x + 1) - max(left, x)) / SUBROWS
            for x, share in cover.items():
                self._blend(x, row, paint((x + 0.5) / TILE, (row + 0.5) / TILE) if callable(paint) else paint, share)

    def _blend(self, x, y, over, share):
        under, alpha = self.rows[y][x], over[3] * share
        total = alpha + under[3] * (1 - alpha)
        if total > 0:
            self.rows[y][x] = (*mix(under[:3], over[:3], alpha / total), total)

    def box(self, left, top, right, bottom, paint):
        self.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], paint)

    def oval(self, x, y, across, down, paint):
        turns = [i * math.tau / 32 for i in range(32)]
        self.polygon([(x + across * math.cos(t), y + down * math.sin(t)) for t in turns], paint)

    def line(self, points, width, paint, end_width=None):
        sides = ([], [])
        for i, (x, y) in enumerate(points):
            (ax, ay), (bx, by) = points[max(i - 1, 0)], points[min(i + 1, len(points) - 1)]
            here = width if end_width is None else width + (end_width - width) * i / (len(points) - 1)
            reach = here / 2 / math.hypot(bx - ax, by - ay)
            sides[0].append((x + (by - ay) * reach, y - (bx - ax) * reach))
            sides[1].append((x - (by - ay) * reach, y + (bx - ax) * reach))
        self.polygon(sides[0] + sides[1][::-1], paint)

    def pixel(self, x, y):
        red, green, blue, alpha = self.rows[y][x]
        return bytes((round(red), round(green), round(blue), round(alpha * 255)))


def png(rows):
    """The file for rows of RGBA bytes."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", len(rows[0]) // 4, len(rows), 8, 6, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
