--- A four-bladed throwing star, which spins until it comes to rest.
local place = require("ui.shapes").place

local STAR = {}
for blade = 0, 3 do
  table.move(place({ 0.2, -0.3, 1, -0.12, 0.46, 0.1 }, 0, 0, 1, blade * math.pi / 2), 1, 6, #STAR + 1, STAR)
end

local TURNS = 6 -- pictures for a quarter of a turn, after which it looks the same

---@param sprite Sprite
---@param size number
---@param angle number
---@param spent boolean
local function paint(sprite, size, angle, spent)
  if spent then
    return draw.polygon(place(STAR, 0, 0, size * 0.8, angle), sprite.dull)
  end
  draw.polygon(place(STAR, 0, 0, size * 1.25, angle), sprite.ink, 0.7)
  draw.polygon(place(STAR, 0, 0, size, angle), sprite.steel)
  draw.disc(0, 0, size * 0.17, sprite.ink)
end

---@type table<string, Picture[]> by kind, and then by turn; those of a spent one come second
local pictures = {}

---@type Figure
local star = {
  draw = function(shot, puppet)
    local spent, size = shot.state == "spent", math.max(shot.width * 0.62, 0.24)
    local still = spent and shot.vx == 0 and shot.vy == 0
    local angle = shot.id + (still and 0 or scene.seconds() * (shot.state == "held" and 12 or 26))
    local turn = math.floor(angle / (math.pi / 2) * TURNS) % TURNS
    pictures[shot.kind] = pictures[shot.kind] or {}
    local own, index = pictures[shot.kind], turn + (spent and TURNS or 0) + 1
    own[index] = own[index]
      or draw.picture(-size * 1.4, -size * 1.4, size * 2.8, size * 2.8, function()
        paint(puppet.sprite, size, turn / TURNS * math.pi / 2, spent)
      end)
    draw.show(own[index], shot.x, shot.y, puppet.opacity)
  end,
}

return star
