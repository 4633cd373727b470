--- Draws objects, props and projectiles, and remembers where each projectile has been, for its trail.
local camera = view.require("ui.camera")
local particles = view.require("ui.particles")
local shapes = require("ui.shapes")
local sprite_of = require("ui.sprites")
local troupe = require("ui.troupe")

local things = {}

local MARGIN, TRAIL_TICKS = 3, 7
local DETAILED = 40 -- projectiles with a trail and a halo, the newest first

--- A projectile glows in its owner's colour. One that has changed hands is also drawn in a ring.
---@param shot Shot
---@param former Puppet?
---@return Puppet
local function make(shot, former)
  local sprite, owner = sprite_of("projectile", shot.kind), scene.actor(shot.owner)
  local glow = sprite.glow == "owner" and (owner and sprite_of("actor", owner.kind).glow or sprite.steel)
    or sprite.glow
  return {
    sprite = sprite,
    glow = glow,
    seconds = 0,
    opacity = 1,
    angle = 0,
    past = {},
    turned = former ~= nil,
  }
end

---@param shot Shot
---@param puppet Puppet
local function move(shot, puppet)
  puppet.seconds = puppet.seconds + 1 / 60
  if shot.state == "flying" then
    local past = puppet.past
    table.move(past, 1, math.min(#past, 2 * TRAIL_TICKS - 2), 3)
    past[1], past[2], puppet.angle = shot.x, shot.y, math.atan(shot.vy, shot.vx)
  elseif shot.state == "spent" then
    puppet.opacity = shot.seconds_left < 0.4 and shot.seconds_left * 2 or 0.8
  end
end

local projectiles = troupe(scene.projectiles, MARGIN, make, move)

view.on_near("impact", function(event)
  if camera.shows(event, MARGIN) then
    particles.sparks(event.x, event.y, 5, event.dx * 4, event.dy * 4, "#ffc46b")
  end
end)

---@param shot Shot
---@param puppet Puppet
local function draw_trail(shot, puppet)
  local trail, width = puppet.past[1] and puppet.past or {}, math.max(shot.width, 0.3)
  local x, y = trail[1], trail[2]
  trail[1], trail[2] = shot.x, shot.y
  draw.line(trail, width * 0.8, puppet.glow, 0.3, 0)
  draw.shine(true)
  draw.line(trail, width * 0.25, puppet.glow, 0.9, 0)
  draw.shine(false)
  trail[1], trail[2] = x, y
end

function things.draw_projectiles()
  local shots = projectiles.near()
  for i = 1, #shots do
    local shot = shots[i]
    local puppet, detailed = projectiles.puppet_of(shot), #shots - i < DETAILED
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

---@param shelf "prop"|"object"
---@param list Thing[]
---@param seconds number
---@param shows? fun(thing: Thing): boolean
local function draw_still(shelf, list, seconds, shows)
  for i = 1, #list do
    if not shows or shows(list[i]) then
      local sprite = sprite_of(shelf, list[i].kind)
      sprite.art.draw(list[i], { sprite = sprite, seconds = seconds, opacity = 1 })
    end
  end
end

local props = {}

---@param shows? fun(thing: Thing): boolean
function things.draw_props(shows)
  local left, top, right, bottom = camera.bounds(1)
  draw_still("prop", scene.props(left, top, right, bottom, props), 0, shows)
end

---@param shows? fun(thing: Thing): boolean
function things.draw_objects(shows)
  draw_still("object", scene.bare_objects(), scene.seconds(), shows)
end

return things
