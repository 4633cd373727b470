--- Shows why actors do what they do: routes, jump arcs and their linecasts, chase rings and cooldowns.
local camera = view.require("ui.camera")
local language = view.require("ui.language")
local draw_thought = require("ui.thoughts")
local shapes = require("ui.shapes")
local widgets = require("ui.widgets")

local colors, panel = content.view.overlay, content.view.hud.panel

local ACTOR_LIMIT = 12
local WIDTHS = { route = 0.06, arc = 0.1, linecast = 0.04, normal = 0.09 }
local LEGEND = { "route", "arc", "linecast", "normal", "slow", "stop", "skill" }
local SKILL = { face = "bold", size = 0.25, color = "#ffffff" }

view.on("press", function(control)
  if control == "overlay" then
    view.keep("overlay", not view.kept("overlay") and "on" or nil)
  end
end)

---@type table<string, Picture>
local rings = {}

--- The slowing ring is dashed, so that the two differ in more than colour.
---@param name "slow"|"stop"
---@param radius number
---@return Picture
local function ring(name, radius)
  local key, dashes = name .. radius, name == "slow" and math.ceil(radius * 9) or 1
  rings[key] = rings[key]
    or draw.picture(-radius - 0.1, -radius - 0.1, 2 * radius + 0.2, 2 * radius + 0.2, function()
      for dash = 1, dashes do
        local from = dash / dashes * 2 * math.pi
        local arc =
          shapes.arc(0, 0, radius, radius, from, from + 2 * math.pi / dashes * (dashes > 1 and 0.6 or 1))
        draw.line(arc, 0.13, panel, 0.5)
        draw.line(arc, 0.08, colors[name])
      end
    end)
  return rings[key]
end

---@param stroke Stroke
local function draw_stroke(stroke)
  local color, x, y = colors[stroke.kind], stroke.x2, stroke.y2
  draw.line({ stroke.x1, stroke.y1, x, y }, WIDTHS[stroke.kind], color)
  if stroke.kind == "normal" then
    draw.polygon(
      shapes.place({ 0.2, 0, -0.12, 0.16, -0.12, -0.16 }, x, y, 1, math.atan(y - stroke.y1, x - stroke.x1)),
      color
    )
  elseif stroke.kind == "linecast" then
    draw.disc(x, y, 0.08, color)
  end
end

--- A bar for each skill, which fills as it cools down.
---@param body Body
---@param skills Cooldown[]
local function draw_skills(body, skills)
  local ROW, WIDTH = 0.34, 1.9
  local x, y = body.x - WIDTH / 2, body.y - body.height * 1.25 - 0.45 - #skills * ROW
  if body.state then
    draw.box(x, y - ROW, WIDTH, ROW - 0.03, panel, 0.85)
    draw.text(body.state, x + 0.08, y - ROW, SKILL)
  end
  for _, skill in ipairs(skills) do
    local ready = 1 - math.min(skill.wait / math.max(skill.cooldown, 0.001), 1)
    draw.box(x, y, WIDTH, ROW - 0.03, panel, 0.75)
    draw.box(
      x,
      y,
      WIDTH * (skill.in_use and 1 or ready),
      ROW - 0.03,
      skill.in_use and colors.in_use or colors.skill,
      ready == 1 and 0.9 or 0.6
    )
    draw.text(skill.name, x + 0.08, y, SKILL)
    y = y + ROW
  end
end

local function draw_legend()
  local KEY, GAP, LABEL = 36, 20, { size = 14 }
  local window_width, height = widgets.enter()
  local width, y = -GAP, height - 30
  for _, name in ipairs(LEGEND) do
    width = width + KEY + draw.measure(language.text.legend[name], LABEL) + GAP
  end
  local x = (window_width - width) / 2
  draw.line({ x, y, x + width, y }, 34, panel, 0.8)
  for _, name in ipairs(LEGEND) do
    local dashed, thickness = name == "slow", name == "skill" and 11 or 3
    for dash = 0, dashed and 2 or 0 do
      draw.box(x + dash * 11, y - thickness / 2, dashed and 7 or 29, thickness, colors[name])
    end
    x = x + KEY + draw.text(language.text.legend[name], x + KEY, y - 8, LABEL) + GAP
  end
end

return function()
  if not view.kept("overlay") then
    return
  end
  local bodies, ringed, player = scene.actors(camera.bounds(16)), {}, scene.player()
  for i = 1, math.min(#bodies, ACTOR_LIMIT) do
    local reasons = bodies[i].alive and scene.reasons(bodies[i].id) or { strokes = {}, skills = {} }
    for _, name in ipairs({ "slow", "stop" }) do
      local radius = reasons.rings and reasons.rings[name] or 0
      local key = radius > 0 and radius < 30 and ("%s %g %g"):format(name, radius, reasons.rings.x)
      if key and not ringed[key] then
        ringed[key] = true
        draw.show(ring(name, radius), reasons.rings.x, reasons.rings.y)
      end
    end
    for _, stroke in ipairs(reasons.strokes) do
      draw_stroke(stroke)
    end
    if not player or bodies[i].id ~= player.id then
      draw_skills(bodies[i], reasons.skills)
    end
    if reasons.thought then
      draw_thought(bodies[i], reasons.thought, player and player.x > bodies[i].x and -1 or 1)
    end
  end
  draw_legend()
end
