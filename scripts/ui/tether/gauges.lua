--- Tether's HUD: tension, SYNC, the stage with its hint, and who has which core.
local camera = view.require("ui.camera")
local hands = view.require("ui.tether.hands")
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local settings = view.require("ui.settings")
local strain = view.require("ui.tether.strain")
local widgets = require("ui.widgets")

local colors, text = content.view.hud, language.text.tether
local mode = (content.modes or {}).tether or { stages = {} } -- a game of your own may have no such mode

local gauges = {}

local WIDTH = 220
local LABEL = { face = "bold", size = 12, color = colors.dim }
local TITLE = { face = "title", size = 20, color = colors.text, align = 1 }
local HINT = { size = 15, color = colors.dim, align = 1 }

--- The entry of `stages` that is being played, and its number.
---@return {name: string, title: string, hint: string?}?
---@return integer
function gauges.stage()
  local number = math.floor(tonumber((scene.notice("stage"))) or 0)
  return mode.stages[number], number
end

---@param label string
---@param y number
---@param share number
---@param mark number
---@param color Color
local function draw_bar(label, y, share, mark, color)
  draw.text(label, 32, y - 22, LABEL)
  draw.line({ 34, y, 34 + WIDTH, y }, 8, colors.dim, 0.22)
  draw.line({ 34, y, 34 + WIDTH * math.min(share, 1), y }, 6, color, share > 0 and 1 or 0)
  draw.box(33 + WIDTH * mark, y - 7, 2, 14, colors.text, 0.6)
end

---@param middle number
---@param y number
local function draw_keys(middle, y)
  for player = 1, hands.is_solo() and 1 or 2 do
    local row = { { does = text.cores[hands.core_of(player)] } }
    for _, hint in ipairs(text.hints) do
      row[#row + 1] = { keys = (hint.keys:gsub("{", "{p" .. player .. "_")), does = hint.does }
    end
    table.move(text.solo_hints, 1, hands.is_solo() and #text.solo_hints or 0, #row + 1, row)
    widgets.choices(row, middle, y - (hands.is_solo() and 0 or 2 - player) * 38, 0.75)
  end
end

--- A pointer over the core that SOLO plays, or in SWAP each player's number.
local function draw_tags()
  camera.enter()
  for player = 1, ({ solo = 1, swap = 2 })[settings.get("players")] or 0 do
    local body = not view.replay() and strain.core(hands.core_of(player))
    if not body then
      return
    end
    for i = 1, player do
      local x, y = body.x + (i - (player + 1) / 2) * 0.34, body.y - body.height - 0.4
      draw.polygon({ x - 0.14, y - 0.2, x + 0.14, y - 0.2, x, y }, colors.text, 0.9)
    end
  end
end

function gauges.draw()
  if menu.current() then
    return
  end
  draw_tags()
  local width, height = widgets.enter()
  local tension, sync = strain.tension(), tonumber((scene.notice("sync"))) or 0
  draw.box(20, 16, WIDTH + 30, settings.get("tension_bar") and 86 or 46, colors.panel, 0.75)
  local resonant = tonumber((scene.notice("music.resonance"))) == 1
  draw_bar(
    resonant and text.resonance or text.sync,
    46,
    sync,
    mode.arpeggio_sync,
    resonant and colors.victory or content.sprites.vault.beacon
  )
  if settings.get("tension_bar") then
    local color = content.sprites.tether.colors[tension > mode.cut_tension and 3 or 2]
    draw_bar(text.tension, 86, tension, mode.cut_tension, tension >= 1 and colors.danger or color)
  end
  local stage, number = gauges.stage()
  if stage then
    local wide = math.max(draw.measure(language.say(stage.hint or ""), HINT), WIDTH)
    draw.box(width - 48 - wide, 16, wide + 28, 66, colors.panel, 0.75)
    draw.text(("%d  %s"):format(number, language.say(stage.title)), width - 34, 24, TITLE)
    draw.text(language.say(stage.hint or ""), width - 34, 54, HINT)
  end
  if (number == 1 or scene.seconds() < colors.hint_time) and not view.replay() then
    draw_keys(width / 2, height - 30)
  end
end

return gauges
