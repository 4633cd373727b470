--- The card of a finished level: the level in small, with the way that the players took.
local language = view.require("ui.language")
local results = view.require("ui.results")
local sprite_of = require("ui.sprites")
local trials = require("lib.trials")

local colors, look, text = content.view.hud, content.sprites.vault, language.text.photo

local card = {}

local SIDE, MARGIN, MAP_TOP, MAP_HEIGHT = 1080, 70, 250, 540 -- pixels
local LEAP = 5 -- tiles between two samples, beyond which no line joins them

--- While a card is being saved: what it shows, and the item that asked for it.
---@type Ghost?, string, MenuItem
local run, heading, asker

--- A menu item that saves it as a picture, and then says where.
---@param title string
---@return MenuItem
function card.item(title)
  local item = { label = text.card }
  function item.choose()
    run, heading, asker = trials.ghost("ghost.last"), title, item
    view.save_picture("card", SIDE, SIDE)
  end
  return item
end

view.on("picture", function(path)
  if run then
    run, asker.note = nil, path and text.saved:format(path) or text.failed
  end
end)

--- Row by row, in runs of solid cells. A large level is looked at only every few cells.
---@param width integer
---@param height integer
local function draw_level(width, height)
  local step = math.floor(math.max(width, height) / 400) + 1
  draw.box(0, 0, width, height, look.air)
  for y = 0, height - 1, step do
    local from
    for x = 0, width + step - 1, step do
      local cell = x < width and scene.cell(x, y) or {}
      if from and not cell.solid then
        draw.box(from, y, math.min(x, width) - from, step, "#1d2a5c")
      end
      from = cell.solid and (from or x) or nil
      if cell.one_way or cell.hazard then
        draw.box(x, cell.hazard and y + 0.6 or y, step, 0.4, cell.hazard and look.hazard or look.edge)
      end
    end
  end
end

---@param points Points
---@param color Color
---@param pixel number its size in tiles
local function draw_trail(points, color, pixel)
  for at = 1, #points - 1, 2 do
    local x, y = points[at], points[at + 1] - 0.4
    local next_x, next_y = points[at + 2] or x, (points[at + 3] or points[at + 1]) - 0.4
    if math.abs(next_x - x) + math.abs(next_y - y) < LEAP then
      draw.line({ x, y, next_x, next_y }, 2 * pixel, color, 0.6)
    end
    draw.glow(x, y, 16 * pixel, color, 0.14)
    draw.disc(x, y, 3 * pixel, color)
  end
end

function card.draw()
  if not run then
    return
  end
  draw.box(0, 0, SIDE, SIDE, { "#141040", colors.panel })
  draw.text(language.text.window:upper(), MARGIN, 70, { face = "bold", size = 26, color = colors.dim })
  draw.text(heading, MARGIN, 112, { face = "title", size = 62, color = colors.text })
  draw.text(results.clock(run.seconds), MARGIN, 850, { face = "title", size = 120, color = colors.victory })
  for i, name in ipairs({ scene.notice("hardcore") and "hardcore" or "", run.assisted and "assist" or "" }) do
    local style = { face = "bold", size = 32, color = colors.text, align = 1 }
    draw.text(language.text.trials[name] or "", SIDE - MARGIN, 830 + 48 * i, style)
  end
  local width, height = scene.size()
  local scale = math.min((SIDE - 2 * MARGIN) / width, MAP_HEIGHT / height)
  draw.space((SIDE - width * scale) / 2, MAP_TOP + (MAP_HEIGHT - height * scale) / 2, scale)
  draw_level(width, height)
  for i, trail in ipairs(run.trails) do
    local kind = run.kinds[i]
    draw_trail(
      trials.points(trail),
      content.actors[kind] and sprite_of("actor", kind).glow or colors.text,
      1 / scale
    )
  end
end

return card
