--- The floor, score and record of Echo, which stand in for health and for the results of a fight.
local language = view.require("ui.language")
local widgets = require("ui.widgets")

local colors, text = content.view.hud, language.text

local score = {}

--- Nil in any other game.
---@return {[1]: string, [2]: string}[]?
function score.facts()
  if not scene.notice("echo_floor") then
    return nil
  end
  local facts = {}
  for i, name in ipairs({ "floor", "score", "record" }) do
    facts[i] = { text.dark[name], (scene.notice("echo_" .. name)) }
  end
  return facts
end

--- Returns whether there is a score to draw.
---@return boolean
function score.draw()
  local facts = score.facts()
  for i, fact in ipairs(facts or {}) do
    local left = 32 + (i - 1) * 96
    widgets.caption(fact[1], left, 22, { size = 13, color = colors.health })
    widgets.caption(fact[2], left, 38, { face = "bold", size = 24, color = colors.text })
  end
  return facts ~= nil
end

return score
