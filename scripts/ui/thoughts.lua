--- The overlay's card for an actor that chooses its states: the candidates, their scores and the deciding
--- factors. A line marks the threshold.
local colors, panel = content.view.overlay, content.view.hud.panel

local ROW, WIDTH, PAD = 0.34, 3.2, 0.08
local NAME = { face = "bold", size = 0.25, color = "#ffffff" }
local SCORE = { size = 0.25, color = "#ffffff", align = 1 }
local CAUSE = { size = 0.25, color = colors.linecast }

---@param body Body
---@param thought Thought
---@param side integer of the body on which it goes, -1 or 1
return function(body, thought, side)
  local factors = {}
  for factor in thought.cause:gmatch("[^,%s][^,]*") do
    factors[#factors + 1] = factor
  end
  local height = (#thought.candidates + #factors) * ROW
  local x, y = body.x + side * (1.15 + WIDTH / 2) - WIDTH / 2, body.y - body.height * 1.25 - 0.45 - height
  draw.box(x - PAD, y - PAD, WIDTH + 2 * PAD, height + 2 * PAD, panel, 0.85)
  for _, each in ipairs(thought.candidates) do
    local color = each.state == thought.state and colors.in_use or colors.skill
    draw.box(
      x,
      y,
      WIDTH * each.score / 100,
      ROW - 0.03,
      color,
      each.score >= thought.threshold and 0.9 or 0.4
    )
    if thought.threshold < 100 then
      draw.box(x + WIDTH * thought.threshold / 100, y, 0.03, ROW, "#ffffff", 0.35)
    end
    draw.text(each.state, x + PAD, y, NAME)
    draw.text(("%.0f"):format(each.score), x + WIDTH - PAD, y, SCORE)
    y = y + ROW
  end
  for i, factor in ipairs(factors) do
    draw.text(factor, x + PAD, y + (i - 1) * ROW, CAUSE)
  end
end
