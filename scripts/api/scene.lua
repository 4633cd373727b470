---@meta
--- The scene.
---
--- The view reads the game through `scene`.

--- The game, in tiles and seconds. In a layer, places lie between the last two ticks.
scene = {}

---@class Thing
---@field id integer
---@field kind string
---@field x number
---@field y number
---@field width number
---@field height number

--- An actor. Its place is the centre of its feet.
---@class Body: Thing
---@field vx number
---@field vy number
---@field facing integer -1 or 1
---@field wall integer the side on which it presses against a wall, or 0
---@field motion "ground"|"air"|"climb"|"wall"|"dash"|"fly"
---@field jumped boolean in the last tick
---@field landed boolean in the last tick
---@field pose? string as its script set it
---@field state? string
---@field team string
---@field health number
---@field max_health number
---@field alive boolean
---@field unhurtable boolean
---@field fade number from 0 at its death to 1 when it goes

--- A projectile. Its place is its centre.
---@class Shot: Thing
---@field vx number
---@field vy number
---@field state "held"|"flying"|"spent"
---@field owner integer
---@field seconds_left number of its flight or, once it is spent, until it goes

--- A prop. Its place is its centre.
---@class Crate: Thing
---@field angle number in radians, clockwise

---@param into? table to fill, which is quicker than making a new one
---@return Body?
function scene.player(into) end

---@param id integer
---@param into? table
---@return Body?
function scene.actor(id, into) end

--- The actors that overlap an area.
---@param left number
---@param top number
---@param right number
---@param bottom number
---@param into? Body[] an earlier result to bring up to date, which is quicker
---@return Body[]
function scene.actors(left, top, right, bottom, into) end

---@param left number
---@param top number
---@param right number
---@param bottom number
---@param into? Shot[] an earlier result to bring up to date, which is quicker
---@return Shot[]
function scene.projectiles(left, top, right, bottom, into) end

---@param left number
---@param top number
---@param right number
---@param bottom number
---@param into? Crate[] an earlier result to bring up to date, which is quicker
---@return Crate[]
function scene.props(left, top, right, bottom, into) end

--- The joints of props that reach into an area. `length` is a rope's, or a spring's at rest.
---@param left number
---@param top number
---@param right number
---@param bottom number
---@return {kind: string, x1: number, y1: number, x2: number, y2: number, length: number}[]
function scene.joints(left, top, right, bottom) end

--- A rope of `world.tie`, as it hangs.
---@class RopeLine
---@field id integer
---@field points Points from its first end to its second
---@field length number at rest
---@field tension number
---@field look? string

--- All of them, or those that reach into an area.
---@param left? number
---@param top? number
---@param right? number
---@param bottom? number
---@return RopeLine[]
function scene.ropes(left, top, right, bottom) end

---@alias Stroke {kind: "route"|"arc"|"linecast"|"normal", x1: number, y1: number, x2: number, y2: number}
---@alias Cooldown {name: string, cooldown: number, wait: number, in_use: boolean}
---@alias Candidate {state: string, score: number}
---@alias Thought {state: string, cause: string, threshold: number, candidates: Candidate[]}
---@alias Rings {x: number, y: number, slow: number, stop: number}

--- What an actor has in mind.
---@param id integer
---@return {strokes: Stroke[], skills: Cooldown[], rings?: Rings, thought?: Thought, order?: string}?
function scene.reasons(id) end

--- Where each of an actor's tasks is waiting.
---@param id integer
---@return {file: string, line: integer, waits_in?: string}[]
function scene.tasks(id) end

--- Whether no solid tile lies between two points.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return boolean
function scene.in_sight(x1, y1, x2, y2) end

--- The cells in sight of a point, as the game's `Actor:survey` gives them.
---@param x number
---@param y number
---@param radius number at most 128
---@return SeenCell[]
function scene.survey(x, y, radius) end

--- A cone of light.
---@class Beam
---@field id integer of the actor that carries it
---@field x number
---@field y number
---@field angle number of its middle, in radians clockwise from the right
---@field half_angle number
---@field length number
---@field rays number[] how far it gets, at even steps from `angle - half_angle` to `angle + half_angle`

--- All that shine, or those that may reach into an area.
---@param left? number
---@param top? number
---@param right? number
---@param bottom? number
---@return Beam[]
function scene.beams(left, top, right, bottom) end

--- Whether another's beam is on an actor.
---@param id integer
---@return boolean
function scene.lit(id) end

--- Game time since the start.
---@return number
function scene.seconds() end

--- How far the frame is from the last tick but one to the last, from 0 to 1.
---@return number
function scene.blend() end

---@return ("won"|"lost")? outcome
---@return number? seconds since then
function scene.outcome() end

--- What a script of the game has published under `name`.
---@param name string
---@return string? text
---@return number? seconds since it changed
function scene.notice(name) end

--- Why the last save was `refused`, then the errors of the game's scripts and the view's. A message ends with
--- its traceback.
---@return {file?: string, line: integer, message: string, refused: boolean}[]
function scene.errors() end

--- The last 200 things that were printed, or run in the console.
---@return {kind: "output"|"input"|"error", text: string}[]
function scene.transcript() end

--- Turns the timing of scripts on or off, and returns what each has taken since the last call.
---@param on boolean
---@return {name: string, side: "game"|"view", seconds: number, runs: integer}[]
function scene.profile(on) end

--- The level's size.
---@return integer width
---@return integer height
function scene.size() end

---@return string path of the level's file
---@return string? mode that is being played
function scene.level() end

---@class Placing
---@field name string
---@field class string
---@field left number
---@field top number
---@field right number
---@field bottom number
---@field properties? table<string, any>

--- All that the designer placed in the level. An object's `id` is its place in this list.
---@return Placing[]
function scene.marks() end

--- The background colour that the level's file gives.
---@return Color?
function scene.background() end

--- Draws the level's own layers that lie behind the actors, or in front of them. `draw` has to take tiles.
---@param side "back"|"front"
function scene.draw_art(side) end

---@class Cell
---@field solid boolean
---@field one_way boolean
---@field ladder boolean
---@field hazard boolean
---@field spring boolean
---@field breakable boolean
---@field left number the height of a solid's top at its left side; 1 unless it slopes
---@field right number
---@field open_above boolean no solid is next to that side
---@field open_left boolean
---@field open_right boolean
---@field open_below boolean

---@param x integer
---@param y integer
---@return Cell
function scene.cell(x, y) end

--- Calls `visit` for each cell on the screen that holds something which the level's art does not show. Cells
--- of one `form` are alike.
---@param visit fun(x: integer, y: integer, form: integer)
function scene.each_bare_cell(visit) end

--- The moving platforms on the screen that the level's art does not show. The place is the middle of the top.
---@return {x: number, y: number, width: number}[]
function scene.bare_platforms() end

--- The objects on the screen that have a `look` and no art in the level. The place is that of their feet.
---@return {id: integer, kind: string, x: number, y: number, width: number, height: number}[]
function scene.bare_objects() end
