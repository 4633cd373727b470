--- Makes a floor of Echo: a room in each plot of a grid, and corridors one tile wide that join them all.
local maze = {}

--- Tiles of rock round the plots, so that the camera can keep the player away from the window's edge.
local MARGIN = 4

---@class Room
---@field left integer
---@field top integer
---@field right integer just past its last cell
---@field bottom integer
---@field column integer of its plot
---@field row integer
---@field doors Room[] those that a corridor leads to
---@field steps integer rooms from the start
---@field before? Room the last one on the shortest way here

---@class Maze
---@field rows string the text level
---@field posts Room[] the rooms for hunters, the best first; the player starts in none of them

--- Whole numbers from a seed. The game's own would make a floor depend on how the last one was played.
---@param seed integer
---@return fun(low: integer, high: integer): integer
local function dice(seed)
  seed = seed % 2147483646 + 1
  return function(low, high)
    seed = seed * 48271 % 2147483647 -- the generator of Park and Miller
    return low + seed % (high - low + 1)
  end
end

---@param roll fun(low: integer, high: integer): integer
---@param plot integer its place in the grid, from 0
---@param size integer
---@return integer first
---@return integer past
local function span(roll, plot, size)
  local length = roll(3, size - 3)
  local first = MARGIN + plot * size + roll(1, size - 1 - length)
  return first, first + length
end

--- Joins all rooms by a random tree, and then some neighbours more, so that there are ways round a hunter.
---@param rooms Room[]
---@param roll fun(low: integer, high: integer): integer
---@param loops number
---@return Room[][]
local function choose_corridors(rooms, roll, loops)
  local possible, chosen, group = {}, {}, {}
  for _, a in ipairs(rooms) do
    for _, b in ipairs(rooms) do
      if b.column >= a.column and b.row >= a.row and b.column + b.row == a.column + a.row + 1 then
        table.insert(possible, roll(1, #possible + 1), { a, b })
      end
    end
  end
  local function leader(room)
    return group[room] and leader(group[room]) or room
  end
  for _, pair in ipairs(possible) do
    local a, b = leader(pair[1]), leader(pair[2])
    if a ~= b or roll(1, 100) <= loops * 100 then
      group[a] = a ~= b and b or nil
      chosen[#chosen + 1] = pair
      table.insert(pair[1].doors, pair[2])
      table.insert(pair[2].doors, pair[1])
    end
  end
  return chosen
end

--- The rooms in order of how far they are from `start`.
---@param start Room
---@return Room[]
local function by_distance(start)
  local order = { start }
  start.steps = 0
  for _, room in ipairs(order) do
    for _, door in ipairs(room.doors) do
      if not door.steps then
        door.steps, door.before, order[#order + 1] = room.steps + 1, room, door
      end
    end
  end
  return order
end

--- Hunters go first on the way to the exit, then beside it, and last next to the start.
---@param order Room[] from `by_distance`
---@param roll fun(low: integer, high: integer): integer
---@return Room[]
local function choose_posts(order, roll)
  local rank, posts = {}, table.move(order, 2, #order, 1, {})
  for _, room in ipairs(posts) do
    rank[room] = roll(100, 199) + (room.steps == 1 and 100 or 0)
  end
  local on_the_way = order[#order].before
  while on_the_way and on_the_way.steps > 1 do
    rank[on_the_way], on_the_way = roll(0, 99), on_the_way.before
  end
  table.sort(posts, function(a, b)
    return rank[a] < rank[b]
  end)
  return posts
end

--- A cell in the middle of a room.
---@param room Room
---@return integer x
---@return integer y
function maze.middle(room)
  return math.floor((room.left + room.right) / 2), math.floor((room.top + room.bottom) / 2)
end

---@param seed integer
---@param across integer plots
---@param down integer
---@param size Vector of a plot, in tiles
---@param loops number
---@return Maze
function maze.make(seed, across, down, size, loops)
  local roll, rooms, cells = dice(seed), {}, {}
  local wide, high = math.floor(size.x), math.floor(size.y)
  for y = 1, down * high + 2 * MARGIN do
    cells[y] = {}
    for x = 1, across * wide + 2 * MARGIN do
      cells[y][x] = "#"
    end
  end
  local function fill(letter, x1, y1, x2, y2)
    for y = y1, y2 or y1, (y2 or y1) < y1 and -1 or 1 do
      for x = x1, x2 or x1, (x2 or x1) < x1 and -1 or 1 do
        cells[y + 1][x + 1] = letter
      end
    end
  end
  for plot = 0, across * down - 1 do
    local room = { column = plot % across, row = math.floor(plot / across), doors = {} }
    room.left, room.right = span(roll, room.column, wide)
    room.top, room.bottom = span(roll, room.row, high)
    fill(".", room.left, room.top, room.right - 1, room.bottom - 1)
    rooms[#rooms + 1] = room
  end
  for _, pair in ipairs(choose_corridors(rooms, roll, loops)) do
    local a, b = pair[1], pair[2]
    local x1, y1 = roll(a.left, a.right - 1), roll(a.top, a.bottom - 1)
    local x2, y2 = roll(b.left, b.right - 1), roll(b.top, b.bottom - 1)
    if a.row == b.row then -- it bends on the border between the plots
      local bend = MARGIN + b.column * wide - 1
      fill(".", x1, y1, bend, y1)
      fill(".", bend, y1, bend, y2)
      fill(".", bend, y2, x2, y2)
    else
      local bend = MARGIN + b.row * high - 1
      fill(".", x1, y1, x1, bend)
      fill(".", x1, bend, x2, bend)
      fill(".", x2, bend, x2, y2)
    end
  end
  local order = by_distance(rooms[roll(0, 1) * (across - 1) + roll(0, 1) * (down - 1) * across + 1])
  fill("P", maze.middle(order[1]))
  fill("X", maze.middle(order[#order]))
  for y, row in ipairs(cells) do
    cells[y] = table.concat(row)
  end
  return { rows = table.concat(cells, "\n") .. "\n", posts = choose_posts(order, roll) }
end

return maze
