--- What the player has chosen in the options. `settings` in `content/view.yaml` has the defaults.
local defaults = content.view.settings

local settings = {}

---@type table<string, any>
local values = {}
for name, default in pairs(defaults) do
  local stored = store.get("setting." .. name)
  values[name] = default
  if type(stored) == type(default) then
    values[name] = stored
  end
end

---@type table<string, fun(value: any)[]>
local watchers = {}

---@param name string
---@return any
function settings.get(name)
  return values[name]
end

---@param name string
---@param value any
function settings.set(name, value)
  values[name] = value
  store.set("setting." .. name, value)
  for _, watcher in ipairs(watchers[name] or {}) do
    watcher(value)
  end
end

--- Calls `watcher` with the setting now, and whenever it changes.
---@param name string
---@param watcher fun(value: any)
function settings.watch(name, watcher)
  watchers[name] = watchers[name] or {}
  table.insert(watchers[name], watcher)
  watcher(values[name])
end

return settings
