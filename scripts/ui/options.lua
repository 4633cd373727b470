--- The options, and the pages on which controls are changed.
local bindings = view.require("ui.bindings")
local language = view.require("ui.language")
local menu = view.require("ui.menu")
local quality = view.require("ui.quality")
local settings = view.require("ui.settings")
local switch = require("ui.switch")

local text = language.text.options

local options = {}

---@param name string
---@return MenuItem
local function slider(name)
  return {
    label = text[name],
    value = function()
      return settings.get(name)
    end,
    adjust = function(step)
      settings.set(name, math.max(math.min(math.floor(settings.get(name) * 10 + 0.5) + step, 10), 0) / 10)
    end,
  }
end

local function switch_fullscreen()
  view.switch_fullscreen()
  settings.set("fullscreen", view.fullscreen())
end

---@return MenuItem
local function fullscreen_item()
  return {
    label = text.fullscreen,
    value = function()
      return view.fullscreen() and text.enabled or text.disabled
    end,
    adjust = switch_fullscreen,
  }
end

---@return MenuItem
local function quality_item()
  return {
    label = text.quality,
    note = text.notes.quality,
    value = function()
      local name = text.qualities[quality.current()]
      return settings.get("quality") == "auto" and text.qualities.auto:format(name) or name
    end,
    adjust = function(step)
      settings.set("quality", menu.next_of({ "auto", "low", "mid", "high" }, settings.get("quality"), step))
    end,
  }
end

--- The control that waits for its new input.
---@type {control: string, device: string}?
local awaited

view.on("input", function(input)
  local device, name = input:match("(%S+) (.+)")
  local wanted = awaited
  if not wanted then
    return false
  elseif bindings.is_reserved(device, name) or device == "keys" and wanted.device ~= "keys" then
    awaited = nil
  elseif device == wanted.device then
    awaited = nil
    bindings.change(wanted.control, device, name)
  end
  return true
end)

for _, event in ipairs({ "point", "scroll", "away", "start" }) do
  view.on(event, function()
    local open = menu.current()
    if event ~= "point" or awaited and open and bindings.controls[open.chosen] ~= awaited.control then
      awaited = nil
    end
  end)
end

---@param control string
---@param device string
---@return string
local function inputs_of(control, device)
  local labels = {}
  for i, name in ipairs(bindings.get(control, device)) do
    local label = view.input_label(device, name)
    labels[i] = language.text.labels[name:match("^[+-].+")] or language.text.labels[label] or label
  end
  return table.concat(labels, ",  ")
end

---@param device string
local function open_bindings(device)
  local items, outer = {}, assert(menu.current())
  for i, control in ipairs(bindings.controls) do
    items[i] = {
      label = language.text.controls[control] or control,
      value = function()
        return awaited and awaited.control == control and text.press[device] or inputs_of(control, device)
      end,
      choose = function()
        awaited = { control = control, device = device }
      end,
    }
  end
  local function back()
    awaited = nil
    menu.open(outer)
  end
  items[#items + 1] = {
    label = text.reset,
    choose = function()
      bindings.reset(device)
    end,
  }
  items[#items + 1] = menu.back_item()
  menu.enter({ title = text[device], items = items, note = text.notes.bindings }, back)
end

---@param back fun()
---@param chosen? integer
function options.open(back, chosen)
  local items = {
    slider("music"),
    slider("effects"),
    fullscreen_item(),
    quality_item(),
    switch("shake", text),
    switch("flashes", text),
  }
  local language_row = #items + 1
  items[language_row] = {
    label = text.language,
    value = language.text.name,
    adjust = function(step)
      settings.set("language", menu.next_of(language.offered(), language.current(), step))
      options.open(back, language_row)
    end,
  }
  for _, device in ipairs({ "keys", "gamepad" }) do
    items[#items + 1] = {
      label = text[device],
      choose = function()
        open_bindings(device)
      end,
    }
  end
  items[#items + 1] = menu.back_item()
  menu.enter({ title = text.title, items = items, chosen = chosen }, back)
end

-- Only the first view goes by the setting, so that `--fullscreen` lasts.
if settings.get("fullscreen") and not view.fullscreen() and not view.kept("window") then
  view.switch_fullscreen()
end
view.keep("window", "open")

view.on("press", function(control)
  if control == "fullscreen" then
    switch_fullscreen()
  end
end)

return options
