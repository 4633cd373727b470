--- The scene of `tobi bench calls`: times each case, and notes the median of its rounds.
local ROUNDS, CALLS = 5, 20

---@class Case
---@field call fun(subject: any, number: integer): any
---@field of? fun(number: integer): any gives the subject of a call, and is not timed; without it, the number
---@field undo? fun(result: any, subject: any) is not timed either
---@field calls? integer in a round
---@field grows_with? string what its job depends on, if a larger world has more of that

---@param case Case
---@param round integer
---@param clock fun(): number
---@return number microseconds of a call
local function time_round(case, round, clock)
  local calls, subjects, results = case.calls or CALLS, {}, {}
  for i = 1, calls do
    local number = round * calls + i
    subjects[i], results[i] = case.of and case.of(number) or number, false
  end
  local began = clock()
  for i = 1, calls do
    results[i] = case.call(subjects[i], i)
  end
  local took = clock() - began
  for i = 1, case.undo and calls or 0 do
    case.undo(results[i], subjects[i])
  end
  return took / calls
end

--- Each round is a task, so that what the calls have started or held ends with it. It runs twice, and the
--- first time only fills the processor's caches and pays for what all the calls of a tick share.
---@param case Case
---@param clock fun(): number
---@return number microseconds
local function time_case(case, clock)
  local times = {}
  for round = 1, ROUNDS do
    for _ = 1, 2 do
      task.first(function()
        times[round] = time_round(case, round, clock)
      end)
    end
    wait()
  end
  table.sort(times)
  return times[math.ceil(ROUNDS / 2)]
end

---@param clock fun(): number processor time in microseconds
---@param note fun(name?: string, microseconds?: number, grows_with?: string)
---@param only string a part of the names that are wanted
return function(clock, note, only)
  local groups = { "ticks", "actors", "things", "level", "world" }
  require("calls.cast")
  wait(0.5) -- for the props to come to rest
  for _, group in ipairs(groups) do
    for name, case in pairs(require("calls." .. group)) do
      if name:find(only, 1, true) then
        note(name, time_case(case, clock), case.grows_with)
      end
    end
  end
  note()
end
