"""usage: seeds.py [TARGET FOLDER]
Fills FOLDER with what a fuzzer starts from: seeds/, from the project's own files, and words and lines for changing them.
Without arguments it lists the targets."""
import random
import re
import sys
from pathlib import Path

from calls import Api

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


def files(*patterns):
    return [path for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def plain(*patterns):
    return [path.read_bytes() for path in files(*patterns)]


def bundle(paths, top=None):
    """Several files as one input."""
    return b"\n".join(f"=== {path.relative_to(top or path.parent)}\n".encode() + path.read_bytes() for path in paths)


def maps(patterns, folder):
    """Each with the files beside it that it names, and with the samples that only the fuzzer has."""
    def named(path):
        beside = [other for other in sorted(path.parent.iterdir())
                  if other != path and other.suffix != ".png" and f'"{other.name}"' in path.read_text()]
        return [path, *(each for other in beside for each in named(other))]
    return [bundle(dict.fromkeys(named(path))) for path in files(*patterns)] + own(folder)


def own(target):
    return plain(f"tests/fuzz/seeds/{target}/*")


def content():
    stock = files(*(f"content/{name}.yaml" for name in "sounds/* projectiles/* props/* legend controls audio".split()))
    small = files("tests/fuzz/game/content/**/*.yaml")
    return ([bundle([path], ROOT) for path in stock] + [bundle([path], HERE / "game") for path in small] + own("content"))


def lua(rounds=4):
    api = Api(random.Random(1))
    lines = [api.line(function) for _ in range(rounds) for function in api.functions]
    return ["\n".join(lines[at:at + 12]).encode() for at in range(0, len(lines), 12)]


# For each target: its seeds, and the sources in whose quoted texts and field tables its words are.
TARGETS = {
    "text": (lambda: plain("content/levels/**/*.txt", "tests/levels/*.txt", "tools/templates/**/levels/*.txt",
                           "docs/examples/**/*.txt") + own("text"), ["content/legend.yaml"]),
    "tiled": (lambda: maps(["tests/levels/*.tm[xj]", "docs/examples/*.tmx", "content/levels/cellars.tmx"], "tiled"),
              ["engine/level/tiled/*.c", "engine/level/map/*.c", "content/markings.yaml", "engine/motion/physique.c"]),
    "ldtk": (lambda: maps(["tests/levels/*.ldtk"], "ldtk"),
             ["engine/level/ldtk/*.c", "engine/level/map/*.c", "content/markings.yaml"]),
    "aseprite": (lambda: own("aseprite"), ["engine/render/sheets/*.c"]),
    "content": (content, ["engine/content/*.c", "engine/combat/*.c", "engine/motion/p*.c", "engine/audio/*.c",
                          "engine/render/sheets/*.c", "engine/level/text_level.c", "engine/view/controls.c"]),
    "tables": (lambda: plain("tests/models/*.csv", "docs/examples/**/*.csv") + own("tables"), ["engine/decide/*.c"]),
    "models": (lambda: plain("tests/models/*.model", "content/models/*.model") + own("models"), ["engine/decide/*.c"]),
    "replays": (lambda: plain("tests/formats/*.replay") + own("replays"), ["engine/replay/*.c"]),
    "saves": (lambda: plain("tests/formats/stored-*.json"), ["engine/app/savefile.c"]),
    "inputs": (lambda: own("inputs"), ["tests/fuzz/game/content/controls.yaml"]),
    "lua": (lua, ["scripts/api/world.lua"]),
}


def write_seeds(target, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(TARGETS[target][0]()):
        (folder / f"seed-{number}").write_bytes(seed)


def words(target):
    found = set()
    for path in files(*TARGETS[target][1]):
        pattern = r'"(\w+)"|FIELD\(\w+, (\w+)' if path.suffix == ".c" else r'"(\S)"|(\w+)'
        found |= {one or other for one, other in re.findall(pattern, path.read_text(), re.ASCII)}
    return sorted(found)


def main():
    if len(sys.argv) != 3:
        return print(*TARGETS)
    target, folder = sys.argv[1], Path(sys.argv[2])
    write_seeds(target, folder / "seeds")
    (folder / "words").write_text("\n".join(words(target)))
    (folder / "dictionary").write_text("".join(f'"{word}"\n' for word in words(target) if word not in '"\\'))
    seeds = lua(300) if target == "lua" else TARGETS[target][0]()
    (folder / "lines").write_bytes(b"\n".join(seeds))


if __name__ == "__main__":
    main()
