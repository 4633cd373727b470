---@meta
--- Ropes.
---
--- [Ropes](ropes.md) explains them. A handle to one is safe to keep.

--- What a rope is like. An actor has a mass of 1.
---@class RopeKind
---@field length? number at rest, up to 64; the way between the ends when it is left out
---@field stretch? number the tiles beyond that at which its tension is 1; 1 when it is left out
---@field stiffness? number its pull for each tile of stretch, from 1 to 2,000; 200 when it is left out
---@field damping? number its pull for each tile a second of stretching, up to 100; 4 when it is left out
---@field look? string a file of `content/sprites`; `rope` when it is left out

--- Ties an elastic rope that catches on corners. Each end is an actor, a prop or a fixed point.
---@param one Point
---@param other Point
---@param kind? RopeKind
---@return Rope? rope nil if a wall lies between them, or either is dead or gone
function world.tie(one, other, kind) end

--- What `world.tie` makes.
---@class Rope
---@field alive boolean it still holds
---@field length number at rest
---@field span number from end to end, round the corners that it has caught on
---@field corners integer how many those are
---@field tension number its stretch as a share of `stretch`: 0 when slack, and it can go above 1
local Rope = {}

--- Reels it in or pays it out.
---@param length number
function Rope:set_length(length) end

--- From the line that it takes when it is tight; `math.huge` once it has gone.
---@param point Point
---@return number
function Rope:distance_to(point) end

--- Takes it away.
function Rope:cut() end
