--- Makes the calls of an input. It keeps what they return by type, so later calls get live and dead handles.
local caller = {}
local kept = {}

local function keep(kind, value)
  kept[kind] = kept[kind] or {}
  table.insert(kept[kind], value)
end

local function get(kind, number)
  local list = kept[kind]
  return list and list[number % #list + 1]
end

local function attempt(kind, fn)
  local ok, value = pcall(fn)
  if ok and value ~= nil then
    keep(kind, value)
    keep("any", value)
    if kind:sub(-2) == "[]" and type(value) == "table" and rawget(value, 1) then
      keep(kind:sub(1, -3), rawget(value, 1))
    end
  end
end

--- A table that runs `fn` whenever it is looked into, and then answers with `value`.
local function odd(fn, value)
  local function answer()
    fn()
    return value
  end
  return setmetatable({}, { __index = answer, __len = answer, __tostring = answer })
end

--- Starts a task for each call of one side.
local function start(calls, wanted)
  calls(function(side, tick, kind, fn)
    if side == wanted then
      task.start(function()
        wait(tick / 60)
        attempt(kind, fn)
      end)
    end
  end, get, odd)
end

function caller.in_game(calls)
  local dead = world.spawn("walker", { 2, 2 })
  dead:kill()
  for _, actor in ipairs(world.actors()) do
    keep("Actor", actor)
  end
  keep("Actor", dead)
  keep("Projectile", world.player():throw("star", { 9, 1 }))
  keep("Projectile", world.player():hold("star"))
  local one, other = table.unpack(world.props())
  if other then -- a scenario's level may have none
    keep("Prop", one)
    keep("Prop", other)
    keep("Joint", one:join("rope", other))
  end
  keep("Rope", world.tie(world.player(), { 2, 1 }))
  keep("Task", task.start(wait, 0.1))
  keep("Mark", level.marks()[1])
  keep("Skill", "toss")
  start(calls, "game")
  wait(1)
end

--- The calls of a file of tests are made at its top, or in a scenario beside the game's.
function caller.in_test(calls, test)
  test.scenario("calls", "yard", function()
    start(calls, "scenario")
    wait(0.3)
  end)
  calls(function(side, _, kind, fn)
    if side == "file" then
      attempt(kind, fn)
    end
  end, get, odd)
end

function caller.in_view(calls)
  local due = { tick = {}, layer = {} }
  keep("Voice", sound.play("beep"))
  keep(
    "Picture",
    draw.picture(0, 0, 9, 9, function()
      draw.disc(4, 4, 3, "#ffffff")
    end)
  )
  calls(function(side, tick, kind, fn)
    if due[side] then
      table.insert(due[side], { tick = tick, kind = kind, fn = fn })
    end
  end, get, odd)
  local function run(list)
    for _, call in ipairs(list) do
      if not call.done and call.tick / 60 <= scene.seconds() then
        call.done = true
        attempt(call.kind, call.fn)
      end
    end
  end
  view.on("tick", function()
    run(due.tick)
  end)
  view.layer("calls", 1, function()
    run(due.layer)
  end)
end

return caller
