--- Fills the level. In every 400 columns there are then 100 actors, 100 props, 500 projectiles and 10 ropes.
local width, height = level.size()
local scale = math.floor(width / 400)

local cast = {}

--- The floor of the storey that is `storey` above the lowest, at `column` or the next that has one.
---@param column integer
---@param storey integer
---@return Vector
local function floor(column, storey)
  local y = height - 1 - 4 * storey
  while true do
    column = column % width
    local tile = level.tile({ column + 0.5, y + 0.5 })
    if tile.solid or tile.one_way then
      return { x = column + 0.5, y = y }
    end
    column = column + 1
  end
end

--- Makes `count` things for every 400 columns, from left to right. The function that it returns takes any
--- number for one of them, and spreads numbers that follow each other over the level.
---@generic T
---@param count integer
---@param storey integer the lowest of the two that they are on
---@param make fun(feet: Vector): T
---@return fun(number: integer): T
---@return T[]
local function spread(count, storey, make)
  local all = {}
  for i = 1, count * scale do
    all[#all + 1] = make(floor(math.floor((i - 1) * 400 / count), storey + i % 2))
  end
  return function(number)
    return all[number * 37 % #all + 1]
  end, all
end

--- A point beside `point`.
---@param point {x: number, y: number}
---@param right number
---@param down? number
---@return Vector
function cast.beside(point, right, down)
  return { x = math.min(point.x + right, width - 0.5), y = point.y + (down or 0) }
end

--- The square of 8 tiles round `point`.
---@param point {x: number, y: number}
---@return Area
function cast.round(point)
  return { point.x - 4, point.y - 4, point.x + 4, point.y + 4 }
end

---@param kind string
---@return fun(feet: Vector): Actor
local function spawner(kind)
  return function(feet)
    return world.spawn(kind, feet)
  end
end

cast.walker, cast.walkers = spread(60, 1, spawner("walker"))
cast.rival = spread(20, 1, spawner("rival"))
cast.flyer, cast.flyers = spread(20, 3, spawner("flyer"))
cast.prop, cast.props = spread(80, 5, function(feet)
  return world.add_prop("crate", feet)
end)
cast.joint = spread(10, 7, function(feet)
  return cast.prop(math.floor(feet.x)):join("rope", feet, { length = width })
end)
cast.rope = spread(10, 7, function(feet)
  return world.tie(cast.beside(feet, 0, -2), cast.beside(feet, 2, -2))
end)
cast.projectile = spread(500, 9, function(feet)
  return cast.walker(1):throw("mote", cast.beside(feet, 1, -2), { from = cast.beside(feet, 0, -2) })
end)

--- A place on a floor where nothing stands.
cast.place = spread(50, 7, function(feet)
  return feet
end)

return cast
