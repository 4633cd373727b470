--- What the player carries and has used up. It is `data.bag` of the player, and goes along to other levels
--- with whatever plain values a mod adds to it.
local bag = {}

---@return {items: table<string, integer>, used: table<string, table<string, boolean>>}
local function own()
  local data = world.player().data
  data.bag = data.bag or {}
  data.bag.items, data.bag.used = data.bag.items or {}, data.bag.used or {}
  return data.bag
end

--- How many of an item the player has.
---@param item string
---@return integer
function bag.count(item)
  return own().items[item] or 0
end

--- Shows the items as the notice `bag`, in lines such as `3 coin`.
function bag.show()
  local lines = ""
  for item, count in pairs(own().items) do
    local more = ("%s%d %s\n"):format(lines, count, item)
    lines = #more < 96 and more or lines
  end
  world.show("bag", lines ~= "" and lines or nil)
end

--- Gives the player one more of an item.
---@param item string
function bag.add(item)
  own().items[item] = bag.count(item) + 1
  bag.show()
end

--- Waits until the player touches an area while carrying `needs`. A touch without it signals `locked`.
---@param area Mark
---@param needs? string
function bag.wait_to_enter(area, needs)
  level.wait_to_enter(area)
  while needs and bag.count(needs) == 0 do
    signal("locked", area)
    level.wait_to_leave(area)
    level.wait_to_enter(area)
  end
end

--- Notes that a mark has done its work, for when the player comes back to this level.
---@param mark Mark
function bag.use(mark)
  local used = own().used
  used[level.name()] = used[level.name()] or {}
  used[level.name()][tostring(mark.number)] = true
end

--- Whether `bag.use` has been called for it.
---@param mark Mark
---@return boolean
function bag.is_used(mark)
  local used = own().used[level.name()]
  return used and used[tostring(mark.number)] or false
end

--- Has a mark lie there until the player touches it, calls `take`, and signals `pickup`. It then stays away.
---@param mark Mark
---@param needs? string as for `wait_to_enter`
---@param take fun(player: Actor)
function bag.offer(mark, needs, take)
  if world.player() and not bag.is_used(mark) then
    bag.wait_to_enter(mark, needs)
    bag.use(mark)
    take(world.player())
    signal("pickup", mark)
  end
  level.remove(mark)
end

return bag
