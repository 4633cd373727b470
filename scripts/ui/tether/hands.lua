--- Hands each player's controls to a core. The game sees only the cores' own actions, so SOLO and SWAP are
--- nothing to it.
local settings = view.require("ui.settings")
local vault = view.require("ui.tether.vault")

local hands = {}

hands.CORES = { "ember", "azure" }

local ACTIONS = { "left", "right", "jump", "anchor", "pull" }

local swapped = false

--- In SOLO a press switches a core's anchor, so that it holds while the other is played.
local latched = { ember = false, azure = false }

---@return boolean
function hands.is_solo()
  return settings.get("players") == "solo"
end

--- The core of player 1 or 2. In SOLO, that of player 1 is the one being played.
---@param player integer
---@return string
function hands.core_of(player)
  return hands.CORES[swapped and 3 - player or player]
end

---@param player integer
---@param action string
local function pass_on(player, action)
  if not hands.is_solo() then
    view.tap(hands.core_of(player) .. "_" .. action)
  elseif action ~= "anchor" then
    for i = 1, view.held("both_cores") and 2 or 1 do
      latched[hands.core_of(i)] = latched[hands.core_of(i)] and action ~= "jump"
      view.tap(hands.core_of(i) .. "_" .. action)
    end
  end
end

view.on("start", function()
  swapped, latched = false, {}
end)

settings.watch("players", function()
  swapped, latched = false, {}
end)

view.on("signal", function(event)
  if event.name == "beacon" and settings.get("players") == "swap" then
    swapped = not swapped
  elseif event.name == "return" then
    latched = {}
  end
end)

view.on("press", function(control)
  local player, action = control:match("^p([12])_(%a+)$")
  if not vault.is_on() or view.paused() or scene.outcome() then
    return
  elseif hands.is_solo() and control == "switch_core" then
    swapped = not swapped
  elseif hands.is_solo() and action == "anchor" then
    latched[hands.core_of(1)] = not latched[hands.core_of(1)]
  elseif action then
    pass_on(player == "1" and 1 or 2, action)
  end
end)

view.on("tick", function()
  for player = 1, vault.is_on() and not view.replay() and 2 or 0 do
    for _, action in ipairs(ACTIONS) do
      if view.held(("p%d_%s"):format(player, action)) then
        pass_on(player, action)
      end
    end
    if latched[hands.CORES[player]] then
      view.tap(hands.CORES[player] .. "_anchor")
    end
  end
end)

return hands
