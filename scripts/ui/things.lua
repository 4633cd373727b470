--- Draws objects, props and projectiles, and remembers where each projectile has been, for its trail.
local camera = view.require("ui.camera")
local particles = view.require("ui.particles")
local shapes = require("ui.shapes")
local sprite_of = require("ui.sprites")

local things = {}

local MARGIN, TRAIL_TICKS = 3, 7
local DETAILED = 40 -- projectiles with a trail and a halo, the newest first

---@type table<integer, Puppet>
local puppets = {}

--- A projectile glows in its owner's colour. One that has changed hands is also drawn in a ring.
---@param shot Shot
---@return Puppet
local function puppet_of(shot)
  local former = puppets[shot.id]
  if not former or former.owner ~= shot.owner then
    local sprite, owner = sprite_of("projectile", shot.kind), scene.actor(shot.owner)
    local glow = sprite.glow == "owner" and (owner and sprite_of("actor", owner.kind).glow or sprite.steel)
      or sprite.glow
    puppets[shot.id] = {
      sprite = sprite,
      glow = glow,
      seconds = 0,
      opacity = 1,
      angle = 0,
      past = {},
      owner = shot.owner,
      turned = former ~= nil,
    }
  end
  return puppets[shot.id]
end

view.on("start", function()
  puppets = {}
end)

view.on("tick", function()
  local near = {}
  for _, shot in ipairs(scene.projectiles(camera.bounds(MARGIN))) do
    local puppet = puppet_of(shot)
    local past = puppet.past
    puppet.seconds = puppet.seconds + 1 / 60
    if shot.state == "flying" then
      table.move(past, 1, math.min(#past, 2 * TRAIL_TICKS - 2), 3)
      past[1], past[2], puppet.angle = shot.x, shot.y, math.atan(shot.vy, shot.vx)
    elseif shot.state == "spent" then
      puppet.opacity = math.min(shot.seconds_left * 2, 0.8)
    end
    near[shot.id] = puppet
  end
  puppets = near
end)

view.on("impact", function(event)
  local left, top, right, bottom = camera.bounds(MARGIN)
  if event.x > left and event.x < right and event.y > top and event.y < bottom then
    particles.sparks(event.x, event.y, 5, event.dx * 4, event.dy * 4, "#ffc46b")
  end
end)

---@param shot Shot
---@param puppet Puppet
local function draw_trail(shot, puppet)
  local trail = table.move(puppet.past, 3, #puppet.past, 3, { shot.x, shot.y })
  local width = math.max(shot.width, 0.3)
  draw.line(trail, width * 0.8, puppet.glow, 0.3, 0)
  draw.shine(true)
  draw.line(trail, width * 0.25, puppet.glow, 0.9, 0)
  draw.shine(false)
end

function things.draw_projectiles()
  local shots = scene.projectiles(camera.bounds(MARGIN))
  for i, shot in ipairs(shots) do
    local puppet, detailed = puppet_of(shot), #shots - i < DETAILED
    if detailed and shot.state == "flying" then
      draw_trail(shot, puppet)
    end
    if detailed and shot.state ~= "spent" then
      local arrival = shot.state == "held" and math.max(1 - puppet.seconds * 6, 0) or 0
      draw.glow(shot.x, shot.y, (shot.width + 0.4) * (1 + arrival), puppet.glow, 0.85)
    end
    if puppet.turned and shot.state == "flying" then
      local radius = shot.width / 2 + 0.25
      draw.line(shapes.arc(shot.x, shot.y, radius, radius, 0, 2 * math.pi), 0.05, "#ffffff")
    end
    puppet.sprite.art.draw(shot, puppet)
  end
end

function things.draw_props()
  for _, prop in ipairs(scene.props(camera.bounds(1))) do
    local sprite = sprite_of("prop", prop.kind)
    sprite.art.draw(prop, { sprite = sprite, seconds = 0, opacity = 1 })
  end
end

function things.draw_objects()
  for _, object in ipairs(scene.bare_objects()) do
    local sprite = sprite_of("object", object.kind)
    sprite.art.draw(object, { sprite = sprite, seconds = scene.seconds(), opacity = 1 })
  end
end

return things
