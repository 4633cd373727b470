---@meta
--- Tasks and events.
---
--- Behaviours, skills, encounters and `scripts/init.lua` run as tasks: functions that can wait. A task ends
--- with the task that started it.

--- Waits that long, and for at least one tick.
---@param seconds? number
function wait(seconds) end

--- Asks `condition` now and then again and again, until it returns something true. Returns that.
---@generic T
---@param condition fun(): T?
---@param period? number seconds between asks; one tick when it is left out
---@return T
function wait_until(condition, period) end

--- The name of an event. With `:` and a name after it, as in `skill:barrage`, `state:hunt` or `signal:gong`,
--- it means only those with that `name`.
---@alias EventName
---| "spawn" # `actor` has appeared; `name` is its kind
---| "skill" # `actor` begins the skill `name`
---| "interrupt" # that skill was broken off by `cause`
---| "projectile" # `projectile` has appeared, from `by` and the skill `name`
---| "launch" # `projectile` starts to fly, at the velocity `dx`, `dy`
---| "impact" # `projectile` stopped or bounced; `cause` is actor, prop, wall, time, dropped or script
---| "hit" # `actor` took `damage` from `by`, with `projectile`; `dx`, `dy` is the knock-back
---| "state" # `actor` is now in the state `name`, because of `cause`
---| "arrived" # `actor` has met its order
---| "no_way" # `actor` cannot meet its order, and goes as near as it can
---| "death" # `actor` died of `cause`
---| "tile" # the cell at `x`, `y` has changed
---| "signal" # a script called `signal`
---| "outcome" # `name` is won or lost
---| "sound" # from `world.play_sound`: `name`
---| "noise" # `actor` has made the noise `name`
---| "heard" # `actor` hears the noise `name` that `by` made at `x`, `y`, from `distance` away
---| "lit" # the light that `by` carries has come upon `actor`
---| string

--- Something that has happened. `EventName` says which fields each kind has.
---@class Event
---@field event EventName
---@field x number where it happened
---@field y number
---@field actor Actor for an `impact`, whom it met, if anyone
---@field by? Actor
---@field projectile? Projectile
---@field prop? Prop
---@field name string
---@field cause string
---@field damage number
---@field distance number
---@field dx number
---@field dy number

--- Waits for the next such event of anyone's.
---@param event EventName
---@param timeout? number seconds after which it gives up
---@return Event? event nil if it gave up
function wait_for(event, timeout) end

--- Starts `handler` as a task at every such event, for as long as the calling task lasts.
---@param event EventName
---@param handler fun(event: Event)
---@return Task listener cancel it to stop
function on(event, handler) end

--- Makes the event `signal:NAME`, which other tasks, other mods and the view can hear.
---@param name string
---@param at? Point where; an actor also becomes the event's `actor`
function signal(name, at) end

--- Running functions side by side.
task = {}

--- Starts `fn(...)` as a child of the calling task. It begins in this tick, when the caller next waits.
---@param fn function
---@param ... any
---@return Task
function task.start(fn, ...) end

--- Runs functions side by side until one returns, and ends the others. With one function it makes a scope, at
--- the end of which all that the function started or held is undone.
---@param ... function
---@return integer winner its place among the arguments
---@return any ... what it returned
function task.first(...) end

--- Runs functions side by side, and waits until all have ended.
---@param ... function
function task.all(...) end

--- Has `fn(...)` run when the calling task ends, however it ends.
---@param fn function
---@param ... any
function task.defer(fn, ...) end

--- The calling task.
---@return Task
function task.current() end

--- A handle to a task.
---@class Task
---@field running boolean false once it has ended
local Task = {}

--- Ends it and all its children, unless it has ended.
function Task:cancel() end

--- Waits until it has ended.
function Task:wait() end
