--- Doors are marks of the level whose cells are made solid or empty. Routes follow at once.
local doors = {}

---@param name string
---@return Mark[]
local function find(name)
  local marks = level.marks(name)
  if #marks == 0 then
    error(("the level has no mark called '%s'"):format(name), 3)
  end
  return marks
end

--- Clears the cells of every mark of that name or class, and signals `door_opened`.
---@param name string
function doors.open(name)
  for _, mark in ipairs(find(name)) do
    level.fill(mark, {})
    signal("door_opened", mark)
  end
end

--- Waits until no actor is in the way, makes the cells solid, and signals `door_closed`.
---@param name string
function doors.close(name)
  for _, mark in ipairs(find(name)) do
    wait_until(function()
      return #world.actors({ inside = mark }) == 0
    end)
    level.fill(mark, { solid = true })
    signal("door_closed", mark)
  end
end

return doors
