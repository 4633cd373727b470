---@meta
--- Learned choices.
---
--- `lib.brain` makes a whole behaviour of these. See [Learning](learning.md).

--- The value of each factor: true or false, or a category's word or number.
---@alias Situation table<string, boolean|string|number>

--- Asks and makes models.
decide = {}

--- Chooses the state to follow `current`. It picks at random among the states that score at least the
--- threshold. A value that the model's table never had counts as none of its column's.
---@param model string `NAME.model` or `NAME.csv` in `content/models`, or a name given to `decide.learn`
---@param current string?
---@param situation Situation
---@param options? {threshold?: number, allowed?: string[]} from 0 to 100; a mask besides the table's own
---@return string? state nil if the table has none of the allowed states
---@return string cause the deciding factors
---@return table<string, number> scores of the candidates, from 0 to 100
---@return number threshold the one that was used
function decide.choose(model, current, situation, options) end

--- Learns a model now. Until the level ends, it takes the place of any other of its name.
---@param model string
---@param csv string a table with the columns `from` and `state`, of at most 1 MiB
---@param method? "auto"|"rules"|"probability"|"id3"|"selection"
function decide.learn(model, csv, method) end

--- Has the overlay show a choice over an actor. It takes what `decide.choose` returns.
---@param actor Actor
---@param state string
---@param cause string
---@param scores table<string, number>
---@param threshold? number
function decide.show(actor, state, cause, scores, threshold) end

--- Adds a row to the table that `--rows` names, if it names one.
---@param header string such as `from,near,state`
---@param row string such as `patrol,true,chase`
function decide.write(header, row) end
