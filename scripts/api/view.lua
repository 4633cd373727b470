---@meta
--- What the scripts of the view, in `scripts/ui`, can use. They run in a Lua state of their own, and cannot
--- change the game. This file is for editors and readers; it is never run.

---@alias Points number[] an x and a y for each point in turn
---@alias Color string `#rrggbb` or `#rrggbbaa`
---@alias Paint Color|Color[] two colours run from a shape's top to its bottom

--- A copy of all content: `content.sprites.player` is `content/sprites/player.yaml`.
---@type table<string, any>
content = {}

--- Layers, events and the window.
view = {}

--- Adds a layer, which is drawn in each frame after those of lesser depth. It replaces any layer of its name;
--- with the name alone, it removes that. A layer begins with `draw` taking pixels.
---@param name string
---@param depth? number
---@param paint? fun()
function view.layer(name, depth, paint) end

--- Leaves out the layers from one depth up to another. With nothing, all show again.
---@param from? number
---@param to? number
function view.hide_layers(from, to) end

--- In a window, draws the layers once at this size before the next frame. It saves that as `NAME-1.png`, or
--- the next free number, in `pictures` in the user's data folder, and sends `picture`.
---@param name string small letters, digits and `_`
---@param width integer at most 8,192
---@param height integer
function view.save_picture(name, width, height) end

---@class ViewEvent
---@field id integer whom it happened to
---@field other integer who did it, or 0
---@field x number
---@field y number
---@field dx number a launch's velocity, an impact's normal or a hit's knock-back
---@field dy number
---@field amount number
---@field name? string
---@field cause? string

--- Calls `listener` at each `event`. That is an event of the game, such as `hit` or `signal`, which comes
--- with a `ViewEvent`, or one of these:
---
--- - `start`: the game has begun, or begun again. It comes with `"reload"` when a save is the reason.
--- - `tick`
--- - `press` and `release`, with the name of a control. Return true to keep a press from the game.
--- - `point`: the mouse has moved.
--- - `drag`: it has moved with its left button down.
--- - `picture`, with the path that `view.save_picture` has written, or nil if it could not.
--- - `click`, with `"left"` or `"right"`.
--- - `key`, with a name such as `"Backspace"`, and `text`, with what was typed or pasted. See `view.type`.
--- - `away`: the window has lost the keyboard, or, with `"gamepad"`, a gamepad has gone.
--- - `back`: the window has the keyboard again.
--- - `scroll`, with `"up"` or `"down"`.
--- - `input`: any key or gamepad input is pressed, such as `"keys Space"` or `"gamepad -leftx"`. Return true
---   to keep it from the controls.
---@param event string
---@param listener fun(detail: any): boolean?
function view.on(event, listener) end

--- Like `require`, which gives each mod a copy of its own, but all mods get the same one. It is the way to
--- reach `ui.camera`, `ui.cast`, `ui.cues`, `ui.effects`, `ui.language`, `ui.menu`, `ui.menus`,
--- `ui.music`, `ui.particles` and `ui.settings`.
---@param name string
---@return any
function view.require(name) end

---@param paused boolean
function view.pause(paused) end

---@return boolean
function view.paused() end

--- Pauses the game, and runs one tick.
function view.step() end

--- How fast the game runs; 1 is real time.
---@param speed? number from 0.01 to 4; leave it out to ask
---@return number
function view.speed(speed) end

--- Starts a game. If that cannot be loaded, this one goes on and the reason shows.
---@param level? string a name in `content/levels`; this level when it is left out
---@param encounter? string the level's own when it is left out
---@param mode? string in place of an encounter; with no `level`, it starts on the mode's own
function view.play(level, encounter, mode) end

--- Presses a button of the game for the next tick. It is how a menu tells the game's scripts of a choice.
---@param action string
function view.tap(action) end

--- Runs a line of Lua in the game, as the console does, once this listener or frame has ended.
---@param line string at most 1,000 bytes
function view.run(line) end

--- Whether a control of `content/controls.yaml` is down.
---@param control string
---@return boolean
function view.held(control) end

--- Where the mouse is, in pixels.
---@return integer x
---@return integer y
function view.pointer() end

--- While this is on, the keyboard gives `key` and `text` events, and only its function keys work controls.
---@param typing boolean
function view.type(typing) end

--- Keeps a text through reloads and changes of level, until the program ends. There is room for 64.
---@param name string
---@param text? string at most 255 bytes; leave it out to forget it
function view.keep(name, text) end

---@param name string
---@return string?
function view.kept(name) end

--- Says whether a replay is being shown.
---@return number? length in seconds; nil in a game that is being played
---@return number? difference the time at which it first went otherwise than was recorded
function view.replay() end

--- Goes to a time of the replay, which sends `start`.
---@param seconds number
function view.seek(seconds) end

--- Starts the level again.
function view.retry() end

function view.quit() end

function view.switch_fullscreen() end

---@return boolean
function view.fullscreen() end

--- Holds the game still for a moment, as after a heavy blow. The run itself is not changed.
---@param seconds number from 0 to 1
function view.hold(seconds) end

--- How long the last frame took, and one refresh of the display. With no window it gives nothing.
---@return number? seconds
---@return number? refresh
function view.frame_time() end

--- The system's language, such as `"ko"`.
---@return string?
function view.locale() end

---@alias LoadedMod {name: string, version?: string, file?: string}

--- The loaded mods, in their order. One that is in the player's folder has its `file` there.
---@return LoadedMod[]
function view.mods() end

--- The mods in the player's folder, loaded or not.
---@return string[] files
---@return string? folder nil with no window, and in a replay
function view.installed_mods() end

--- Starts again with just these of the player's folder. If that fails, this game goes on and shows why.
---@param files string[]
function view.load_mods(files) end

--- Replaces a control's keys, or its gamepad inputs.
---@param control string
---@param device "keys"|"gamepad"|string
---@param names string[] as in `content/controls.yaml`; at most 32
function view.bind(control, device, names) end

--- What is printed on that key of this keyboard, or SDL's name for a gamepad input. Nil for a wrong name.
---@param device "keys"|"gamepad"|string
---@param name string
---@return string?
function view.input_label(device, name) end

--- The name of a control's first key, or of its first gamepad input while a gamepad is in use.
---@param control string
---@return string?
function view.label(control) end

--- Shapes, light and text. Only a layer can draw. An `opacity` runs from 0 to 1, and is 1 when it is left
--- out.
draw = {}

--- The window's size in pixels.
---@return number width
---@return number height
function draw.size() end

--- Sets the units of what the layer draws next: (0, 0) is at the pixel (x, y), and a unit is `scale` pixels
--- long.
---@param x number
---@param y number
---@param scale number
function draw.space(x, y, scale) end

---@param points Points at most 4,096
---@param paint Paint
---@param opacity? number
function draw.polygon(points, paint, opacity) end

--- A line with round ends.
---@param points Points at most 4,096
---@param width number
---@param paint Paint
---@param opacity? number
---@param last_width? number what it tapers to
function draw.line(points, width, paint, opacity, last_width) end

---@param x number
---@param y number
---@param radius number
---@param paint Paint
---@param opacity? number
function draw.disc(x, y, radius, paint, opacity) end

--- An ellipse that fades from its middle outward.
---@param x number
---@param y number
---@param across number
---@param down number
---@param paint Paint
---@param opacity? number
function draw.haze(x, y, across, down, paint, opacity) end

--- A rectangle with sharp edges.
---@param left number
---@param top number
---@param width number
---@param height number
---@param paint Paint
---@param opacity? number
function draw.box(left, top, width, height, paint, opacity) end

--- Adds a round light to what is there. One that is over twice as large as the window is left out.
---@param x number
---@param y number
---@param radius number
---@param color Color
---@param opacity? number
function draw.glow(x, y, radius, color, opacity) end

--- Sets which effects show, from the next frame on: none, bloom and the vignette, or all.
--- A frame has at most 16.
---@param quality "low"|"mid"|"high"|string
function draw.quality(quality) end

--- While this is on, what the layer draws gives off light, as `draw.glow` always does.
---@param on boolean
function draw.shine(on) end

--- Spreads the light that has been drawn so far, once in a frame. Of each light, only what is above 0.4 of
--- white counts; a picture counts as white.
---@param strength? number from 0 to 1
function draw.bloom(strength) end

--- Darkens the edges. It is painted again when the strength changes.
---@param strength? number from 0 to 1
function draw.vignette(strength) end

--- Bends what has been drawn so far, in a ring.
---@param x number
---@param y number
---@param radius number
---@param strength? number from 0 to 1
function draw.shock_wave(x, y, radius, strength) end

--- Pulls red, green and blue apart in what has been drawn so far.
---@param strength? number from 0 to 1
function draw.aberration(strength) end

--- Adds beams of light that fan out from a place.
---@param x number
---@param y number
---@param radius number
---@param color Color
---@param opacity? number
---@param turn? number in radians
function draw.rays(x, y, radius, color, opacity, turn) end

--- Whether the font that a text needs is installed. Korean needs Nanum.
---@param text string
---@return boolean
function draw.has_font(text) end

---@class TextStyle
---@field size? number 16 when it is left out
---@field face? "plain"|"bold"|"title"|"code"
---@field color? Color
---@field align? number what share of its width lies to the left of x
---@field wrap? number the width at which lines break

--- Shows up to 4,000 bytes of text, with its top at y.
---@param text string
---@param x number
---@param y number
---@param style TextStyle
---@param opacity? number
---@return number width
---@return number height
function draw.text(text, x, y, style, opacity) end

---@param text string
---@param style TextStyle
---@return number width
---@return number height
function draw.measure(text, style) end

---@class Picture

--- Shapes that are painted once and then copied, which is much quicker. `paint` draws polygons, lines, discs,
--- hazes and boxes within the given rectangle. It runs when the picture is first shown, and again when the
--- scale changes.
---@param left number
---@param top number
---@param width number
---@param height number
---@param paint fun()
---@return Picture
function draw.picture(left, top, width, height, paint) end

--- Shows a picture with its (0, 0) at (x, y).
---@param picture Picture
---@param x number
---@param y number
---@param opacity? number
function draw.show(picture, x, y, opacity) end

--- Lengths are in the sheet's pixels, from the top left of a frame.
---@class SheetFacts
---@field width number of a frame
---@field height number
---@field drawn {left: number, top: number, width: number, height: number} what is not transparent at rest
---@field animations table<string, number> the seconds of each, by its name in lower case
---@field pivot? number[] x and y, if a slice in Aseprite has one

--- Tells of a [sprite sheet](sprites.md).
---@param name string a sprite's, or such as `actors/hero` for the `look` in that file
---@return SheetFacts
function draw.sheet(name) end

---@class FrameStyle
---@field scale? number units to a pixel of the sheet; 1 when it is left out
---@field x? number the pixel of the frame that goes to the place, and that it turns round
---@field y? number
---@field angle? number in radians, clockwise
---@field mirrored? boolean
---@field white? boolean
---@field once? boolean it stays on its last frame

--- Shows the frame that an animation has reached after `seconds`. A frame is scaled once for each size, so do
--- not change that in every frame. One that is over four times as large as the window is left out.
---@param name string as for `draw.sheet`
---@param animation string? nil for `idle`, or else the first
---@param seconds number
---@param x number
---@param y number
---@param style FrameStyle
---@param opacity? number
function draw.frame(name, animation, seconds, x, y, style, opacity) end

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

---@return Body?
function scene.player() end

---@param id integer
---@return Body?
function scene.actor(id) end

--- The actors that overlap an area.
---@param left number
---@param top number
---@param right number
---@param bottom number
---@return Body[]
function scene.actors(left, top, right, bottom) end

---@param left number
---@param top number
---@param right number
---@param bottom number
---@return Shot[]
function scene.projectiles(left, top, right, bottom) end

---@param left number
---@param top number
---@param right number
---@param bottom number
---@return Crate[]
function scene.props(left, top, right, bottom) end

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

---@return RopeLine[]
function scene.ropes() end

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

--- All that shine.
---@return Beam[]
function scene.beams() end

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
