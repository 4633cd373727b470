--- Lists the mods, and turns those in the player's folder on and off.
local language = view.require("ui.language")
local menu = view.require("ui.menu")

local text = language.text.mods

local mod_list = {}

local asked = false

--- The loaded mods of the player's folder, by file, and those files in their order.
---@return table<string, LoadedMod>
---@return string[]
local function loaded()
  local by_file, files = {}, {}
  for _, mod in ipairs(view.mods()) do
    if mod.file then
      by_file[mod.file], files[#files + 1] = mod, mod.file
    end
  end
  return by_file, files
end

--- Starts again, on the title, with those of the folder that `is_wanted` accepts.
---@param is_wanted fun(file: string): any
local function load_only(is_wanted)
  local files = {}
  for _, file in ipairs((view.installed_mods())) do
    files[#files + 1] = is_wanted(file) and file or nil
  end
  if table.concat(files, "/") ~= table.concat(select(2, loaded()), "/") then
    view.keep("title", "on")
    view.load_mods(files)
    asked = true
  end
end

---@param mod LoadedMod
---@return string
local function label_of(mod)
  return mod.version and mod.name .. " " .. mod.version or mod.name
end

---@param back fun()
---@param chosen? integer
function mod_list.open(back, chosen)
  local items, on = {}, loaded()
  local files, folder = view.installed_mods()
  for i, file in ipairs(files) do
    items[i] = {
      label = on[file] and label_of(on[file]) or file,
      value = on[file] and language.text.options.enabled or language.text.options.disabled,
      adjust = function()
        view.keep("mod list", tostring(i))
        load_only(function(each)
          return (on[each] ~= nil) ~= (each == file)
        end)
      end,
    }
  end
  for _, mod in ipairs(view.mods()) do
    if not mod.file then
      items[#items + 1] = { label = label_of(mod), value = text.fixed }
    end
  end
  items[#items + 1] = menu.back_item()
  menu.enter(
    { title = text.title, items = items, chosen = chosen, note = folder and text.where:format(folder) },
    back
  )
end

--- Call it when the title has opened. The first time, it loads the mods that were on last; after a change it
--- stores that, and goes back to the list.
---@param back fun()
function mod_list.resume(back)
  local row = math.tointeger(tonumber(view.kept("mod list")))
  if row then
    store.set("mods", table.concat(select(2, loaded()), "/"))
    mod_list.open(back, row)
  elseif not view.kept("mods") then
    local stored = "/" .. tostring(store.get("mods", "")) .. "/"
    load_only(function(file)
      return loaded()[file] or stored:find("/" .. file .. "/", 1, true)
    end)
  end
  view.keep("mods", "loaded")
  view.keep("mod list")
end

--- A mod that could not be loaded leaves this view running, so no title is due after all.
view.layer("mod list", 0, function()
  if asked and scene.errors()[1] then
    asked = false
    view.keep("mod list")
    view.keep("title")
  end
end)

return mod_list
