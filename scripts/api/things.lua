---@meta
--- Projectiles, props and joints.
---
--- Their handles are safe to keep too. The place of one that has gone is the last that a script saw.

--- How a projectile is aimed. Its gravity is always allowed for.
---@class Aim
---@field lead? boolean at where a moving actor will be
---@field lob? boolean along the high arc, over walls
---@field turn? number degrees clockwise from the aim
---@field beside? number tiles to the right of the line of fire; it flies parallel to that
---@field from? Point where it starts, as shrapnel does

--- Something thrown. Its file sets its damage, gravity, homing, bounces, pierce and lifetime.
---@class Projectile
---@field id integer
---@field kind string
---@field content table<string, any> its file, with defaults filled in
---@field alive boolean it is held or flies
---@field owner? Actor
---@field x number of its centre
---@field y number
---@field centre Vector
---@field vx number
---@field vy number
local Projectile = {}

--- Lets it fly at its own speed, or turns it in flight. One that homes follows a target that is an actor.
---@param target Point
---@param aim? Aim
function Projectile:launch_at(target, aim) end

--- The same, at any velocity.
---@param velocity Point
function Projectile:launch(velocity) end

--- Makes it that actor's, so that it hurts that actor's foes: a parry.
---@param owner Actor
function Projectile:claim(owner) end

--- Ends its flight.
function Projectile:spend() end

--- Waits for its next `launch` or `impact`.
---@param event EventName
---@param timeout? number
---@return Event? event nil if it gave up, or the flight ended first
function Projectile:wait_for(event, timeout) end

--- Starts `handler` as a task at each such event, until its flight ends. It outlives the caller and the
--- owner.
---@param event EventName
---@param handler fun(event: Event)
---@return Task? listener nil if it is spent
function Projectile:on(event, handler) end

--- A crate or the like, which tumbles, stops projectiles and can be stood on.
---@class Prop
---@field id integer
---@field kind string
---@field alive boolean it is still in the level
---@field x number of its centre
---@field y number
---@field centre Vector
---@field resting boolean
local Prop = {}

--- Knocks it.
---@param impulse Point a mass times tiles a second
---@param at? Point its centre when it is left out
function Prop:push(impulse, at) end

--- Where a joint holds, and how. Its points are places in the level, at the moment when it is made.
---@class Joining
---@field from? Point its end on this prop; the centre when it is left out
---@field at? Point its end on the other prop, likewise. A pivot has only this end.
---@field length? number of a rope, or of a spring at rest; the way between the ends when it is left out
---@field frequency? number of a spring, in swings a second, up to 5; 1.5 when it is left out
---@field damping? number of a spring: with 0 it swings for ever, with 1 not at all; 0.2 when it is left out

--- Joins it to a fixed point or another prop. A `pin` is a rod, a `pivot` a hinge, a `spring` pulls and
--- pushes, and a `rope` only pulls. A prop has at most 8 joints, which go when it does.
---@param kind "pin"|"pivot"|"spring"|"rope"
---@param to Point
---@param how? Joining
---@return Joint? joint nil if either prop has gone
function Prop:join(kind, to, how) end

--- Joins its centre by a rope to a fixed point or another prop, in place of any rope that it had.
---@param to Point
---@param length? number at least the way between them now
function Prop:tie(to, length) end

--- Cuts the ropes that were made from it.
function Prop:untie() end

--- Takes it out of the level.
function Prop:remove() end

--- What `Prop:join` makes.
---@class Joint
---@field alive boolean it still holds
---@field span number the way between its ends now
local Joint = {}

--- Takes it away.
function Joint:cut() end
