--- Emblems of the player's weapons, for the HUD and for those that lie about. Each is about 2 units across.
local place = require("ui.shapes").place

local icons = {}

-- stylua: ignore
icons.KNIFE = {
  1, 0, 0.1, -0.27, -0.15, -0.07, -0.7, -0.07, -0.85, -0.2, -1, 0,
  -0.85, 0.2, -0.7, 0.07, -0.15, 0.07, 0.1, 0.27,
}

---@type table<string, fun(x: number, y: number, size: number, color: Color)>
local EMBLEMS = {
  knife = function(x, y, size, color)
    draw.polygon(place(icons.KNIFE, x, y, size * 1.1, -0.75), color)
  end,
  fan = function(x, y, size, color)
    for blade = -1, 1 do
      local pushed = place(icons.KNIFE, 1.3, 0, 0.9)
      draw.polygon(place(pushed, x - size * 0.75, y + size * 0.75, size * 0.8, -0.78 + blade * 0.5), color)
    end
  end,
  bomb = function(x, y, size, color)
    draw.disc(x - size * 0.12, y + size * 0.2, size * 0.66, color)
    draw.line(place({ 0.2, -0.3, 0.42, -0.6, 0.8, -0.7 }, x, y, size), size * 0.3, color, 1, size * 0.06)
    draw.disc(x + size * 0.85, y - size * 0.75, size * 0.15, "#ffc46b")
  end,
  bow = function(x, y, size, color)
    local stave = { -0.3, -1.05, -0.15, -0.85, 0.2, -0.5, 0.32, 0, 0.2, 0.5, -0.15, 0.85, -0.3, 1.05 }
    draw.line(place(stave, x, y, size, -0.75), size * 0.17, color)
    draw.line(place({ -0.25, -0.95, -0.75, 0, -0.25, 0.95 }, x, y, size, -0.75), size * 0.05, color)
    draw.line(place({ -0.75, 0, 0.8, 0 }, x, y, size, -0.75), size * 0.09, color)
    draw.polygon(place({ 0.7, -0.17, 1.15, 0, 0.7, 0.17 }, x, y, size, -0.75), color)
  end,
}

--- Draws the emblem that `content/sprites/weapons.yaml` gives for a skill.
---@param skill string?
---@param x number
---@param y number
---@param size number
---@param color Color
function icons.weapon(skill, x, y, size, color)
  local look = content.sprites.weapons[skill] or {}
  local emblem = EMBLEMS[look.emblem] or EMBLEMS.knife
  emblem(x, y, size, color)
end

return icons
