--- Gives each actor near the window a puppet, chooses its pose, and kicks up dust and sparks round it.
local camera = view.require("ui.camera")
local cues = view.require("ui.cues")
local particles = view.require("ui.particles")
local settings = view.require("ui.settings")
local signs = require("ui.signs")
local sprite_of = require("ui.sprites")
local troupe = require("ui.troupe")

local cast = {}

local MARGIN = 4
local DETAILED = 16 -- in a crowd, those after this many do without dust, scarves and halos

---@type (fun(body: Body): boolean)?
local filter

--- Leaves out the actors for which `shows` is false, with their dust.
---@param shows fun(body: Body): boolean
function cast.show_only(shows)
  filter = shows
end

---@param body Body
---@param puppet Puppet
---@return string
local function choose_pose(body, puppet)
  if not body.alive then
    return "death"
  elseif body.pose then
    return body.pose
  elseif body.motion == "air" then
    return body.vy < 0 and "jump" or "fall"
  elseif body.motion ~= "ground" then
    return body.motion
  elseif math.abs(body.vx) > 0.8 then
    return "run"
  end
  return (body.landed or puppet.pose == "land" and puppet.seconds < 0.12) and "land" or "idle"
end

--- How fast a pose plays, so that feet and hands keep up with the ground.
---@param body Body
---@param pose string
---@return number
local function tempo(body, pose)
  if pose == "run" then
    return 0.45 + math.abs(body.vx) * 0.055
  end
  return pose == "climb" and math.min(math.abs(body.vy) + math.abs(body.vx), 8) / 6 or 1
end

---@param body Body
---@param puppet Puppet
local function stir(body, puppet)
  if body.landed or body.jumped then
    particles.dust(body.x, body.y, 6, 0)
  elseif puppet.pose == "run" and math.random() < math.abs(body.vx) * 0.016 then
    particles.dust(body.x, body.y, 1, -body.vx * 0.15)
  elseif puppet.pose == "wall" and math.random() < 0.3 then
    particles.dust(body.x + body.wall * body.width / 2, body.y, 1, 0)
  elseif puppet.pose == "dash" then
    particles.streak(
      body.x,
      body.y - math.random() * body.height,
      body.vx * 0.4,
      body.vy * 0.4,
      puppet.sprite.glow
    )
  elseif not body.alive and math.random() < 0.7 - body.fade / 2 then
    particles.ember(
      body.x + (math.random() - 0.5) * body.height,
      body.y - math.random() * 0.5,
      puppet.sprite.glow
    )
  end
end

---@param body Body
---@return Puppet
local function make(body)
  return {
    sprite = sprite_of("actor", body.kind),
    pose = "idle",
    seconds = 0,
    facing = body.facing,
    opacity = 1,
    flash = 0,
    scarves = {},
  }
end

---@param body Body
---@param puppet Puppet
---@param index integer
local function move(body, puppet, index)
  puppet.plain = index > DETAILED
  local pose = choose_pose(body, puppet)
  cues.follow(body, pose ~= puppet.pose and pose or nil)
  puppet.seconds = pose == puppet.pose and puppet.seconds + tempo(body, pose) / 60 or 0
  puppet.pose, puppet.flash = pose, puppet.flash > 0 and puppet.flash - 1 or 0
  puppet.facing = pose == "wall" and body.wall ~= 0 and -body.wall or body.facing
  if body.alive and body.unhurtable then
    puppet.opacity = 0.75 + 0.25 * (settings.get("flashes") and math.cos(scene.seconds() * 18) or -0.5)
  else
    puppet.opacity = body.fade > 0.5 and 2 - 2 * body.fade or 1
  end
  if not puppet.plain and (not filter or filter(body)) then
    stir(body, puppet)
  end
  if puppet.sprite.art.tick then
    puppet.sprite.art.tick(body, puppet)
  end
end

local actors = troupe(scene.actors, MARGIN, make, move)

view.on_near("hit", function(event)
  local puppet, player = actors.find(event.id), scene.player()
  if puppet then
    puppet.flash = settings.get("flashes") and 4 or 0
    particles.sparks(event.x, event.y, 14, event.dx * 0.6, event.dy * 0.6, puppet.sprite.glow)
    camera.shake(player and player.id == event.id and 0.9 or 0.5)
  end
end)

--- The puppet of an actor near the window.
---@param id integer
---@return Puppet?
function cast.find(id)
  return actors.find(id)
end

---@param body Body
---@param hostile boolean
local function draw_actor(body, hostile)
  if filter and not filter(body) then
    return
  end
  local puppet = actors.puppet_of(body)
  if puppet.pose == "charge" then
    draw.shine(true)
    signs.charge(body, puppet)
    draw.shine(false)
  end
  puppet.sprite.art.draw(body, puppet)
  local sign = puppet.pose == "slash" and signs.sweep or puppet.pose == "windup" and hostile and signs.warning
  if sign then
    draw.shine(true)
    sign(body, puppet)
  end
  draw.shine(false)
end

local player_table = {}

--- The player comes last, so that nothing hides them.
function cast.draw()
  local player = scene.player(player_table)
  for _, body in ipairs(actors.near()) do
    if not player or body.id ~= player.id then
      draw_actor(body, not player or body.team ~= player.team)
    end
  end
  if player then
    draw_actor(player, false)
  end
end

return cast
