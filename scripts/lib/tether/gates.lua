--- Gates, each held shut by a knot. Knots and gates are paired in order from left to right.
local gates = {}

---@class Gate
---@field knot Mark
---@field middle Point of the knot
---@field bars Mark[]

---@param name string
---@return Mark[]
local function from_left(name)
  local marks = level.marks(name)
  table.sort(marks, function(a, b)
    return a.x < b.x
  end)
  return marks
end

--- Those of the level. The bars of one column are one gate.
---@return Gate[]
function gates.find()
  local found, knots = {}, from_left("knot")
  for _, bar in ipairs(from_left("gate")) do
    if #found == 0 or found[#found].bars[1].x ~= bar.x then
      local knot = knots[#found + 1] or error(("the gate at x = %d has no knot"):format(math.floor(bar.left)))
      found[#found + 1] = { knot = knot, middle = { knot.x, (knot.top + knot.bottom) / 2 }, bars = {} }
    end
    table.insert(found[#found].bars, bar)
  end
  return found
end

--- Opens the first whose knot the rope touches, and takes it off the list.
---@param list Gate[]
---@param rope Rope
---@param reach number tiles
---@return boolean cut
function gates.cut(list, rope, reach)
  for i, gate in ipairs(list) do
    if rope:distance_to(gate.middle) < reach then
      signal("cut", gate.middle)
      level.remove(gate.knot)
      for _, bar in ipairs(gate.bars) do
        level.fill(bar, {})
        level.remove(bar)
        signal("shatter", bar)
      end
      table.remove(list, i)
      return true
    end
  end
  return false
end

return gates
