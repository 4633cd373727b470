--- Rounds of a few waypoints, for flyers and walkers alike.
local patrol = {}

--- The feet of a body in a cell: on its floor, or for a flyer in its middle.
---@param self Actor
---@param x number any place in the cell
---@param y number
---@return Vector
function patrol.place_in_cell(self, x, y)
  local flies = self.content.move.gravity == 0
  return { x = math.floor(x) + 0.5, y = math.floor(y) + (flies and 0.5 + math.min(self.height, 1) / 2 or 1) }
end

--- From 2 to 4 waypoints, of which the first is where it is. They follow from the place and `number` alone.
---@param self Actor
---@param number integer
---@param room? {left: number, top: number, right: number, bottom: number}
---@param roam? number without a room, how many tiles from its post it may go; by default 4.5
---@return Vector[]
function patrol.waypoints(self, number, room, roam)
  local places, flies = {}, self.content.move.gravity == 0
  local reach = room and room.right - room.left + room.bottom - room.top or roam or 4.5
  for _, cell in ipairs(self:survey(reach)) do
    local place = patrol.place_in_cell(self, cell.x, cell.y)
    local inside = not room
      or place.x > room.left and place.x < room.right and cell.y >= room.top and cell.y < room.bottom
    if
      inside
      and not cell.solid
      and (
        flies
        or math.abs(place.y - self.y) < 0.5
          and level.linecast({ place.x, place.y - 0.1 }, { place.x, place.y + 0.1 }, { one_way = true })
      )
    then
      places[#places + 1] = place
    end
  end
  local waypoints = { { x = self.x, y = self.y } }
  for count = 2, 2 + (number + #places) % 3 do
    -- Each is as far as it can be from those before it.
    local best, widest = waypoints[1], 0.0
    for _, place in ipairs(places) do
      local gap = math.huge
      for _, other in ipairs(waypoints) do
        gap = math.min(gap, (place.x - other.x) ^ 2 + (place.y - other.y) ^ 2)
      end
      if gap > widest then
        best, widest = place, gap
      end
    end
    waypoints[count] = best
  end
  return waypoints
end

--- Goes from one waypoint to the next for ever. The pause at each follows from `number` and the waypoint's.
---@param self Actor
---@param waypoints Point[]
---@param number integer
---@param least number seconds
---@param most number
function patrol.walk(self, waypoints, number, least, most)
  while true do
    for index, waypoint in ipairs(waypoints) do
      self:go_to(waypoint)
      self:wait_to_arrive()
      wait(least + (most - least) * ((number * 5 + index * 3) % 7) / 6)
    end
  end
end

return patrol
