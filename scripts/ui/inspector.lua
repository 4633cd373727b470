--- Click an actor to see its state, its tasks and what has lately happened to it.
local camera = view.require("ui.camera")
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local widgets = require("ui.widgets")

local colors, text = content.view.hud, language.text.inspector

local EVENTS_KEPT, TASKS_SHOWN, REACH = 7, 10, 0.6

---@type table<integer, {seconds: number, what: string, event: ViewEvent}[]>
local histories = {}

---@return integer
local function inspected()
  return math.tointeger(tonumber(view.kept("inspected"))) or 0
end

view.on("start", function(why)
  histories = {}
  view.keep("inspected", why == "reload" and view.kept("inspected") or nil)
end)

---@param what string
---@param event ViewEvent
local function remember(what, event)
  local history = histories[event.id] or {}
  history[#history + 1] = { seconds = scene.seconds(), what = what, event = event }
  if #history > EVENTS_KEPT then
    table.remove(history, 1)
  end
  histories[event.id] = history
end

--- Has `on` listen for the events of the inspected actor, or for those of all others.
---@param on fun(event: string, listener: fun(event: ViewEvent))
---@param of_inspected boolean
local function listen(on, of_inspected)
  for _, what in ipairs({ "state", "skill", "interrupt", "hit", "arrived", "no_way", "death" }) do
    on(what, function(event)
      if (event.id == inspected()) == of_inspected then
        remember(what, event)
      end
    end)
  end
end

listen(view.on_near, false)

view.on("death", function(event)
  histories[event.id] = event.id == inspected() and histories[event.id] or nil
end)

local hears_all = false

--- The inspected actor is followed however far it goes.
local function hear_all()
  if not hears_all and inspected() ~= 0 then
    hears_all = true
    listen(view.on, true)
  end
end

hear_all()

view.on("click", function()
  if menu.current() or not (view.kept("overlay") or view.paused() or view.replay()) then
    return view.keep("inspected")
  end
  local x, y = camera.pointer()
  local nearest, least = nil, math.huge
  for _, body in ipairs(scene.actors(x - REACH, y - REACH, x + REACH, y + REACH)) do
    local distance = math.abs(body.x - x) + math.abs(body.y - body.height / 2 - y)
    if distance < least then
      nearest, least = tostring(body.id), distance
    end
  end
  view.keep("inspected", nearest)
  hear_all()
end)

---@param body Body
---@return PanelRow[]
local function describe(body)
  local reasons = assert(scene.reasons(body.id))
  local rows = {
    { text.health, ("%g / %g"):format(body.health, body.max_health) },
    { text.place, ("%.2f, %.2f"):format(body.x, body.y) },
    { text.velocity, ("%.1f, %.1f  %s"):format(body.vx, body.vy, body.motion) },
    { text.state, body.state or "-" },
    { text.order, reasons.order or "-" },
    { text.tasks, heading = true },
  }
  local tasks = scene.tasks(body.id)
  for i = 1, math.min(#tasks, TASKS_SHOWN) do
    rows[#rows + 1] = { ("%s:%d"):format(tasks[i].file, tasks[i].line), tasks[i].waits_in }
  end
  rows[#rows + 1] = { text.events, heading = true }
  for _, past in ipairs(histories[body.id] or {}) do
    local event = past.event
    local detail = event.name or past.what == "hit" and ("%g"):format(event.amount) or ""
    rows[#rows + 1] = { ("%6.2f %s %s"):format(past.seconds, past.what, detail), event.cause }
  end
  return rows
end

return function()
  local body = scene.actor(inspected())
  if not body then
    return
  end
  camera.enter()
  local left, right, top = body.x - body.width / 2, body.x + body.width / 2, body.y - body.height
  draw.line({ left, top, right, top, right, body.y, left, body.y, left, top }, 0.05, colors.victory)
  widgets.panel(("%s %d"):format(body.kind, body.id), describe(body), 1)
end
