--- Health, the weapon, the encounter's stage, signs and the controls hint.
local camera = view.require("ui.camera")
local icons = require("ui.icons")
local language = view.require("ui.language")
local memo = require("ui.memo")
local menu = view.require("ui.menu")
local modes = view.require("ui.modes")
local options = view.require("ui.settings")
local score = require("ui.dark.score")
local shapes = require("ui.shapes")
local widgets = require("ui.widgets")

local settings, text = content.view.hud, language.text

local hud = {}

local BAR_WIDTH, BOSS_WIDTH, SIGN_WIDTH = 240, 520, 760
local NUMBER = { face = "bold", size = 15, color = settings.text }
local STAGE = { face = "title", size = 20, color = settings.text, align = 1 }
local BOSS = { face = "title", size = 20, color = settings.text, align = 0.5 }
local CLOCK = { face = "bold", size = 20, color = settings.text, align = 1 }
local URGENT = { face = "bold", size = 26, color = settings.danger, align = 1 }
local ENEMIES = { size = 15, color = settings.text, align = 1 }

local points = 0
local health, lagging = 0.0, 1.0 -- the second is a share that sinks after the first, to show what a hit took

local player_table, body_tables = {}, {}

local function watch_health()
  local player = scene.player(player_table)
  health = player and shapes.clamp(player.health / player.max_health, 0, 1) or 0
  points = math.max(math.ceil(player and player.health or 0), 0)
  lagging = math.max(lagging - 0.005, health)
end

view.on("start", function()
  lagging = 0
  watch_health()
end)

view.on("tick", watch_health)

--- The first `share` of a bar, which slants like a blade.
---@param width number
---@param share number
---@param margin number
---@return Points
local function bar(width, share, margin)
  local left, right, top, bottom = -margin * 1.5, width * share + margin * 1.5, -margin, 12 + margin
  return { left + 8, top, right + 8, top, right, bottom, left, bottom }
end

---@param width number
---@param share number
---@param color Color
local function paint_bar(width, share, color)
  draw.polygon(bar(width, 1, 4), settings.text, 0.45)
  draw.polygon(bar(width, 1, 3), settings.panel)
  draw.polygon(bar(width, share, 0), { "#ffffff", color })
end

local show_bar, show_boss_bar = memo(-8, -6, BAR_WIDTH + 24, 24), memo(-8, -6, BOSS_WIDTH + 24, 24)
local show_emblem = memo(-24, -24, 48, 48)

local function draw_health()
  local low = health < 0.3
  show_bar(health, 30, 30, function()
    paint_bar(BAR_WIDTH, health, low and settings.danger or settings.health)
  end)
  if lagging > health then
    local from, to = 30 + BAR_WIDTH * health, 30 + BAR_WIDTH * lagging
    draw.polygon({ from + 8, 30, to + 8, 30, to, 42, from, 42 }, "#ffffff", 0.55)
  end
  widgets.caption(("%.0f%s"):format(points, low and " !" or ""), BAR_WIDTH + 52, 27, NUMBER)
end

--- The weapon in hand, and under it what is in the bag.
local function draw_belongings()
  local top, weapon = 58, scene.notice("weapon")
  if weapon then
    show_emblem(weapon, 48, 78, function()
      draw.disc(0, 0, 22, settings.text, 0.45)
      draw.disc(0, 0, 21, settings.panel)
      icons.weapon(weapon, 0, 0, 14, settings.text)
    end)
    widgets.caption(text.weapons[weapon] or weapon, 80, 69, NUMBER)
    top = 110
  end
  local bag = scene.notice("bag")
  if not bag then
    return
  end
  for count, item in bag:gmatch("(%d+) ([^\n]+)") do
    widgets.caption(("%s × %s"):format(text.items[item] or item, count), 30, top, NUMBER)
    top = top + 22
  end
end

local show_stage = memo(-1000, -20, 1024, 40)

--- Plates in a row that ends at (0, 0).
---@param title string?
---@param enemies string?
---@param clock integer? whole seconds
---@param urgent boolean
local function paint_stage(title, enemies, clock, urgent)
  local right = 0
  ---@param words string
  ---@param style TextStyle
  local function plate(words, style)
    local length = draw.measure(words, style)
    widgets.pill(right - length, length, 34, false, 0.9)
    widgets.centred(words, right, 0, style)
    right = right - length - 42
  end
  if clock then
    plate(("%d:%02d"):format(math.floor(clock / 60), clock % 60), urgent and URGENT or CLOCK)
  end
  if enemies then
    plate(text.enemies:format(enemies), ENEMIES)
  end
  if title then
    plate(language.say(title), STAGE)
  end
end

---@param width number
local function draw_stage(width)
  local title, enemies, left =
    scene.notice("title"), scene.notice("enemies"), tonumber((scene.notice("clock")))
  if not (title or enemies or left) then
    return
  end
  local clock, urgent = left and math.floor(left), left ~= nil and left <= 10
  local key = (title or "")
    .. "\n"
    .. (enemies or "")
    .. (urgent and "!" or "\n")
    .. (clock or "")
    .. options.get("language")
  show_stage(key, width - 44, 36, function()
    paint_stage(title, enemies, clock, urgent)
  end)
end

--- The words of the sign that the player is near.
---@param width number
---@param height number
---@return boolean shown
local function draw_sign(width, height)
  local says, seconds = scene.notice("sign")
  if not says then
    return false
  end
  local words, opacity = widgets.labelled(language.say(says)), math.min((seconds or 1) * 6 + 0.2, 1)
  local style = { size = 20, color = settings.text, align = 0.5 }
  style.wrap = draw.measure(words, style) > SIGN_WIDTH and SIGN_WIDTH or nil
  local across, down = draw.measure(words, style)
  local left, top = (width - across) / 2 - 24, height - down - 48
  draw.box(left, top, across + 48, down + 24, settings.panel, 0.88 * opacity)
  draw.box(left, top, across + 48, 2, settings.victory, opacity)
  draw.text(words, width / 2, top + 13, style, opacity)
  return true
end

--- The enemy in sight that has a bar at the foot of the window.
---@type Body?
local boss

---@param middle number
---@param y number
local function draw_boss(middle, y)
  local body = assert(boss)
  local share = body.health / body.max_health
  show_boss_bar(share, middle - BOSS_WIDTH / 2, y, function()
    paint_bar(BOSS_WIDTH, share, settings.danger)
  end)
  widgets.caption(text.bosses[body.kind], middle, y - 32, BOSS)
end

function hud.draw()
  if menu.current() then
    return
  end
  local width, height = widgets.enter()
  local in_echo = score.draw()
  if not in_echo then
    draw_health()
    draw_belongings()
  end
  draw_stage(width)
  local dark, since_dark = scene.notice("dark")
  local hints = scene.notice("teaching") and text.teaching_hints
    or dark and (in_echo and text.dark.echo_hints or text.dark.hints)
    or modes.arena() and text.arena_hints
    or text.hints
  local hint = scene.notice("recap") and 0
    or math.min(settings.hint_time - (since_dark or scene.seconds()), 1)
  if view.kept("overlay") or view.replay() or draw_sign(width, height) then
    return
  elseif boss then
    draw_boss(width / 2, height - 40)
  elseif hint > 0 and not scene.outcome() then
    widgets.choices(hints, width / 2, height - 30, hint)
  end
end

--- A bar over each enemy, and an arrow at the window's edge for each that stirs near by, out of sight.
function hud.draw_enemy_health()
  boss = nil
  if menu.current() then
    return
  end
  local player = scene.player(player_table)
  local left, top, right, bottom = camera.bounds(-0.5)
  for _, body in ipairs(scene.actors(left - 10.5, top - 10.5, right + 10.5, bottom + 10.5, body_tables)) do
    if body.alive and player and body.team ~= player.team then
      boss = text.bosses[body.kind] and body or boss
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
        local stirs = body.pose or math.abs(body.vx) + math.abs(body.vy) > 0.5
        draw.polygon(arrow, settings.danger, stirs and 0.9 or 0)
      elseif body.pose ~= "windup" and body ~= boss then
        y = body.y - body.height * 1.25 - 0.25
        draw.box(body.x - 0.45, y - 0.03, 0.9, 0.13, settings.panel, 0.75)
        draw.box(body.x - 0.42, y, 0.84 * body.health / body.max_health, 0.07, settings.danger)
      end
    end
  end
end

return hud
