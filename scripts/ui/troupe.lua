--- Keeps a puppet for each actor or projectile near the window, and forgets it when that has left.
local camera = view.require("ui.camera")

---@class Troupe
---@field near fun(): any[] what is near the window now; the list and its tables are used again
---@field puppet_of fun(thing: any): Puppet
---@field find fun(id: integer): Puppet?

--- `list` is `scene.actors` or its kin. `make` gives a puppet for a thing that has none, or one with another
--- `owner`. `move` runs for each thing in each tick.
---@param list fun(left: number, top: number, right: number, bottom: number, into: table): any[]
---@param margin number tiles round the window
---@param make fun(thing: any, former: Puppet?): Puppet
---@param move fun(thing: any, puppet: Puppet, index: integer)
---@return Troupe
return function(list, margin, make, move)
  ---@type table<integer, Puppet>
  local puppets = {}
  local things = {}

  local function near()
    local left, top, right, bottom = camera.bounds(margin)
    return list(left, top, right, bottom, things)
  end

  local function puppet_of(thing)
    local puppet = puppets[thing.id]
    if not puppet or puppet.owner ~= thing.owner then
      puppet = make(thing, puppet)
      puppet.owner, puppets[thing.id] = thing.owner, puppet
    end
    return puppet
  end

  view.on("start", function()
    puppets = {}
  end)

  view.on("tick", function()
    local kept = {}
    for i = 1, #near() do
      local thing = things[i]
      local puppet = puppet_of(thing)
      move(thing, puppet, i)
      kept[thing.id] = puppet
    end
    puppets = kept
  end)

  return {
    near = near,
    puppet_of = puppet_of,
    find = function(id)
      return puppets[id]
    end,
  }
end
