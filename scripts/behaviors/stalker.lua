--- Patrols, runs to whatever it hears, and catches whom it touches. With a `glare_time` it minds light too.
--- Whoever spawns it may put its `number`, `room` and `floor` in its `data`.
local patrol = require("lib.patrol")
local senses = require("lib.senses")

local TICK = 1 / 60
local CAUSES_KEPT = 4

---@class Stalker
---@field actor Actor
---@field rounds fun() its patrol
---@field job Task? what it is doing
---@field goal Point where it was last sent
---@field causes string[] since it last patrolled: a key of the text's `dark.causes`, a time and a number

---@param stalker Stalker
---@param cause string
---@param number? number
local function note(stalker, cause, number)
  local causes = stalker.causes
  if #causes > 0 and cause == "near" and causes[#causes]:find("^near") then
    return
  end
  causes[#causes + 1] = ("%s %.2f %.1f"):format(cause, world.seconds(), number or 0)
  if #causes > CAUSES_KEPT then
    table.remove(causes, 1)
  end
end

--- Sends it to a place, in place of whatever it was doing.
---@param stalker Stalker
---@param place Point
---@param cause string
local function alert(stalker, place, cause)
  local self, numbers = stalker.actor, stalker.actor.content
  local speed = numbers.alert_speed + numbers.alert_speed_step * ((self.data.floor or 1) - 1)
  stalker.goal = place
  if self.state == "alert" then
    self:go_to(place)
    return
  end
  self:set_state("alert", cause)
  signal("alarm", self)
  if stalker.job then
    stalker.job:cancel()
  end
  stalker.job = self:start(function()
    task.first(function()
      self:set_move({ run_speed = math.min(speed, numbers.most_alert_speed) })
      senses.search(self, stalker.goal, numbers.search_time)
    end)
    stalker.causes = {}
    self:set_state("patrol", "it found nothing")
    stalker.rounds()
  end)
end

--- Time in the light adds up, and wears off at the same rate.
---@param stalker Stalker
local function mind_light(stalker)
  local self, limit = stalker.actor, stalker.actor.content.glare_time
  while true do
    self:wait_for("lit")
    local glare, roused = 0.0, false
    repeat
      local bearer = self:lit_by()
      glare = glare + (bearer and TICK or -TICK)
      if bearer and glare > limit + TICK / 2 then
        if not roused or self.state ~= "alert" then
          note(stalker, "glare")
        end
        alert(stalker, { x = bearer.x, y = bearer.y }, "saw the torch")
        roused = true
      end
      wait()
    until glare < TICK / 2 and not self:lit_by()
  end
end

---@param stalker Stalker
---@param prey Actor
local function catch(stalker, prey)
  note(stalker, "caught")
  for i = 1, CAUSES_KEPT do
    world.show("cause" .. i, stalker.causes[i])
  end
  signal("caught", stalker.actor)
  prey:kill("caught")
end

---@param stalker Stalker
local function mind_prey(stalker)
  local self, numbers = stalker.actor, stalker.actor.content
  while true do
    local prey = self:wait_to_meet("player", numbers.notice_within)
    local tile = patrol.place_in_cell(self, prey.x, prey.centre.y)
    -- The middle of a tile can be out of reach of its corner.
    local there = math.abs(tile.x - self.x) + math.abs(tile.y - self.y) < 0.5
    note(stalker, "near", numbers.notice_within)
    alert(stalker, there and { x = prey.x, y = prey.y } or tile, "the player came near")
    if self:distance_to(prey) < numbers.catch_within and not self.stunned then
      catch(stalker, prey)
    end
    wait()
  end
end

return {
  fields = {
    alert_speed = { "number", min = 0, max = 200, help = "tiles a second when it is alert, on floor 1" },
    alert_speed_step = { "number", default = 0, min = 0, max = 200, help = "more on each further floor" },
    most_alert_speed = { "number", default = 200, min = 0, max = 200, help = "on any floor" },
    roam = {
      "number",
      default = 4.5,
      min = 0,
      max = 100,
      unit = "tiles",
      help = "that it patrols from its post, if it has no room",
    },
    least_pause = { "number", min = 0, max = 3600, help = "seconds at a waypoint" },
    most_pause = { "number", min = 0, max = 3600, help = "seconds at a waypoint" },
    search_time = { "number", min = 0, max = 3600, help = "seconds that it waits where a noise was" },
    notice_within = { "number", min = 0, max = 100, help = "tiles within which it needs no noise or light" },
    catch_within = { "number", min = 0, max = 100, help = "tiles; at most `notice_within`" },
    glare_time = { "number", default = false, min = 0, max = 3600, help = "seconds of light that alert it" },
  },

  ---@param self Actor
  run = function(self)
    local numbers, number = self.content, self.data.number or self.id
    local waypoints = patrol.waypoints(self, number, self.data.room, numbers.roam)
    local function rounds()
      patrol.walk(self, waypoints, number, numbers.least_pause, numbers.most_pause)
    end
    local stalker = { actor = self, rounds = rounds, job = self:start(rounds), goal = self, causes = {} }
    self:set_state("patrol", "spawned")
    self:on("heard", function(noise)
      note(stalker, noise.name == "ping" and "ping" or "noise", noise.distance)
      alert(stalker, senses.place_at(self, { x = noise.x, y = noise.y }), "heard a " .. noise.name)
    end)
    self:on("hit", function(hit)
      if hit.by then
        note(stalker, "hit")
        alert(stalker, { x = hit.by.x, y = hit.by.y }, "was hit")
      end
    end)
    if numbers.glare_time then
      task.start(mind_light, stalker)
    end
    mind_prey(stalker)
  end,
}
