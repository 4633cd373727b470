"""Random calls of the Lua API, made from its annotations in scripts/api, as lines for the target `lua`."""
import re
import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
split_type = runpy.run_path(str(ROOT / "tools/reference"))["split_type"]

CALLER = (ROOT / "tests/fuzz/game/scripts/caller.lua").read_text()
# The Lua state that has a file's functions, if it is not the game's; and from where in each state calls are made.
STATES = {"view": "view", "draw": "view", "scene": "view", "sound": "view", "test": "test"}
SIDES = {"game": ["game"], "view": ["layer"] * 3 + ["tick"], "test": ["scenario"] * 5 + ["file"]}
# What the sandbox replaces has no annotations.
LIBRARY = {
    "next": "table any", "print": "any any", "pairs": "table", "tostring": "any", "setmetatable": "table table", "require": "string",
    "math.random": "integer integer", "string.find": "string string integer", "string.gmatch": "string string",
    "string.gsub": "string string any integer", "string.format": "string any any", "string.rep": "string integer",
    "table.concat": "table string integer integer", "table.insert": "table integer any", "table.sort": "table function",
    "table.remove": "table integer", "table.move": "table integer integer integer",
}
EXTREMES = ("0/0 1/0 -1/0 1e308 -1e308 1e-320 -0.0 1e18 -1e18 1e9 -1e9 1e6 -1e6 2147483647 2147483648 -2147483649 "
            "math.maxinteger math.mininteger 65536 4096 999 128 64 -1 0 1e-9").split()
TEXTS = ('"" "a" "\\0" "a\\0b" "\\xff\\xfe" "%s%n" "%" "../x" "/" "#" "\\n" "é한" "(.-)%1" "x.y" "1" '
         '("a"):rep(31) ("a"):rep(32) ("a"):rep(128) ("é"):rep(200) ("ab\\n"):rep(9000)').split()
NAMES = {
    "kind": "walker flyer hero crate", "body": "walker flyer hero", "projectile": "star", "skill": "toss",
    "team": "player enemy", "action": "left right jump", "control": "left jump", "model": "mood",
    "current": "patrol chase", "level": "yard cell P.B\\n###", "name": "beep sampler exit calls",
    "event": "tick start hit death spawn impact signal tile", "names": "Space a -leftx", "line": "world.win()",
    "csv": "from,near,state\\na,true,b\\nb,false,a", "allowed": "patrol chase", "key": "best", "animation": "idle",
    "color": "#ff8040 #10203040", "what": "hit death spawn signal", "setup": "yard cell P.B\\n###",
    "encounter": "duel", "bot": "keeper", "set": "actors.hero.health=1 game.player=walker controls=~ actors=[",
}
TABLES = ("{} {1,2,3} {x=1,y=2} {left=1,top=1,right=9,bottom=5} {near=true} {run_speed=3} {{}} _ENV content "
          "{[{}]=1,[0.5]=2} {[1e9]=1}").split()


def split_outside_brackets(text, separator):
    parts, depth = [""], 0
    for character in text:
        depth += (character in "({[<") - (character in ")}]>")
        if character == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts]


class Api:
    def __init__(self, random):
        self.random, self.classes, self.aliases, self.handles = random, {}, {}, {"Picture", "Mark", "Skill"}
        self.functions = [(name, [("", kind) for kind in kinds.split()], "any", "game") for name, kinds in LIBRARY.items()]
        for path in sorted((ROOT / "scripts/api").glob("*.lua")):
            for comments, code in re.findall(r"^((?:---.*\n)*)(.*)", path.read_text(), re.MULTILINE):
                self.read(comments, code, STATES.get(path.stem, "game"))

    def read(self, comments, code, state):
        members = [(name, split_type(rest)[0]) for name, rest in re.findall(r"@(?:param|field) (\S+) (.*)", comments)]
        for name, rest in re.findall(r"@alias (\w+) ?(.*)", comments):
            self.aliases[name] = split_type(rest)[0] or "|".join(re.findall(r'^---\| ("\w+")', comments, re.MULTILINE))
        if named := re.search(r"@class (\w+)", comments):
            self.classes[named[1]] = members
            if code.startswith("local"):
                self.handles.add(named[1])
                self.functions += [(f"{named[1]}/{name.strip('?')}", [], "any", state) for name, _ in members]
        elif named := re.match(r"function ([\w.:]+)", code):
            result = re.search(r"@return (\w+(\[\])?)", comments)
            self.functions.append((named[1], members, result[1] if result else "any", state))

    def number(self, whole):
        pick = self.random.random()
        if pick < 0.25:
            return self.random.choice(EXTREMES)
        return str(self.random.randint(0, 12) if whole or pick < 0.5 else round(self.random.uniform(0, self.random.choice((1, 6))), 2))

    def handle(self, kind, depth):
        """One that an earlier call returned. Of a kind that the game does not begin with, it may have to be made."""
        kept = f'get("{kind}", {self.random.randrange(8)})'
        makers = [each for each in self.functions if each[2] == kind and ":" not in each[0]]
        return f"({kept} or {self.call(self.random.choice(makers), depth + 1)})" if makers and f'"{kind}"' not in CALLER else kept

    def table(self, members, depth):
        given = [(name.strip("?"), kind) for name, kind in members
                 if name[0] != "[" and ("?" not in name or self.random.random() < 0.6)]
        return "{" + ", ".join(f"{name} = {self.value(name, kind, depth + 1)}" for name, kind in given) + "}"

    def value(self, name, kind, depth):
        choice, chance = self.random.choice, self.random.random
        if depth > 4:
            return "nil"
        if chance() < 0.04:
            kind = "any"
        kind = choice(split_outside_brackets(kind, "|")).rstrip("?") if not kind.startswith("fun") else "function"
        if kind == "any":
            kind = choice(["nil", "number", "string", "boolean", "table", "function", "Point", "odd", *sorted(self.handles)])
        if kind in ("Point", "Area", "table") and chance() < 0.05:
            kind = "odd"
        if kind == "odd":
            return f"odd({self.value('', 'function', depth + 1)}, {self.number(False)})"
        if kind == "Point" and chance() < 0.4:
            kind = choice(["Actor", "Actor", "Prop", "Projectile", "Mark"])
        if kind in self.handles:
            return self.handle(kind, depth)
        if kind == "Area":
            return self.table([(side, "number") for side in ("left", "top", "right", "bottom")], depth)
        if kind == "Color":
            name, kind = "color", "string"
        if kind in self.aliases:
            return self.value(name, self.aliases[kind], depth)
        if kind in self.classes:
            return self.table(self.classes[kind], depth)
        if kind.endswith("[]"):
            count = choice((2, 2, 2, 2, 0, 1, 6, 8))
            return "{" + ", ".join(self.value(name, kind[:-2], depth + 1) for _ in range(count)) + "}"
        if kind.startswith("{"):
            return self.table([part.split(": ", 1) for part in split_outside_brackets(kind[1:-1], ",")], depth)
        if kind in ("number", "integer"):
            return self.number(kind == "integer")
        if kind == "string":
            known = NAMES.get(name.strip("?"), NAMES[choice(sorted(NAMES))])
            return choice(TEXTS) if chance() < 0.2 else f'"{choice(known.split())}"'
        if kind == "function":
            state = choice(("game", "test")) if self.state == "test" else self.state
            near = [each for each in self.functions if each[3] == state]
            return f"function() return {self.call(choice(near), depth + 1)} end"
        if name == "move":
            moves = re.findall(r"^  (\w+):", (ROOT / "tests/fuzz/game/content/actors/hero.yaml").read_text(), re.MULTILINE)
            return self.table([(move, "number") for move in self.random.sample(moves, 2)], depth)
        if kind.startswith("table"):
            return choice(TABLES) if chance() < 0.7 else self.table([("near", "any"), ("chase", "number")], depth)
        return choice(("true", "false")) if kind == "boolean" else kind if kind[0] == '"' else "nil"

    def call(self, function, depth):
        name, parameters, _, _ = function
        owner, mark, member = re.match(r"(\w+)([:/]?)(.*)", name).groups()
        handle = self.handle(owner, depth) if mark else None
        if mark == "/":
            return f"{handle}.{member}"
        values = ["nil" if "?" in each and self.random.random() < 0.3 else self.value(each, kind, depth)
                  for each, kind in parameters]
        if mark and self.random.random() < 0.03:
            mark, values = ".", [self.value("", "any", depth), *values]
        return f"{handle + mark + member if mark else name}({', '.join(values)})"

    def line(self, function):
        self.state = function[3]
        side = self.random.choice(SIDES[self.state])
        if function[0] == "test.scenario" and self.random.random() < 0.8:
            side = "file"
        tick = self.random.choice((0, 0, 1, 2, 4, 8, 14))
        return f'call("{side}", {tick}, "{function[2]}", function() return {self.call(function, 0)} end)'
