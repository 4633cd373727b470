--- Where a skill's target is, whether that is an actor or a point.
local aim = {}

--- From an actor's centre to a point, or to the centre of another actor.
---@param self Actor
---@param target Actor|Point
---@return number dx
---@return number dy
function aim.way(self, target)
  local from, to = self.centre, target.centre or target
  return (to.x or to[1]) - from.x, (to.y or to[2]) - from.y
end

return aim
