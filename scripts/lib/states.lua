--- A state machine. Each state is a function that runs as a task, so whatever it starts or holds ends with
--- it. It returns the next state and the cause of the change, which logs and the F1 overlay show.
local states = {}

---@alias State fun(self: Actor, ...): string?, string?, ...

--- Runs `self` through `machine`, from the state `first`, until a state returns nothing. What a state returns
--- after the cause is passed to the next. `interrupt` runs beside every state, and can return a change too.
---@param self Actor
---@param first string
---@param machine table<string, State>
---@param interrupt? State it is given the name of the current state
function states.run(self, first, machine, interrupt)
  local change = table.pack(0, first, "began")
  while change[2] do
    local from, name, cause = self.state, change[2], change[3]
    if not machine[name] then
      error(("states.run: there is no state '%s'"):format(name), 2)
    elseif type(cause) ~= "string" then
      error(("states.run: the change from '%s' to '%s' needs a cause"):format(from, name), 2)
    end
    self:set_state(name, cause)
    local given = change
    local function state()
      return machine[name](self, table.unpack(given, 4, given.n))
    end
    if interrupt then
      change = table.pack(task.first(state, function()
        return interrupt(self, name)
      end))
    else
      change = table.pack(task.first(state))
    end
  end
end

--- A state that lasts until the actor sees someone. The state `hunt` follows, and is given them.
---@param self Actor
---@return string state
---@return string cause
---@return Actor prey
function states.watch(self)
  local prey = self:wait_to_see()
  return "hunt", "noticed " .. prey.kind, prey
end

--- Waits until blows have brought the actor's health down to `health`, as a boss's phase does.
---@param self Actor
---@param health number
function states.wait_for_wounds(self, health)
  while self.alive and self.health > health do
    self:wait_for("hit")
  end
end

return states
