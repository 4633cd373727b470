---@meta
--- The world and the level.
---
--- Lengths are in tiles and times in seconds. x grows to the right and y downward. The global `content` is a
--- copy of all content: `content.actors.ninja` is `content/actors/ninja.yaml`.

--- `{left, top, right, bottom}`, a table with those keys such as a `Mark`, or an actor for its body.
---@alias Area table

--- An encounter's file, with the fields that its script declares.
---@class Encounter
---@field name string
---@field title? string
---@field [string] any

--- An object's file, with its mark's properties over it and the fields that its script declares.
---@class Object
---@field name string
---@field needs? string
---@field gives? string
---@field encounter? string
---@field [string] any

--- A bot's file, with the fields that its script declares.
---@class Bot
---@field name string
---@field [string] any

--- Who is in the game, and how it stands.
world = {}

--- Adds an actor. Its behaviour begins when the caller has waited. At a mark of its kind, the mark's
--- properties override its file.
---@param kind string a file of `content/actors`
---@param feet Point
---@return Actor
function world.spawn(kind, feet) end

--- The player's actor, alive or dead.
---@return Actor
function world.player() end

--- Makes the camera and the HUD follow another actor.
---@param actor Actor
function world.set_player(actor) end

--- The living actors that pass a filter, oldest first.
---@param filter? {team?: string, kind?: string, inside?: Area}
---@return Actor[]
function world.actors(filter) end

--- How many actors live.
---@param team? string
---@return integer
function world.count(team) end

--- The projectiles in flight, oldest first.
---@param inside? Area
---@return Projectile[]
function world.projectiles(inside) end

--- Stands a prop on a point, or in free room nearby.
---@param kind string a file of `content/props`
---@param feet Point
---@return Prop? prop nil if there is no room
function world.add_prop(kind, feet) end

--- All props, oldest first.
---@return Prop[]
function world.props() end

--- The game's time.
---@return number
function world.seconds() end

--- Shows a value to the view, whose `scene.notice` reads it. The stock HUD shows `title` and `enemies`, and
--- `music` names the piece to play.
---@param name string
---@param value string|number|nil nil takes it away
function world.show(name, value) end

--- Has the view play a sound. For one that changes while it plays, use the view's own `sound.play`.
---@param name string a sound of `content/sounds`
---@param at? Point without it, it is heard everywhere
---@param gain? number from 0 to 8
function world.play_sound(name, at, gain) end

--- Ends the game in victory, unless it has ended. The world goes on behind the menu.
function world.win() end

--- Ends it in defeat, in the same way.
function world.lose() end

--- Goes to another level when this tick ends, with new actors and scripts. `lib.journey` takes the player.
---
--- Text with a line break is taken as the rows of a text level, which is called `generated`. A retry or
--- reload there starts the last level that has a file, with this luggage, so that its scripts can make the
--- rows again.
---@param level string a file that this level names, `#NAME` in its project or world, or one of the content
---@param luggage? table numbers, flags, texts, and lists and tables of those; anything else is left behind
function world.travel(level, luggage) end

--- What `world.travel` was given on the way here.
---@return table?
function world.luggage() end

--- How it has ended.
---@return "won"|"lost"|nil
function world.outcome() end

--- The player's buttons, by their names in `content/controls.yaml`. Any other name is an error.
input = {}

--- Whether it is held.
---@param action string
---@return boolean
function input.down(action) end

--- Whether it was pressed since the last tick.
---@param action string
---@return boolean
function input.pressed(action) end

--- -1, 0 or 1, from two buttons.
---@param negative string
---@param positive string
---@return integer
function input.axis(negative, positive) end

--- Presses a button from the next tick on, as a bot does.
---@param action string
---@param seconds? number until it is let go; one tick when it is left out
function input.hold(action, seconds) end

--- Tiles, and what the designer placed. Routes, props and the picture follow every change.
level = {}

--- What a cell is. `{}` is an empty one.
---@class Tile
---@field solid? boolean
---@field one_way? boolean
---@field ladder? boolean
---@field hazard? boolean
---@field spring? boolean
---@field breakable? boolean
---@field forbidden? boolean routes keep out of it
---@field cost? integer a route counts its time here 1 + `cost` times
---@field slope? Point the height of its floor at its left and right edges, as in `{0, 1}`

--- In tiles.
---@return integer width
---@return integer height
function level.size() end

--- The cell that a point is in. Beyond the sides it is solid.
---@param point Point
---@return Tile
function level.tile(point) end

--- Changes the cell that a point is in.
---@param point Point
---@param tile Tile
function level.set_tile(point, tile) end

--- Changes every cell that an area overlaps.
---@param area Area
---@param tile Tile
function level.fill(area, tile) end

--- Clears the breakable cells that an area overlaps.
---@param area Area
---@return integer broken
function level.break_blocks(area) end

--- Where a line meets something.
---@class LineHit: Vector
---@field normal Vector
---@field distance number
---@field prop? Prop

--- Where a line first meets a solid tile or a prop.
---@param from Point
---@param to Point
---@param options? {one_way?: boolean, ignore_props?: boolean} one-way tops stop a line from above
---@return LineHit?
function level.linecast(from, to, options) end

--- A letter of a text level, or an object of a map. It serves as a `Point` and as an `Area`.
---@class Mark
---@field x number of the middle of its bottom edge
---@field y number
---@field left number
---@field top number
---@field right number
---@field bottom number
---@field name string
---@field class string
---@field layer string
---@field number integer its place among the level's marks
---@field object? string the file of `content/objects` that it stands for
---@field id integer in a Tiled map, or 0
---@field role "player"|"enemy"|"prop"|"other"
---@field kind string the actor or prop that it stands for, unless its role is other
---@field properties table<string, any>

--- The marks, in the order of the level's file.
---@param name? string only those with this name, class, object or role, in any letter case
---@return Mark[]
function level.marks(name) end

--- Takes a mark out of the level: it is no longer drawn or listed.
---@param mark Mark
function level.remove(mark) end

--- Waits until the living player touches an area. No Lua runs meanwhile.
---@param area Area
function level.wait_to_enter(area) end

--- Waits until the player does not touch it, or is dead.
---@param area Area
function level.wait_to_leave(area) end

--- Runs the encounter that a mark's object names, to its end. Its script gets the mark as a second argument.
---@param mark Mark
function level.run_encounter(mark) end

--- The name of its file, with `#NAME` in a project or world.
---@return string
function level.name() end

--- The properties of the whole level.
---@return table<string, any>
function level.properties() end

--- The middle of each moving platform's top, now.
---@return {x: number, y: number, width: number}[]
function level.platforms() end

--- Questions about routes. A `body` is an actor, or the name of a kind of actor.
nav = {}

--- The seconds that a trip takes.
---@param body Actor|string
---@param from Point
---@param to Point
---@return number? seconds nil if there is no way
function nav.travel_time(body, from, to) end

--- The nearest place where it can stay.
---@param body Actor|string
---@param point Point
---@return Vector?
function nav.nearest_place(body, point) end

--- The place from which its trip to `to` is nearest to that long.
---@param body Actor|string
---@param to Point
---@param seconds number
---@return Vector?
function nav.place_away(body, to, seconds) end

--- The leftmost place of the largest area that it can roam.
---@param body Actor|string
---@return Vector?
function nav.home(body) end
