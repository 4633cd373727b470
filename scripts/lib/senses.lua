--- What enemies do about a noise. See [Senses](senses.md).
local senses = {}

local SEARCH_TIME = 2.5

--- Where an actor's feet go so that it is as near as it can be to a point, such as that of a noise.
---@param self Actor
---@param point Vector
---@return Point
function senses.place_at(self, point)
  local feet = { x = point.x, y = point.y + self.height / 2 }
  local flies = self.content.move.gravity == 0
  local floor = not flies and level.linecast(point, { point.x, point.y + 20 }, { one_way = true })
  return not flies and nav.nearest_place(self, floor or feet) or feet
end

--- Goes to a place, or as near as it can get, and waits there in the state `search`.
---@param self Actor
---@param place Point
---@param seconds? number 2.5 when it is left out
function senses.search(self, place, seconds)
  self:go_to(place)
  local arrived = self:wait_to_arrive()
  while not arrived do
    local x, y = self.x, self.y
    wait(0.5)
    arrived = math.abs(self.x - x) + math.abs(self.y - y) < 0.05
  end
  self:set_state("search", "nobody was there")
  wait(seconds or SEARCH_TIME)
end

--- As `wait_to_see`, but meanwhile it goes to look at whatever it hears, and then comes back.
---@param self Actor
---@param search_time? number as for `search`
---@return Actor
function senses.keep_watch(self, search_time)
  local post, errand
  local ears = self:on("heard", function(noise)
    if errand then
      errand:cancel()
    end
    post, errand = post or { self.x, self.y }, task.current()
    self:set_state("alert", "heard a " .. noise.name)
    senses.search(self, senses.place_at(self, { x = noise.x, y = noise.y }), search_time)
    self:set_state("wait", "it found nothing")
    self:go_to(post)
  end)
  local seen = self:wait_to_see()
  if ears then
    ears:cancel()
  end
  return seen
end

return senses
