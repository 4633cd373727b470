--- Things that happen when the player gets somewhere.
local triggers = {}

--- Calls `touched` whenever the player comes to one of the marks, for as long as the calling task lasts.
---@param marks Mark[]
---@param touched fun(mark: Mark)
local function watch(marks, touched)
  for _, mark in ipairs(marks) do
    task.start(function()
      while true do
        level.wait_to_enter(mark)
        touched(mark)
        level.wait_to_leave(mark)
      end
    end)
  end
end

--- Waits until the player touches a mark of that name or class.
---@param name string
---@return Mark
function triggers.wait_for(name)
  local marks, found = level.marks(name), nil
  if #marks == 0 then
    error(("triggers.wait_for: the level has no mark called '%s'"):format(name), 2)
  end
  task.first(function()
    watch(marks, function(mark)
      found = found or mark
    end)
    wait_until(function()
      return found
    end)
  end)
  return found --[[@as Mark]]
end

--- Makes checkpoints of the marks of that name or class: a player who dies comes back at the last one
--- touched, or else at the start. It signals `checkpoint` at each new one.
---@param name string
---@param delay? number seconds until the player is back; 1.5 when it is left out
---@return Task
function triggers.checkpoints(name, delay)
  local marks, first = level.marks(name), world.player()
  local last = { x = first.x, y = first.y } ---@type Point
  return task.start(function()
    watch(marks, function(mark)
      if mark ~= last then
        last = mark
        signal("checkpoint", mark)
      end
    end)
    while true do
      wait_until(function()
        return not world.player().alive
      end)
      local fallen = world.player()
      wait(delay or 1.5)
      local again = world.spawn(fallen.kind, level.marks("player")[1] or last)
      again:place(last)
      for _, key in ipairs({ "bag", "weapon", "attacker_limit" }) do
        again.data[key] = fallen.data[key]
      end
      world.set_player(again)
    end
  end)
end

return triggers
