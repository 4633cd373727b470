--- Health, the encounter's stage and the controls hint.
local camera = view.require("ui.camera")
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local score = require("ui.dark.score")
local shapes = require("ui.shapes")
local widgets = require("ui.widgets")

local settings, text = content.view.hud, language.text

local hud = {}

local BAR_WIDTH = 240
local NUMBER = { face = "bold", size = 15, color = settings.text }
local STAGE = { face = "title", size = 20, color = settings.text, align = 1 }
local ENEMIES = { size = 15, color = settings.text, align = 1 }

local health, lagging = 0.0, 1.0 -- the second is a share that sinks after the first, to show what a hit took

local function watch_health()
  local player = scene.player()
  health = player and shapes.clamp(player.health / player.max_health, 0, 1) or 0
  lagging = math.max(lagging - 0.005, health)
end

view.on("start", function()
  lagging = 0
  watch_health()
end)

view.on("tick", watch_health)

--- The first `share` of the player's bar, which slants like a blade.
---@param share number
---@param margin number
---@return Points
local function bar(share, margin)
  local left, right, top, bottom =
    30 - margin * 1.5, 30 + BAR_WIDTH * share + margin * 1.5, 30 - margin, 42 + margin
  return { left + 8, top, right + 8, top, right, bottom, left, bottom }
end

local function draw_bag()
  local top = 58
  for count, item in tostring(scene.notice("bag") or ""):gmatch("(%d+) ([^\n]+)") do
    draw.text(("%s × %s"):format(text.items[item] or item, count), 34, top, NUMBER)
    top = top + 20
  end
end

local function draw_health()
  local player = scene.player()
  local color = health < 0.3 and settings.danger or settings.health
  draw.polygon(bar(1, 4), settings.text, 0.45)
  draw.polygon(bar(1, 3), settings.panel)
  draw.polygon(bar(lagging, 0), "#ffffff", 0.55)
  draw.polygon(bar(health, 0), { "#ffffff", color })
  widgets.caption(
    ("%.0f"):format(math.max(math.ceil(player and player.health or 0), 0)),
    BAR_WIDTH + 52,
    27,
    NUMBER
  )
end

---@param width number
local function draw_stage(width)
  local title, enemies = scene.notice("title"), scene.notice("enemies")
  local right = width - 40
  ---@param words string
  ---@param top number
  ---@param style TextStyle
  local function plate(words, top, style)
    local left = right - draw.measure(words, style) - 24
    draw.polygon({ left + 10, 20, right + 10, 20, right, 52, left, 52 }, settings.panel, 0.72)
    draw.text(words, right - 7, top, style)
    right = left - 4
  end
  if enemies then
    plate(text.enemies:format(enemies), 27, ENEMIES)
  end
  if title then
    plate(language.say(title), 24, STAGE)
  end
end

function hud.draw()
  if menu.current() then
    return
  end
  local width, height = widgets.enter()
  local in_echo = score.draw()
  if not in_echo then
    draw_health()
  end
  draw_bag()
  draw_stage(width)
  local dark, since_dark = scene.notice("dark")
  local hints = dark and (in_echo and text.dark.echo_hints or text.dark.hints) or text.hints
  local hint = scene.notice("recap") and 0
    or math.min(settings.hint_time - (since_dark or scene.seconds()), 1)
  if hint > 0 and not (scene.outcome() or view.kept("overlay") or view.replay()) then
    widgets.choices(hints, width / 2, height - 30, hint)
  end
end

--- A bar over each enemy, and an arrow at the window's edge for each that is near but out of sight.
function hud.draw_enemy_health()
  if menu.current() then
    return
  end
  local player = scene.player()
  local left, top, right, bottom = camera.bounds(-0.5)
  for _, body in ipairs(scene.actors(camera.bounds(10))) do
    if body.alive and player and body.team ~= player.team then
      local middle = body.y - body.height / 2
      local x, y = shapes.clamp(body.x, left, right), shapes.clamp(middle, top, bottom)
      if math.abs(x - body.x) + math.abs(y - middle) > 0.5 + body.width / 2 then
        local arrow = shapes.place(
          { -0.5, -0.8, 0.6, 0, -0.5, 0.8, -0.15, 0 },
          x,
          y,
          0.28,
          math.atan(middle - y, body.x - x)
        )
        draw.polygon(arrow, settings.danger, 0.9)
      elseif body.pose ~= "windup" then
        y = body.y - body.height * 1.25 - 0.25
        draw.box(body.x - 0.45, y - 0.03, 0.9, 0.13, settings.panel, 0.75)
        draw.box(body.x - 0.42, y, 0.84 * body.health / body.max_health, 0.07, settings.danger)
      end
    end
  end
end

return hud
