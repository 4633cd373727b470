"""Writes and measures the WAV files that tests of sound use."""
import array
import cmath
import math
import struct
import wave

RATE = 48000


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
