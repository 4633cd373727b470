--- Gives each actor near the window a puppet, chooses its pose, and kicks up dust and sparks round it.
local camera = view.require("ui.camera")
local cues = view.require("ui.cues")
local particles = view.require("ui.particles")
local settings = view.require("ui.settings")
local signs = require("ui.signs")
local sprite_of = require("ui.sprites")

local cast = {}

local MARGIN = 4
local DETAILED = 16 -- in a crowd, those after this many do without dust, scarves and halos

---@type table<integer, Puppet>
local puppets = {}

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
local function puppet_of(body)
  puppets[body.id] = puppets[body.id]
    or {
      sprite = sprite_of("actor", body.kind),
      pose = "idle",
      seconds = 0,
      facing = body.facing,
      opacity = 1,
      flash = 0,
      scarves = {},
    }
  return puppets[body.id]
end

view.on("start", function()
  puppets = {}
end)

view.on("tick", function()
  local near = {}
  for i, body in ipairs(scene.actors(camera.bounds(MARGIN))) do
    local puppet = puppet_of(body)
    puppet.plain = i > DETAILED
    local pose = choose_pose(body, puppet)
    cues.follow(body, pose ~= puppet.pose and pose or nil)
    puppet.seconds = pose == puppet.pose and puppet.seconds + tempo(body, pose) / 60 or 0
    puppet.pose, puppet.flash = pose, math.max(puppet.flash - 1, 0)
    puppet.facing = pose == "wall" and body.wall ~= 0 and -body.wall or body.facing
    local pulse = settings.get("flashes") and math.cos(scene.seconds() * 18) or -0.5
    local flicker = body.alive and body.unhurtable and 0.75 + 0.25 * pulse or 1
    puppet.opacity = math.min(2 - 2 * body.fade, flicker)
    if not puppet.plain and (not filter or filter(body)) then
      stir(body, puppet)
    end
    if puppet.sprite.art.tick then
      puppet.sprite.art.tick(body, puppet)
    end
    near[body.id] = puppet
  end
  puppets = near
end)

view.on("hit", function(event)
  local puppet, player = puppets[event.id], scene.player()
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
  return puppets[id]
end

---@param body Body
---@param hostile boolean
local function draw_actor(body, hostile)
  if filter and not filter(body) then
    return
  end
  local puppet = puppet_of(body)
  if puppet.pose == "charge" then
    draw.shine(true)
    signs.charge(body, puppet)
  end
  draw.shine(false)
  puppet.sprite.art.draw(body, puppet)
  draw.shine(true)
  if puppet.pose == "slash" then
    signs.sweep(body, puppet)
  elseif puppet.pose == "windup" and hostile then
    signs.warning(body, puppet)
  end
end

--- The player comes last, so that nothing hides them.
function cast.draw()
  local player = scene.player()
  for _, body in ipairs(scene.actors(camera.bounds(MARGIN))) do
    if not player or body.id ~= player.id then
      draw_actor(body, not player or body.team ~= player.team)
    end
  end
  if player then
    draw_actor(player, false)
  end
end

return cast
