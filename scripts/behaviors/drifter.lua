--- A player without gravity, who slips round the corner of a corridor that they have just missed.

--- The nudge across the way, from -1 to 1, that lines the body up with an opening ahead.
---@param self Actor
---@param x integer
---@param y integer
---@return number
local function line_up(self, x, y)
  local centre = self.centre
  local off = 0.5 - (x ~= 0 and centre.y or centre.x) % 1
  local side, reach = off > 0 and -1 or 1, self.width / 2 + 0.2
  local ahead = { centre.x + x * reach, centre.y + y * reach }
  local shoulder = { ahead[1] + y * y * side * self.width / 2, ahead[2] + x * x * side * self.height / 2 }
  return not level.tile(ahead).solid and level.tile(shoulder).solid and -side or 0
end

---@param self Actor
return function(self)
  while true do
    local x, y = input.axis("left", "right"), input.axis("up", "down")
    local nudge = (x == 0) ~= (y == 0) and line_up(self, x, y) or 0
    self:steer({ x = x ~= 0 and x or nudge, y = y ~= 0 and y or nudge })
    wait()
  end
end
