--- A behaviour that declares its factors and states, and leaves the choice among them to a model, to fixed
--- rules, or to a person who is teaching it. See [Learning](learning.md).
local brain = {}

--- What an enemy can notice and do. `foe` is the nearest actor of another team.
---@class Brain
---@field first string the state that it begins in
---@field factors table<string, fun(self: Actor, foe: Actor): any> true, false or nil, or a word or number
---@field states table<string, fun(self: Actor, foe: Actor)> each runs as a task until another is chosen
---@field rules? fun(situation: Situation, current: string): string, string? for an actor with no `model`

--- The keys that `brain.run` reads from the actor's file, for a behaviour's `fields`.
brain.fields = {
  model = { "text", default = false, help = "a file of content/models, without its ending" },
  threshold = { "number", default = false, min = 0, max = 100, help = "the least score that may be picked" },
  period = { "number", default = 0.25, min = 0, max = 60, help = "seconds between choices" },
  follows = { "any", default = false, help = "for a state, the list of those that may follow it" },
}

---@param map table<string, any>
---@return string[]
local function names_of(map)
  local names = {}
  for name in pairs(map) do
    names[#names + 1] = name
  end
  return names
end

--- Reads every factor.
---@param spec Brain
---@param self Actor
---@param foe Actor
---@return Situation
function brain.sense(spec, self, foe)
  local situation = {}
  for name, factor in pairs(spec.factors) do
    situation[name] = factor(self, foe) or false
  end
  return situation
end

--- The first line of its tables.
---@param spec Brain
---@return string
function brain.header(spec)
  return "from," .. table.concat(names_of(spec.factors), ",") .. ",state"
end

--- One example, as a line of such a table.
---@param current string
---@param situation Situation
---@param chosen string
---@return string
function brain.row(current, situation, chosen)
  local cells = {}
  for _, value in pairs(situation) do
    cells[#cells + 1] = value == true and "T" or value == false and "F" or tostring(value)
  end
  return current .. "," .. table.concat(cells, ",") .. "," .. chosen
end

--- For each state, those that may follow it: as a list, and as a set.
---@param spec Brain
---@param self Actor
---@return table<string, {list: string[], set: table<string, boolean>}>
local function masks_of(spec, self)
  local follows, masks, all = self.content.follows or {}, {}, names_of(spec.states)
  local function check(holds, problem, name)
    if not holds then
      error(("content/actors/%s: " .. problem):format(self.kind, name), 0)
    end
  end
  check(spec.states[spec.first], "its brain's 'first' is '%s', which is not a state", spec.first)
  check(type(follows) == "table", "'follows' must have a list for each state, not '%s'", follows)
  for name in pairs(follows) do
    check(spec.states[name], "'follows' names '%s', which is not a state", name)
  end
  for _, name in ipairs(all) do
    masks[name] = { list = follows[name] or all, set = {} }
    check(type(masks[name].list) == "table" and #masks[name].list > 0, "'follows.%s' must list states", name)
    for _, next in ipairs(masks[name].list) do
      check(spec.states[next], "'follows' names '%s', which is not a state", next)
      masks[name].set[next] = true
    end
  end
  return masks
end

--- Numbers the states on screen, and has the number keys set `lesson.wanted`.
---@param spec Brain
---@param lesson {wanted?: string}
local function take_orders(spec, lesson)
  local names, labels = names_of(spec.states), {}
  for number = 1, math.min(#names, 9) do
    labels[number] = number .. " " .. names[number]
  end
  world.show("teaching", 1)
  world.show("title", table.concat(labels, "   "))
  while true do
    for number = 1, #labels do
      lesson.wanted = input.pressed("state_" .. number) and names[number] or lesson.wanted
    end
    wait()
  end
end

--- Runs an actor by its brain, for good. If `self.data.taught` is set, the number keys choose, and each
--- choice goes to `decide.write`. No choice is made during a skill, while `self.data.committed` is set, or
--- while it has no foe.
---@param spec Brain
---@param self Actor
---@param model? string in place of the one in its file
function brain.run(spec, self, model)
  local settings, masks, lesson = self.content, masks_of(spec, self), self.data.taught and {}
  model = model or settings.model
  if lesson then
    task.start(take_orders, spec, lesson)
  elseif not (model or spec.rules) then
    error(("content/actors/%s needs a 'model', or its brain needs 'rules'"):format(self.kind), 0)
  end

  ---@param current string
  ---@param situation Situation
  ---@return string state
  ---@return string cause
  local function choose(current, situation)
    local mask = masks[current]
    local state, cause, scores, threshold
    if lesson then
      state, cause = lesson.wanted or current, "taught"
    elseif model then
      state, cause, scores, threshold =
        decide.choose(model, current, situation, { allowed = mask.list, threshold = settings.threshold })
    else
      state, cause = spec.rules(situation, current)
      if not spec.states[state] then
        error(("the rules of %s chose '%s', which is not a state"):format(self.kind, state), 0)
      end
    end
    if not (state and mask.set[state]) then
      state, cause = mask.set[current] and current or mask.list[1], "no other choice"
    end
    if lesson and lesson.wanted then
      decide.write(brain.header(spec), brain.row(current, situation, state))
    end
    cause = cause or "by rule"
    decide.show(self, state, cause, scores or { [state] = 100 }, threshold)
    return state, cause
  end

  local current, job, target = spec.first, nil, nil
  self:set_state(current, "began")
  while true do
    local foe, state = self:nearest(), current
    if foe then
      local cause
      state, cause = choose(current, brain.sense(spec, self, foe))
      self:set_state(state, cause)
    end
    if job and (state ~= current or foe ~= target) then
      job:cancel()
      self:stop()
    end
    if foe and not (job and job.running) then
      job = task.start(spec.states[state], self, foe)
    end
    current, target = state, foe
    wait(settings.period)
    wait_until(function()
      return not (self.skill or self.data.committed)
    end)
  end
end

--- What a file of `scripts/behaviors` returns to be run by this brain.
---@param spec Brain
---@return table
function brain.behavior(spec)
  return {
    fields = brain.fields,
    run = function(self)
      brain.run(spec, self)
    end,
  }
end

return brain
