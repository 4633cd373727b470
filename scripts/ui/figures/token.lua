--- A small shining thing. Its sprite's `shape` is gem, heart, key, seal or lantern.

---@type table<string, fun(x: number, y: number, sprite: Sprite, turn: number)>
local SHAPES = {
  gem = function(x, y, sprite, turn)
    local half = 0.06 + 0.17 * math.abs(math.cos(turn))
    draw.polygon({ x, y - 0.39, x + half + 0.06, y, x, y + 0.39, x - half - 0.06, y }, sprite.ink)
    draw.polygon({ x, y - 0.3, x + half, y, x, y + 0.3, x - half, y }, { "#ffffff", sprite.glow })
  end,
  heart = function(x, y, sprite)
    draw.disc(x - 0.125, y - 0.08, 0.16, sprite.glow)
    draw.disc(x + 0.125, y - 0.08, 0.16, sprite.glow)
    draw.polygon({ x - 0.25, y + 0.02, x + 0.25, y + 0.02, x, y + 0.3 }, sprite.glow)
  end,
  key = function(x, y, sprite)
    draw.line({ x, y - 0.1, x, y + 0.32, x + 0.16, y + 0.32 }, 0.08, sprite.glow)
    draw.line({ x, y + 0.17, x + 0.13, y + 0.17 }, 0.07, sprite.glow)
    draw.disc(x, y - 0.2, 0.17, sprite.glow)
    draw.disc(x, y - 0.2, 0.08, sprite.ink)
  end,
  seal = function(x, y, sprite)
    draw.glow(x, y, 2, sprite.glow, 0.6)
    draw.line({ x, y + 0.4, x, y + 0.85 }, 0.06, sprite.glow, 1, 0.2)
    draw.disc(x, y, 0.52, sprite.ink)
    draw.disc(x, y, 0.46, "#ffe2a0")
    draw.disc(x, y, 0.36, sprite.glow)
    draw.box(x - 0.13, y - 0.13, 0.26, 0.26, sprite.ink)
  end,
  lantern = function(x, y, sprite)
    draw.line({ x, y - 0.2, x, y - 0.42 }, 0.04, sprite.rim)
    draw.polygon({
      x - 0.13,
      y - 0.26,
      x + 0.13,
      y - 0.26,
      x + 0.22,
      y,
      x + 0.13,
      y + 0.26,
      x - 0.13,
      y + 0.26,
      x - 0.22,
      y,
    }, { "#fff4d6", sprite.glow })
    draw.line({ x - 0.14, y - 0.27, x + 0.14, y - 0.27 }, 0.08, sprite.ink)
    draw.line({ x - 0.14, y + 0.27, x + 0.14, y + 0.27 }, 0.08, sprite.ink)
  end,
}

---@type Figure
local token = {
  draw = function(object, puppet)
    local turn = puppet.seconds * 2.5 + object.id
    local y = object.y - math.max(object.height / 2, 0.5) + 0.06 * math.sin(turn)
    draw.glow(object.x, y, 0.9, puppet.sprite.glow, 0.4)
    local shape = SHAPES[puppet.sprite.shape] or SHAPES.gem
    shape(object.x, y, puppet.sprite, turn)
  end,
}

return token
