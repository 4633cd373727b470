--- Copies `changes` onto a table, and those inside it onto the tables there. Returns that table.
---@param onto table
---@param changes table
---@return table
local function overlaid(onto, changes)
  for key, value in pairs(changes) do
    onto[key] = type(value) == "table" and overlaid(type(onto[key]) == "table" and onto[key] or {}, value)
      or value
  end
  return onto
end

return overlaid
