--- The cases of the modules `level` and `nav`.
local cases = require("calls.cases")
local cast = require("calls.cast")

local plain, with = cases.plain, cases.with
local coins = level.marks("coin")

--- The cell of air over a place.
---@param number integer
---@return Area
local function air(number)
  local place = cast.place(number)
  return { x = place.x, y = place.y - 1.5, place.x - 0.5, place.y - 2, place.x + 0.5, place.y - 1 }
end

---@param number integer
---@return Area
local function new_block(number)
  level.fill(air(number), { solid = true, breakable = true })
  return air(number)
end

---@param _ any
---@param area Area
local function clear(_, area)
  level.fill(area, {})
end

--- Calls `fn(body, place, seconds)` at places all over the level.
---@param fn function
---@param body string
---@param seconds? number
---@return Case
local function about(fn, body, seconds)
  return {
    of = cast.place,
    calls = 5,
    call = function(place)
      return fn(body, place, seconds)
    end,
  }
end

---@type table<string, Case>
local all = {
  ["level.size"] = plain(level.size),
  ["level.tile"] = { of = cast.place, call = level.tile },
  ["level.set_tile"] = {
    of = air,
    call = function(area)
      level.set_tile({ area.x, area.y }, { solid = true })
    end,
    calls = 4,
    undo = clear,
  },
  ["level.fill"] = {
    of = air,
    call = function(area)
      level.fill(area, { solid = true })
    end,
    calls = 4,
    undo = clear,
  },
  ["level.break_blocks"] = { of = new_block, call = level.break_blocks, calls = 4 },
  ["level.linecast"] = {
    of = cast.prop,
    call = function(prop)
      return level.linecast(cast.beside(prop, -5), cast.beside(prop, 5))
    end,
  },
  ["level.marks"] = with(plain(level.marks), { calls = 1, grows_with = "the marks that it lists" }),
  ["level.marks, by name"] = plain(level.marks, "exit"),
  ["level.remove"] = plain(level.remove, coins[#coins]),
  ["level.wait_to_enter"] = cases.waiting(plain(level.wait_to_enter, coins[#coins])),
  ["level.wait_to_leave"] = cases.waiting(plain(level.wait_to_leave, world.player())),
  ["level.run_encounter"] = plain(level.run_encounter, level.marks("encounter")[1]),
  ["level.name"] = plain(level.name),
  ["level.properties"] = plain(level.properties),
  ["level.platforms"] = with(plain(level.platforms), { grows_with = "the platforms that it lists" }),
}

for suffix, body in pairs({ [""] = "walker", [", of a flyer"] = "flyer" }) do
  all["level.set_tile, then a route" .. suffix] = {
    of = air,
    call = function(area)
      level.set_tile({ area.x, area.y }, { solid = true })
      nav.travel_time(body, cast.beside(area, -1, 0.5), cast.beside(area, 1, 0.5))
    end,
    calls = 2,
    undo = clear,
  }
  all["nav.travel_time" .. suffix] = {
    of = function(number)
      return { cast.place(number), nav.nearest_place(body, cast.beside(cast.place(number), 12, -4)) }
    end,
    call = function(trip)
      return nav.travel_time(body, trip[1], trip[2])
    end,
    calls = 5,
  }
  all["nav.nearest_place" .. suffix] = about(nav.nearest_place, body)
  all["nav.place_away" .. suffix] = about(nav.place_away, body, 2)
  all["nav.home" .. suffix] = about(nav.home, body)
end

return all
