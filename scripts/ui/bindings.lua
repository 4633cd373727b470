--- The player's own keys and gamepad inputs, laid over those of `content/controls.yaml`.
local bindings = {}

local DEVICES = { "keys", "gamepad" }

--- The controls that the options let a player change.
---@type string[]
bindings.controls = {}
for _, control in ipairs(content.view.rebindable) do
  if content.controls[control] then
    table.insert(bindings.controls, control)
  end
end

---@param control string
---@param device string
---@return string[]
local function defaults(control, device)
  local names = content.controls[control][device] or {}
  local copy = {}
  for i, name in ipairs(type(names) == "table" and names or { names }) do
    copy[i] = tostring(name)
  end
  return copy
end

---@param control string
---@param device string
---@return string[]
function bindings.get(control, device)
  local names = store.get(("%s.%s"):format(device, control))
  for _, name in ipairs(type(names) == "table" and names or { false }) do
    if type(name) ~= "string" or not view.input_label(device, name) then
      return defaults(control, device)
    end
  end
  return names
end

---@param control string
---@param device string
---@param names string[]? nil for the defaults
local function set(control, device, names)
  store.set(("%s.%s"):format(device, control), names)
  view.bind(control, device, bindings.get(control, device))
end

---@param names string[]
---@param unwanted string
---@return string[]
local function without(names, unwanted)
  local rest = {}
  for _, name in ipairs(names) do
    if name:lower() ~= unwanted:lower() then
      rest[#rest + 1] = name
    end
  end
  return rest
end

--- Whether it pauses the game, which no other control may take from it.
---@param device string
---@param name string
---@return boolean
function bindings.is_reserved(device, name)
  return name == defaults("pause", device)[1]
end

--- Makes `name` the control's first input. A control that had it gets the replaced one in exchange.
---@param control string
---@param device string
---@param name string
function bindings.change(control, device, name)
  local names = bindings.get(control, device)
  local replaced = table.remove(names, 1)
  for _, other in ipairs(bindings.controls) do
    local theirs = bindings.get(other, device)
    local rest = without(theirs, name)
    if other ~= control and #rest < #theirs then
      set(other, device, replaced and { replaced, table.unpack(rest) } or rest)
    end
  end
  set(control, device, { name, table.unpack(without(names, name)) })
end

---@param device string
function bindings.reset(device)
  for _, control in ipairs(bindings.controls) do
    set(control, device, nil)
  end
end

for _, control in ipairs(bindings.controls) do
  for _, device in ipairs(DEVICES) do
    view.bind(control, device, bindings.get(control, device))
  end
end

return bindings
