--- Short ways to write a `Case`.
local cases = {}

--- Does nothing.
function cases.nothing() end

--- Calls the method `name` of each subject with the same arguments.
---@param of fun(number: integer): any
---@param name string
---@param ... any
---@return Case
function cases.method(of, name, ...)
  local first, second, third = ...
  return {
    of = of,
    call = function(subject)
      return subject[name](subject, first, second, third)
    end,
  }
end

--- Calls a function with the same arguments each time.
---@param fn function
---@param ... any
---@return Case
function cases.plain(fn, ...)
  local first, second, third = ...
  return {
    call = function()
      return fn(first, second, third)
    end,
  }
end

--- Reads a field of each subject.
---@param of fun(number: integer): any
---@param name string
---@return Case
function cases.field(of, name)
  return {
    of = of,
    call = function(subject)
      return subject[name]
    end,
  }
end

--- For a call that waits: it begins in a task, which is then ended. What a wait costs while it lasts is part
--- of a tick.
---@param case Case
---@return Case
function cases.waiting(case)
  local call = case.call
  case.call = function(subject, number)
    task.first(function()
      call(subject, number)
    end, cases.nothing)
  end
  return case
end

--- The case with more of its fields set.
---@param case Case
---@param more table<string, any>
---@return Case
function cases.with(case, more)
  for key, value in pairs(more) do
    case[key] = value
  end
  return case
end

return cases
