"""Reads and writes the small PNG files that tests of the picture use."""
import struct
import zlib


def png_file(width, height, bits, color_type, scanlines):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    header = struct.pack(">IIBBBBB", width, height, bits, color_type, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(scanlines)) + chunk(b"IEND", b"")


def png(rows):
    """A PNG file of rows of (red, green, blue), or of those with an alpha."""
    data = b"".join(b"\0" + bytes(value for pixel in row for value in pixel) for row in rows)
    return png_file(len(rows[0]), len(rows), 8, {3: 2, 4: 6}[len(rows[0][0])], data)


def predict(method, left, up, corner):
    if method == 4:
        return min(left, up, corner, key=lambda value: abs(left + up - corner - value))
    return (0, left, up, (left + up) // 2)[method]


def pixels(path):
    """The rows of (red, green, blue) of a screenshot."""
    file, at, packed = path.read_bytes(), 8, b""
    width, height = struct.unpack(">II", file[16:24])
    step = {2: 3, 6: 4}[file[25]]
    while at < len(file):
        size, name = struct.unpack(">I4s", file[at:at + 8])
        packed += file[at + 8:at + 8 + size] if name == b"IDAT" else b""
        at += size + 12
    data, pitch, rows = zlib.decompress(packed), width * step + 1, []
    above = [0] * (pitch + step)
    for y in range(height):
        row = [0] * step
        for i, value in enumerate(data[y * pitch + 1:(y + 1) * pitch]):
            row.append((value + predict(data[y * pitch], row[i], above[i + step], above[i])) % 256)
        rows.append([tuple(row[i:i + 3]) for i in range(step, len(row), step)])
        above = row
    return rows
