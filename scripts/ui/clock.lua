--- Stops the game with nothing in the way, steps it and slows it. It also waits for a player who is away.
local ghosts = view.require("ui.ghosts")
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local widgets = require("ui.widgets")

local text = language.text.clock

local SLOWER = { [0.25] = 0.05 }

view.on("away", function(what)
  if what ~= "gamepad" and not view.paused() and not scene.outcome() then
    view.pause(true)
    view.keep("away", "on")
  end
end)

view.on("back", function()
  if view.kept("away") and not menu.current() then
    view.pause(false)
  end
  view.keep("away")
end)

view.on("press", function(control)
  if menu.current() then
    return
  elseif control == "freeze" or view.kept("away") and control ~= "step" then
    view.pause(not view.paused())
  elseif control == "step" then
    view.step()
  elseif control == "slow" then
    view.speed(view.speed() == ghosts.pace() and 0.25 or SLOWER[view.speed()] or ghosts.pace())
  end
  view.keep("away")
end)

return function()
  local middle = widgets.enter() / 2
  if view.kept("away") and not menu.current() then
    widgets.choices({ { does = text.away } }, middle, 36, 1)
  elseif view.paused() and not menu.current() then
    local tick = { does = text.tick:format(math.floor(scene.seconds() * 60 + 0.5)) }
    widgets.choices({ tick, table.unpack(text.frozen) }, middle, 36, 1)
  elseif view.speed() ~= ghosts.pace() then
    widgets.choices({ { keys = "{slow}", does = text.speed:format(view.speed()) } }, middle, 36, 1)
  end
end
