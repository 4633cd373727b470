---@meta
--- Actors.
---
--- A handle to an actor is safe to keep. Once the actor is dead, orders to it do nothing and waits on it
--- return at once.

--- `{x, y}`, a table with `x` and `y`, or a handle. An actor stands for its feet, or for its centre where
--- something is aimed at it.
---@alias Point number[]|{x: number, y: number}

--- A point as the engine gives it.
---@class Vector
---@field x number
---@field y number

--- A body with health and skills. Its fields can be read but not set.
---@class Actor
---@field id integer
---@field kind string the name of its file in `content/actors`
---@field team string
---@field content table<string, any> that file, with defaults filled in
---@field data table<any, any> for scripts' own values; every mod sees the same table
---@field alive boolean
---@field health number
---@field max_health number
---@field x number of the middle of its feet
---@field y number
---@field centre Vector
---@field width number
---@field height number
---@field vx number
---@field vy number
---@field facing integer -1 or 1
---@field grounded boolean
---@field climbing boolean
---@field stunned boolean
---@field order? "chase"|"go_to"|"flee"
---@field skill? string the one in use
---@field state? string as `set_state` left it
local Actor = {}

--- Orders it to close in on `target` by any route, until another order replaces this. It slows and stops in
--- the rings of its `chase` numbers unless a wall spoils its skills, leaps at a target in the air, and leaves
--- room for others.
---@param target Actor
---@param within? number where it stops, in place of `chase.stop_within`
function Actor:chase(target, within) end

--- Orders it to a place, or to keep up with an actor.
---@param place Point
---@param within? number how near is near enough; 0 when it is left out
function Actor:go_to(place, within) end

--- Orders it away from a place or an actor.
---@param threat Point
---@param distance? number how far is far enough; `chase.sight` when it is left out
function Actor:flee(threat, distance) end

--- Takes its order away. A jump that it has begun still lands.
function Actor:stop() end

--- Waits until its order is met, or is found to be impossible.
---@return boolean arrived
function Actor:wait_to_arrive() end

--- What a player would press.
---@class Steering
---@field x? number from -1 to 1, as a share of its top speed
---@field y? number climbs ladders, and steers a flyer
---@field jump? boolean a press; it counts for one tick
---@field jump_held? boolean letting go cuts a jump short
---@field drop? boolean through a one-way tile; it counts for one tick
---@field dash? boolean it counts for one tick

--- Moves it directly while it has no order, until the next call.
---@param steering Steering
function Actor:steer(steering) end

--- Holds it still for as long as the calling task lasts. Its order then goes on.
---@param pose? string shown meanwhile
function Actor:stand(pose) end

--- Shows a pose of `content/sprites/poses.yaml` for as long as the calling task lasts.
---@param pose? string nil shows how it moves
function Actor:pose(pose) end

--- Changes some of its `move` numbers for as long as the calling task lasts. Its routes follow. A second call
--- from one task replaces the first.
---@param move table<string, number> as in `{ run_speed = 4 }`
function Actor:set_move(move) end

--- Turns it toward a point, unless that would spoil a move.
---@param point Point
function Actor:face(point) end

--- Sets its velocity, as a knock-back does.
---@param velocity Point
function Actor:shove(velocity) end

--- Holds it fast where it is, even in the air and against any rope, until it is let go or dies.
---@param fast boolean
function Actor:anchor(fast) end

--- Puts its feet somewhere else, at rest.
---@param feet Point
function Actor:place(feet) end

--- A jump that has been flown with the real mover.
---@class Jump
---@field landing Vector
---@field normal Vector of the surface that it lands on
---@field height number
---@field seconds number
---@field arc Vector[] where its feet go

--- Plans one jump from where it stands that lands at `waypoint`, or past one that is in the air.
---@param waypoint Point
---@param target? Point where it is going in the end; `waypoint` when it is left out
---@return Jump?
---@return string? why when there is no such jump
function Actor:plan_jump(waypoint, target) end

--- Plans that jump and makes it.
---@param waypoint Point
---@param target? Point
---@return Jump?
---@return string? why when there is no such jump
function Actor:jump_to(waypoint, target) end

--- Waits until someone is within `chase.sight` with no wall between, has hurt it, or has been revealed to it.
---@param team? string any but its own when it is left out
---@return Actor
function Actor:wait_to_see(team) end

--- Lets its next `wait_to_see` find `other` at any distance.
---@param other Actor
function Actor:reveal(other) end

--- Whether a point is within `chase.sight`, with no wall or prop between.
---@param point Point
---@return boolean
function Actor:sees(point) end

--- From its centre.
---@param point Point
---@return number
function Actor:distance_to(point) end

--- The nearest other living actor, seen or not.
---@param team? string any but its own when it is left out
---@param within? number
---@return Actor?
function Actor:nearest(team, within) end

--- Waits until someone is that near with no wall between. Unlike `wait_to_see`, it looks in every tick.
---@param team? string any but its own when it is nil
---@param within number at most 128
---@return Actor
function Actor:wait_to_meet(team, within) end

--- Makes a noise that spreads through walls. Each actor of another team that is within its `chase.hearing`
--- times `radius` gets a `heard` event when it arrives. It plays no sound.
---@param name string
---@param radius number at most 128
---@param how? {speed?: number, at?: Point} in tiles a second, or else at once; a place other than here
function Actor:make_noise(name, radius, how) end

--- Carries a cone of light from its centre, until the next call or its death. Solid tiles stop it.
---@param direction? Point as in `{1, 0}`; nil puts it out
---@param length? number at most 128
---@param half_angle? number in radians; all round when it is left out
function Actor:shine(direction, length, half_angle) end

--- Whose light is on its centre.
---@return Actor?
function Actor:lit_by() end

--- A cell in sight.
---@class SeenCell
---@field x integer of its left edge
---@field y integer of its top
---@field distance number to its middle
---@field solid boolean

--- The cells that it can see, with the walls that end the view.
---@param radius number at most 128
---@return SeenCell[]
function Actor:survey(radius) end

--- A skill's file, with defaults filled in and with the fields that its script declares.
---@class Skill
---@field name string
---@field [string] any

--- Waits until one of its skills is ready and reaches `target`. The first in its `skills` is preferred.
---@param target Actor
---@return Skill? skill nil if the target has died
function Actor:wait_for_skill(target) end

--- Waits until the skill is ready, then uses it to the end of its recovery. With a target and no skill it
--- does nothing, so it can take what `wait_for_skill` gives.
---@param skill Skill|string|nil
---@param target? Point straight ahead when it is left out
---@return boolean finished false if it was broken off
function Actor:use(skill, target) end

--- Begins the skill if it is ready, as a child of the calling task, and does not wait.
---@param skill Skill|string
---@param target? Point
---@return Task? skill nil if it was not ready
function Actor:try(skill, target) end

--- Whether the skill could begin now.
---@param skill Skill|string
---@return boolean
function Actor:ready(skill) end

--- Breaks off the skill in use.
---@param cause? string
---@return boolean there_was_one
function Actor:interrupt(cause) end

--- Throws a projectile from its centre.
---@param projectile string a file of `content/projectiles`
---@param target Point
---@param aim? Aim
---@return Projectile
function Actor:throw(projectile, target, aim) end

--- Makes a projectile that it carries until it is launched. If the calling task ends first, it is dropped.
---@param projectile string
---@param offset? Point from its centre; x is ahead
---@return Projectile
function Actor:hold(projectile, offset) end

--- What a strike or blast does.
---@class Blow
---@field damage? number
---@field knockback? number tiles a second
---@field cause? string the skill in use when it is left out
---@field reach? number of a strike, ahead of the actor's centre; 1.5 when it is left out
---@field height? number of a strike; the actor's own when it is left out
---@field radius? number of a blast; 2 when it is left out

--- Hurts the foes, and knocks the props, in a box ahead of it. Walls shield.
---@param blow Blow
---@return Actor[] hurt
function Actor:strike(blow) end

--- The same in a circle anywhere. It works for a dead actor too, so a grenade outlives its thrower.
---@param centre Point
---@param blow Blow
---@return Actor[] hurt
function Actor:blast(centre, blow) end

--- Takes health, unless it cannot be hurt just now.
---@param damage number
---@param how? {by?: Actor, knockback?: Point, cause?: string}
---@return boolean was_hurt
function Actor:hurt(damage, how) end

--- Gives health back, up to `max_health`.
---@param amount number
function Actor:heal(amount) end

--- Sets its health, up to `max_health`, without a `hit`.
---@param health number above 0
function Actor:set_health(health) end

--- Kills it, even if it cannot be hurt.
---@param cause? string
function Actor:kill(cause) end

--- Multiplies all the damage that it takes from now on, in place of any earlier factor.
---@param factor number
function Actor:scale_damage(factor) end

--- Makes it unhurtable for that long.
---@param seconds number
function Actor:shield(seconds) end

--- Keeps it from moving and from beginning a skill for that long.
---@param seconds number
function Actor:stun(seconds) end

--- Says what it is doing and why, as a `state` event. Nothing happens if it is in that state already.
---@param state string
---@param cause string
function Actor:set_state(state, cause) end

--- Starts `fn(...)` as a task that ends with this actor and not with the caller: a timed effect, such as
--- poison.
---@param fn function
---@param ... any
---@return Task? task nil if it is dead
function Actor:start(fn, ...) end

--- Waits for its next such event.
---@param event EventName
---@param timeout? number
---@return Event? event nil if it gave up, or the actor died first
function Actor:wait_for(event, timeout) end

--- Starts `handler` as a task at each such event of its own, for as long as the calling task lasts. A handler
--- of an actor's own `death` outlives it.
---@param event EventName
---@param handler fun(event: Event)
---@return Task? listener nil if it is dead
function Actor:on(event, handler) end
