"""Small Tiled maps and LDtk projects, from rows of text in which `#` is ground."""
import json

PIXELS = 16


def thing(kind, x, y, width=1, height=1, name="", **properties):
    """An object whose top left corner is at cell x, y. Two underscores in a property's name stand for a dot."""
    return {
        "type": kind, "name": name, "x": x * PIXELS, "y": y * PIXELS, "width": width * PIXELS, "height": height * PIXELS,
        "properties": listed(properties),
    }


def listed(properties):
    return [{"name": key.replace("__", "."), "type": "string", "value": str(value)} for key, value in properties.items()]


def tiled(rows, *objects, **properties):
    size = {"width": len(rows[0]), "height": len(rows)}
    return json.dumps({
        **size, "type": "map", "orientation": "orthogonal", "tilewidth": PIXELS, "tileheight": PIXELS,
        "properties": listed(properties),
        "tilesets": [{"firstgid": 1, "name": "plain", "tilewidth": PIXELS, "tileheight": PIXELS, "tilecount": 1, "tiles": [{"id": 0}]}],
        "layers": [
            {**size, "type": "tilelayer", "name": "Ground", "data": [int(cell == "#") for cell in "".join(rows)]},
            {"type": "objectgroup", "name": "Objects", "objects": [{"id": i + 1, **each} for i, each in enumerate(objects)]},
        ],
    }, indent=1)


def ldtk(levels, layout="Free"):
    """`levels` is {name: (x, y, rows)}, with x and y in cells. A `P` in the rows is the player."""
    def level(name, x, y, rows):
        width, cells = len(rows[0]), "".join(rows)
        starts = [
            {"__identifier": "Player", "px": [at % width * PIXELS, at // width * PIXELS], "width": PIXELS, "height": PIXELS}
            for at, cell in enumerate(cells) if cell == "P"
        ]
        return {
            "identifier": name, "worldX": x * PIXELS, "worldY": y * PIXELS, "pxWid": width * PIXELS, "pxHei": len(rows) * PIXELS,
            "layerInstances": [
                {"__identifier": "Entities", "__type": "Entities", "__gridSize": PIXELS, "entityInstances": starts},
                {"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": PIXELS, "__cWid": width, "__cHei": len(rows),
                 "intGridCsv": [int(cell == "#") for cell in cells]},
            ],
        }
    return json.dumps({"defs": {}, "worldLayout": layout, "levels": [level(name, *rest) for name, rest in levels.items()]})
