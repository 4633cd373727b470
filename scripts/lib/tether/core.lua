--- Turns buttons into the moves of one core. Its actions are named for it, as in `ember_jump`.
local core = {}

---@class Core
---@field actor Actor
---@field name string
---@field anchored boolean
---@field pulling boolean
---@field running integer the way that it is steered
---@field jump_held boolean
---@field loosed boolean it has jumped off its anchor, and that button is still down
---@field airborne boolean
---@field hopped_at number
---@field beat? "jump"|"land" what it has done in this tick

---@param actor Actor
---@param name string
---@return Core
function core.new(actor, name)
  actor:anchor(false)
  actor:steer({})
  return {
    actor = actor,
    name = name,
    anchored = false,
    pulling = false,
    running = 0,
    jump_held = false,
    loosed = false,
    airborne = false,
    hopped_at = -math.huge,
  }
end

--- It can anchor on the ground, or in a ring, which takes it to its middle.
---@param actor Actor
---@param reach number tiles
---@return boolean
local function take_hold(actor, reach)
  for _, ring in ipairs(actor.grounded and {} or level.marks("ring")) do
    local y = (ring.top + ring.bottom) / 2
    if actor:distance_to({ ring.x, y }) < reach and not level.linecast(actor.centre, { ring.x, y }) then
      actor:place({ ring.x, y + actor.height / 2 })
      return true
    end
  end
  return actor.grounded
end

--- Runs one tick.
---@param self Core
---@param partner Core
---@param tension number
---@param mode Encounter
function core.drive(self, partner, tension, mode)
  local actor, name = self.actor, self.name
  local held = input.down(name .. "_jump") or input.pressed(name .. "_jump")
  local holding = input.down(name .. "_anchor")
  local jump, was_anchored = held and not self.jump_held, self.anchored
  self.jump_held, self.pulling = held, input.down(name .. "_pull")
  self.loosed = holding and (self.loosed or jump and was_anchored)
  self.anchored = holding and not self.loosed and (was_anchored or take_hold(actor, mode.ring_reach))
  self.running = self.anchored and 0 or input.axis(name .. "_left", name .. "_right")
  self.beat = self.airborne and actor.grounded and "land" or jump and actor.grounded and "jump" or nil
  self.airborne = not actor.grounded
  local hangs = partner.anchored
    and tension > mode.hop_tension
    and world.seconds() > self.hopped_at + mode.hop_time
  if jump and self.airborne and actor.vy > -mode.hop_speed and (was_anchored or hangs) then
    self.hopped_at, self.beat = world.seconds(), "jump"
    actor:shove({ actor.vx, -mode.hop_speed })
  end
  actor:anchor(self.anchored)
  actor:steer({ x = self.running, jump = jump, jump_held = held })
  actor:set_state(self.anchored and "anchored" or "free", "button")
  if self.beat then
    signal(name .. "_" .. self.beat, actor)
  end
end

return core
