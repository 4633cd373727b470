--- Things that happen when the player gets somewhere.
local triggers = {}

---@param actor Actor
---@param area Area
---@return boolean
local function touches(actor, area)
  local half = actor.width / 2
  return actor.alive
    and actor.x + half >= area.left
    and actor.x - half <= area.right
    and actor.y >= area.top
    and actor.y - actor.height <= area.bottom
end

---@param marks Mark[]
---@return Mark?
local function touched(marks)
  local player = world.player()
  for _, mark in ipairs(marks) do
    if touches(player, mark) then
      return mark
    end
  end
end

--- Waits until the player touches a mark of that name or class.
---@param name string
---@return Mark
function triggers.wait_for(name)
  local marks = level.marks(name)
  if #marks == 0 then
    error(("triggers.wait_for: the level has no mark called '%s'"):format(name), 2)
  end
  return wait_until(function()
    return touched(marks)
  end)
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
    while true do
      local mark, player = touched(marks), world.player()
      if mark and mark ~= last then
        last = mark
        signal("checkpoint", mark)
      elseif not player.alive then
        wait(delay or 1.5)
        local again = world.spawn(player.kind, level.marks("player")[1] or last)
        again:place(last)
        again.data.bag, again.data.attacker_limit = player.data.bag, player.data.attacker_limit
        world.set_player(again)
      end
      wait()
    end
  end)
end

return triggers
