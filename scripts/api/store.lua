---@meta
--- Stored data.
---
--- Each mod has values of its own, which its game scripts and its view scripts share. See
--- [Stored data](modding.md#stored-data).

--- Keeps values in the user's data folder, from one run to the next.
store = {}

--- A copy of the value under `key`. The game sees what the view stores from its next start or retry.
---@param key string
---@param default? any what it gives when nothing is stored there
---@return any
function store.get(key, default) end

--- Stores a copy of a value; it is on disk within a second.
---@param key string
---@param value any a number, flag or text, or a list or table of those; nil removes it
function store.set(key, value) end
