--- Watches from where it was placed, fights whoever comes near, and goes back when they have gone. One that
--- an encounter has released hunts anywhere.
local guard = require("lib.guard")
local states = require("lib.states")
local turns = require("lib.turns")

--- Seconds between looks at whether its prey has got away.
local GLANCE = 0.5

---@param self Actor
---@param prey Actor
local function fight(self, prey)
  if self.content.guards then
    guard.hold(self)
  end
  if self.data.released or self.content.roam > 0 then
    self:chase(prey)
  end
  while prey.alive do
    turns.attack(self, prey)
  end
end

---@param self Actor
---@param prey Actor
---@param post Vector
local function wait_to_lose(self, prey, post)
  local roam = self.content.roam
  wait_until(function()
    local strayed = roam > 0 and self:distance_to(post) > roam and not self:sees(prey)
    return not self.data.released
      and not self.skill
      and (strayed or self:distance_to(prey) > self.content.loses_at * self.content.chase.sight)
  end, GLANCE)
end

return {
  fields = {
    roam = {
      "number",
      default = 10,
      min = 0,
      help = "tiles that it follows a foe out of sight; with 0 it stays put",
    },
    loses_at = {
      "number",
      default = 1.5,
      min = 0,
      help = "times its sight: the distance at which it lets a foe go",
    },
    guards = { "flag", default = false, help = "once it has seen a foe, it holds a shield" },
  },

  ---@param self Actor
  run = function(self)
    local post = { x = self.x, y = self.y }
    self:face(world.player() or self)
    states.run(self, "wait", {
      wait = states.watch,
      hunt = function(_, prey)
        task.first(function()
          fight(self, prey)
        end, function()
          wait_to_lose(self, prey, post)
        end)
        self:go_to(post, 0.5)
        wait(GLANCE)
        return "wait", prey.alive and "its prey got away" or "its prey died"
      end,
    })
  end,
}
