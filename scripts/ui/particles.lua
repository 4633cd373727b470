--- Dust, sparks and embers. They are only for show.
local settings = view.require("ui.settings")
local shapes = require("ui.shapes")

local particles = {}

local LIMIT, DRAG = 400, 0.07
local DUST = "#b9d4e8"

---@class Particle
---@field form "puff"|"spark"|"flash"|"blast"
---@field x number
---@field y number
---@field vx? number
---@field vy? number
---@field gravity? number
---@field size number
---@field life number in seconds
---@field color string
---@field age? number

local swarm = draw.swarm(LIMIT, DRAG)

---@type Particle[] the flashes and blasts
local lights = {}

---@param reach number
---@return number
local function either_way(reach)
  return (math.random() * 2 - 1) * reach
end

---@param particle Particle
function particles.add(particle)
  if particle.form == "flash" or particle.form == "blast" then
    particle.age, particle.vx, particle.vy = 0, particle.vx or 0, particle.vy or 0
    lights[math.min(#lights + 1, LIMIT)] = particle
  else
    swarm:add(particle --[[@as Mote]])
  end
end

---@param x number
---@param y number
---@param count integer
---@param drift number sideways, in tiles a second
function particles.dust(x, y, count, drift)
  for _ = 1, count do
    local vx, size = drift + either_way(count > 1 and 4.5 or 0.6), 0.09 + math.random() * 0.09
    particles.add({
      form = "puff",
      x = x,
      y = y - 0.08,
      vx = vx,
      vy = -math.random() * 1.6,
      size = size,
      life = 0.4,
      color = DUST,
    })
  end
end

--- A flash and a burst, thrown along (vx, vy).
---@param x number
---@param y number
---@param count integer
---@param vx number
---@param vy number
---@param color string
function particles.sparks(x, y, count, vx, vy, color)
  particles.add({ form = "flash", x = x, y = y, size = 0.5 + count * 0.1, life = 0.18, color = color })
  for spark = 1, count do
    local angle, speed = either_way(math.pi), 4 + math.random() * count
    local dx, dy, tone =
      vx + math.cos(angle) * speed, vy + math.sin(angle) * speed, spark % 2 == 0 and color or "#fff6dc"
    particles.add({
      form = "spark",
      x = x,
      y = y,
      vx = dx,
      vy = dy,
      gravity = 22,
      size = 0.07,
      life = 0.2 + math.random() * 0.25,
      color = tone,
    })
  end
end

---@param x number
---@param y number
---@param vx number
---@param vy number
---@param color string
function particles.streak(x, y, vx, vy, color)
  particles.add({
    form = "spark",
    x = x,
    y = y,
    vx = vx * 2,
    vy = vy * 2,
    size = 0.06,
    life = 0.16,
    color = color,
  })
end

---@param x number
---@param y number
---@param color string
function particles.ember(x, y, color)
  particles.add({
    form = "spark",
    x = x,
    y = y,
    vx = either_way(1),
    vy = -1,
    gravity = -9,
    size = 0.09,
    life = 0.7,
    color = color,
  })
end

view.on("start", function()
  swarm, lights = draw.swarm(LIMIT, DRAG), {}
end)

view.on("tick", function()
  swarm:tick()
  for i = #lights, 1, -1 do
    local light = lights[i]
    light.age = light.age + 1 / 60
    light.vx, light.vy = light.vx * (1 - DRAG), light.vy * (1 - DRAG) + (light.gravity or 0) / 60
    light.x, light.y = light.x + light.vx / 60, light.y + light.vy / 60
    if light.age >= light.life then
      lights[i] = lights[#lights]
      lights[#lights] = nil
    end
  end
end)

function particles.draw()
  local blend, flashes = scene.blend(), settings.get("flashes")
  for _, light in ipairs(lights) do
    local x, y = light.x + light.vx * (blend - 1) / 60, light.y + light.vy * (blend - 1) / 60
    local left = 1 - light.age / light.life
    if light.form == "blast" then
      local radius = light.size * (1 - left ^ 3)
      draw.glow(x, y, light.size * 1.3, light.color, left * (flashes and 1 or 0.3))
      draw.line(shapes.arc(x, y, radius, radius, 0, 2 * math.pi), 0.35 * left, "#fff0cc", left * 1.5)
    else
      draw.glow(x, y, light.size, light.color, flashes and left * 0.55 or 0)
    end
  end
  swarm:show(blend)
end

return particles
