--- Fights in bouts. After a few attacks, or when it is stung, it breaks away across the level and gets its
--- breath back, so that it has to be run down.
local guard = require("lib.guard")
local states = require("lib.states")
local turns = require("lib.turns")

--- Seconds for which it cannot be hurt as it leaps clear.
local SLIP = 0.5

--- It gives up on a refuge that takes longer than this to reach, in seconds.
local LONGEST_RETREAT = 4

---@param self Actor
---@param prey Actor
---@return string why it has ended
local function bout(self, prey)
  local stung_at = self.health - self.content.flinch
  local _, why = task.first(function()
    self:chase(prey)
    for _ = 1, self.content.attacks do
      turns.attack(self, prey)
    end
    return "its bout is over"
  end, function()
    while self.alive and self.health > stung_at do
      self:wait_for("hit")
    end
    return "it was stung"
  end)
  return why
end

--- The one of the level's posts that is farthest from its prey, among those that it can get to in time.
---@param self Actor
---@param prey Actor
---@return Point?
local function refuge(self, prey)
  local best, farthest = nil, 0.0
  for _, post in ipairs(level.marks("post")) do
    local distance = prey:distance_to(post) * (1 + math.random() / 2)
    if distance > farthest and self:distance_to(post) < self.content.chase.sight then
      if (nav.travel_time(self, self, post) or math.huge) < LONGEST_RETREAT then
        best, farthest = post, distance
      end
    end
  end
  return best
end

---@param self Actor
---@param prey Actor
local function withdraw(self, prey)
  self:shield(SLIP)
  self:shove({ self.x < prey.x and -12 or 12, -14 })
  signal("slip", self)
  wait(SLIP)
  local place = refuge(self, prey)
  if place then
    self:go_to(place, 0.5)
  else
    self:flee(prey, self.content.chase.sight / 2)
  end
  self:wait_for("arrived", LONGEST_RETREAT)
  self:stop()
  self:face(prey)
  wait(self.content.rest)
end

return {
  fields = {
    attacks = { "integer", min = 1, help = "how many it makes in a bout" },
    flinch = { "number", min = 1, help = "the health that it may lose in a bout before it breaks away" },
    rest = { "number", min = 0, unit = "s", help = "how long it stays away" },
    guards = { "flag", default = false, help = "it holds a shield" },
  },

  ---@param self Actor
  run = function(self)
    if self.content.guards then
      guard.hold(self)
    end
    states.run(self, "wait", {
      wait = function()
        local prey = self:wait_to_see()
        return "hunt", "noticed " .. prey.kind, prey
      end,
      hunt = function(_, prey)
        local why = bout(self, prey)
        return prey.alive and "withdraw" or "wait", prey.alive and why or "its prey died", prey
      end,
      withdraw = function(_, prey)
        withdraw(self, prey)
        return "hunt", "it has rested", prey
      end,
    })
  end,
}
