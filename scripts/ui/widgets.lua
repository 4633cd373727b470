--- What the HUD and the menus are made of.
local colors = content.view.hud

local widgets = {}

local KEY = { face = "bold", size = 13, color = colors.panel, align = 0.5 }
local DOES = { size = 15, color = colors.text }

--- Makes `draw` take points, of which a window of 16:9 has 1280 by 720. Returns how many this one has.
---@return number width
---@return number height
function widgets.enter()
  local across, down = draw.size()
  local scale = math.max(math.min(across / 900, down / 720), 0.01)
  draw.space(0, 0, scale)
  return across / scale, down / scale
end

--- Text that can be read over anything.
---@param text string
---@param x number
---@param y number
---@param style TextStyle
---@param opacity? number
---@return number width
---@return number height
function widgets.caption(text, x, y, style, opacity)
  local drop = style.size * 0.07
  local shadow = { face = style.face, size = style.size, align = style.align, color = colors.panel }
  draw.text(text, x + drop, y + drop, shadow, (opacity or 1) * 0.8)
  return draw.text(text, x, y, style, opacity)
end

--- Puts the player's keys or buttons for each `{control}`; one stick is named once.
---@param keys string
---@return string
local function labelled(keys)
  local named = keys:gsub("{(.-)}", function(control)
    local label = view.label(control) or "-"
    return content.text.labels[label] or label
  end)
  return named:match("^(.+) %1$") or named
end

--- A centred row of keys, each with what it does.
---@param choices {keys: string, does: string}[]
---@param middle number
---@param y number
---@param opacity number
function widgets.choices(choices, middle, y, opacity)
  local GAP, PAD = 22, 7
  local width = -GAP
  for _, choice in ipairs(choices) do
    width = width + draw.measure(labelled(choice.keys), KEY) + 3 * PAD + draw.measure(choice.does, DOES) + GAP
  end
  local x = middle - width / 2
  draw.line({ x, y, x + width, y }, 34, colors.panel, opacity * 0.7)
  for _, choice in ipairs(choices) do
    local keys = labelled(choice.keys)
    local cap = draw.measure(keys, KEY) + 2 * PAD
    draw.line({ x + 10, y, x + cap - 10, y }, 20, colors.text, opacity * 0.9)
    draw.text(keys, x + cap / 2, y - 8, KEY, opacity)
    x = x + cap + PAD + draw.text(choice.does, x + cap + PAD, y - 9, DOES, opacity) + GAP
  end
end

return widgets
