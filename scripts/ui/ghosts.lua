--- Shows the fastest run of this level as it went, and keeps the speed of ASSIST.
local settings = view.require("ui.settings")
local shapes = require("ui.shapes")
local trials = require("lib.trials")

local ghosts = {}

local SAMPLES_A_SECOND, TAIL = 10, 4
local COLOR = "#cfe4ff"

---@type Points[]
local trails = {}

--- The fastest run of this level, if it is one against the clock.
---@return Ghost?
function ghosts.best()
  local key = scene.notice("ghost")
  return key and trials.ghost(key) or nil
end

--- How fast the game runs unless it is slowed to be looked at.
---@return number
function ghosts.pace()
  return scene.notice("assisted") and not view.replay() and content.view.assist_speed or 1
end

view.on("start", function()
  trails = {}
  for i, trail in ipairs((ghosts.best() or {}).trails or {}) do
    trails[i] = trials.points(trail)
  end
  if ghosts.pace() ~= 1 or view.speed() == content.view.assist_speed then
    view.speed(ghosts.pace())
  end
end)

function ghosts.draw()
  local player = trails[1] and settings.get("ghosts") and scene.player()
  if not player then
    return
  end
  local along = math.max(scene.seconds() - (tonumber((scene.notice("began"))) or 0), 0) * SAMPLES_A_SECOND
  local at, half = 2 * math.floor(along) + 1, math.max(player.height - player.width, 0.001) / 2
  for _, points in ipairs(trails) do
    if points[at + 3] then
      local leaps = math.abs(points[at + 2] - points[at]) + math.abs(points[at + 3] - points[at + 1]) > 5
      local share = leaps and 0 or along % 1
      local x = shapes.mix(points[at], points[at + 2], share)
      local y = shapes.mix(points[at + 1], points[at + 3], share) - player.height / 2
      draw.line({ x, y - half, x, y + half }, player.width, COLOR, 0.22)
      for back = math.max(at - 2 * TAIL, 1), at, 2 do
        draw.disc(points[back], points[back + 1] - player.height / 2, 0.05, COLOR, 0.3)
      end
    end
  end
end

return ghosts
