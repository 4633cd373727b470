---@meta
--- The files in a mod's `tests/` have this besides the game's API. `tobi test` runs them.
--- [Modding](modding.md#4-test-her) has an example.

--- Scenarios, presses and expectations.
test = {}

---@class Setup
---@field level string the rows of a text level, or the name of a level
---@field encounter? string without one, the enemies that the level marks are spawned and nothing else happens
---@field bot? string a script in `scripts/bots/` that plays
---@field set? string[] changes to content, as `--set` takes them
---@field seconds? number of game time that it may take; 60 if left out

--- Adds a test. It gets a new game, and passes if `body` returns before any script raises an error.
---@param name string
---@param setup string|Setup text stands for the `level`
---@param body fun(player: Actor) runs as a task
function test.scenario(name, setup, body) end

--- Holds a control down for one tick, and waits until the game has seen that.
---@param action string a key of `content/controls.yaml`
function test.press(action) end

--- Holds a control down from the next tick on.
---@param action string
---@param seconds? number with it, it waits that long and lets go
function test.hold(action, seconds) end

--- Lets go of a control from the next tick on.
---@param action string
function test.release(action) end

--- The oldest living actor of a kind. The test fails if there is none.
---@param kind string
---@return Actor
function test.actor(kind) end

--- Waits for an event, or for a function to return something true. The test fails if that takes too long.
---@param what string|fun(): any an event as `wait_for` takes it, or a function to ask in each tick
---@param seconds? number 5 if left out
---@return any result the event, or what the function returned
function test.expect(what, seconds) end

--- The test fails, and shows both values, unless they are equal.
---@param value any
---@param wanted any
---@param tolerance? number by which two numbers may differ
function test.equal(value, wanted, tolerance) end
