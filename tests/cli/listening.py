"""Writes and measures the sound files that tests of sound use."""
import array
import cmath
import math
import struct
import wave

from harness import ROOT

RATE = 48000
OGG = (ROOT / "tests/sounds/fifth.ogg").read_bytes()  # half a second of 440 Hz on the left and 660 Hz on the right


def wav(samples, rate=RATE, bits=16, channels=1):
    """A WAV file of interleaved samples from -1 to 1; 32 bits are floats."""
    def packed(value):
        if bits == 32:
            return struct.pack("<f", value)
        return (round(value * (2 ** (bits - 1) - 1)) + (128 if bits == 8 else 0)).to_bytes(
            bits // 8, "little", signed=bits > 8)

    data, size = b"".join(map(packed, samples)), channels * bits // 8
    form = struct.pack("<4sIHHIIHH", b"fmt ", 16, 3 if bits == 32 else 1, channels, rate, rate * size, size, bits)
    return struct.pack("<4sI4s", b"RIFF", 36 + len(data), b"WAVE") + form + struct.pack("<4sI", b"data", len(data)) + data


def ogg_of_length(frames):
    """`OGG` with its last page once more, claiming so many frames."""
    def sealed(page):
        checksum, page[22:26] = 0, bytes(4)
        for byte in page:
            checksum ^= byte << 24
            for _ in range(8):
                checksum = checksum << 1 ^ (0x104C11DB7 if checksum >> 31 else 0)
        return page[:22] + struct.pack("<I", checksum) + page[26:]

    start = OGG.rindex(b"OggS")
    page, last = bytearray(OGG[start:]), bytearray(OGG[start:])
    page[5], last[6:14], last[18] = 0, struct.pack("<q", frames), last[18] + 1
    return OGG[:start] + sealed(page) + sealed(last)


def sine(hertz, seconds, rate=RATE):
    return [0.5 * math.sin(2 * math.pi * hertz * i / rate) for i in range(round(seconds * rate))]


def channels(path):
    """The left and right samples of a file that `tobi` wrote."""
    with wave.open(str(path)) as file:
        assert (file.getframerate(), file.getnchannels(), file.getsampwidth()) == (RATE, 2, 2)
        samples = [value / 32768 for value in array.array("h", file.readframes(file.getnframes()))]
    return samples[::2], samples[1::2]


def part(samples, start, end):
    return samples[round(start * RATE):round(end * RATE)]


def peak(samples):
    return max(map(abs, samples))


def level(samples, hertz):
    """The amplitude of the sine of that pitch."""
    count = len(samples)
    return 4 / count * abs(sum(value * math.sin(math.pi * i / count) ** 2 * cmath.exp(-2j * math.pi * hertz * i / RATE)
                               for i, value in enumerate(samples)))


def sharpest_step(samples):
    return max(abs(a - b) for a, b in zip([0, *samples], [*samples, 0]))
