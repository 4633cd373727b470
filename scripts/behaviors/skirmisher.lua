--- Fights in bouts. After a few attacks, or when it is stung, it breaks away across the level and gets its
--- breath back, so that it has to be run down.
local guard = require("lib.guard")
local states = require("lib.states")
local turns = require("lib.turns")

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
    states.wait_for_wounds(self, stung_at)
    return "it was stung"
  end)
  return why
end

--- A post of the level that is far from its prey, among those that it can get to in time.
---@param self Actor
---@param prey Actor
---@return Point?
local function refuge(self, prey)
  local best, farthest = nil, 0.0
  for _, post in ipairs(level.marks("post")) do
    local distance = prey:distance_to(post) * (1 + math.random() / 2)
    if distance > farthest and self:distance_to(post) < self.content.chase.sight then
      if (nav.travel_time(self, self, post) or math.huge) < self.content.retreat_time then
        best, farthest = post, distance
      end
    end
  end
  return best
end

---@param self Actor
---@param prey Actor
local function withdraw(self, prey)
  local numbers = self.content
  self:shield(numbers.leap_time)
  self:shove({ (self.x < prey.x and -1 or 1) * numbers.leap_back, -numbers.leap_up })
  signal("slip", self)
  wait(numbers.leap_time)
  local place = refuge(self, prey)
  if place then
    self:go_to(place, 0.5)
  else
    self:flee(prey, numbers.chase.sight / 2)
  end
  self:wait_for("arrived", numbers.retreat_time)
  self:stop()
  self:face(prey)
  wait(numbers.rest)
end

return {
  fields = {
    attacks = { "integer", min = 1, help = "how many it makes in a bout" },
    flinch = { "number", min = 1, help = "the health that it may lose in a bout before it breaks away" },
    rest = { "number", min = 0, unit = "s", help = "how long it stays away" },
    leap_back = { "number", default = 12, min = 0, max = 200, unit = "tiles/s", help = "as it breaks away" },
    leap_up = { "number", default = 14, min = 0, max = 200, unit = "tiles/s", help = "as it breaks away" },
    leap_time = { "number", default = 0.5, min = 0, unit = "s", help = "in which it cannot be hurt then" },
    retreat_time = {
      "number",
      default = 4,
      min = 0,
      unit = "s",
      help = "the longest that it runs after that",
    },
    guards = { "flag", default = false, help = "it holds a shield" },
  },

  ---@param self Actor
  run = function(self)
    if self.content.guards then
      guard.hold(self)
    end
    states.run(self, "wait", {
      wait = states.watch,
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
