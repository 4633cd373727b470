--- Counts how a run goes, for the menu at its end.
local language = view.require("ui.language")
local score = require("ui.dark.score")

local text = language.text.results

local results = {}

---@param name string
---@return number
local function tally(name)
  return tonumber(view.kept(name)) or 0
end

---@param name string
---@param amount number
local function add(name, amount)
  view.keep(name, tostring(tally(name) + amount))
end

view.on("start", function(why)
  if why ~= "reload" then
    view.keep("defeated")
    view.keep("damage")
  end
end)

view.on("death", function(event)
  local player, body = scene.player(), scene.actor(event.id)
  local _, since = scene.outcome()
  if player and body and body.team ~= player.team and (since or 0) < 0.1 then
    add("defeated", 1)
  end
end)

view.on_near("hit", function(event)
  local player = scene.player()
  if player and event.id == player.id then
    add("damage", event.amount)
  end
end)

--- As minutes and seconds.
---@param seconds number
---@param assisted? boolean marks it as made with ASSIST
---@return string
function results.clock(seconds, assisted)
  local tenths = math.floor(seconds * 10 + 0.5)
  local mark = assisted and language.text.trials.assist .. "  " or ""
  return ("%s%d:%04.1f"):format(mark, math.floor(tenths / 600), tenths % 600 / 10)
end

--- The sum of the best times on a campaign's levels, unless one lacks a time.
---@return string?
local function campaign_time()
  local mode, sum = assert(scene.notice("campaign")), 0
  for _, level in ipairs(content.modes[mode].levels) do
    local record = require("lib.records").get(require("lib.trials").league(mode), level.name)
    if not record.seconds or record.earlier then
      return nil
    end
    sum = sum + record.seconds
  end
  return results.clock(sum)
end

---@return {[1]: string, [2]: string}[]
function results.facts()
  local _, since = scene.outcome()
  local seconds = tonumber((scene.notice("seconds"))) or scene.seconds() - (since or 0)
  local time = {
    scene.notice("new_record") and text.record or text.time,
    results.clock(seconds, scene.notice("assisted") ~= nil),
  }
  if scene.notice("vault") then
    return { time, { language.text.tether.mishaps, scene.notice("mishaps") or "0" } }
  elseif scene.notice("deaths") then
    local in_all = scene.notice("ending") and campaign_time()
    return { time, { text.deaths, (scene.notice("deaths")) }, in_all and { text.campaign, in_all } or nil }
  end
  return score.facts()
    or {
      time,
      { text.defeated, ("%.0f"):format(tally("defeated")) },
      { text.damage, ("%.0f"):format(tally("damage")) },
    }
end

return results
