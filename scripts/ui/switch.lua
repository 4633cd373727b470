--- The menu item that turns a setting on and off.
local language = view.require("ui.language")
local settings = view.require("ui.settings")

---@param name string of the setting
---@param text table has its label under that name, and may have a note in `notes`
---@return MenuItem
return function(name, text)
  return {
    label = text[name],
    note = text.notes[name],
    value = function()
      return language.text.options[settings.get(name) and "enabled" or "disabled"]
    end,
    adjust = function()
      settings.set(name, not settings.get(name))
    end,
  }
end
