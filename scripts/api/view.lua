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
--- - `click`, with `"left"` or `"right"`. Return true to keep it from the controls.
--- - `key`, with a name such as `"Backspace"`, and `text`, with what was typed or pasted. See `view.type`.
--- - `away`: the window has lost the keyboard, or, with `"gamepad"`, a gamepad has gone.
--- - `back`: the window has the keyboard again.
--- - `scroll`, with `"up"` or `"down"`. Return true to keep it from the controls.
--- - `input`: anything is pressed, such as `"keys Space"`, `"keys Mouse Left"` or `"gamepad -leftx"`. Return
---   true to keep it from the controls, and from `click` and `scroll`.
---@param event string
---@param listener fun(detail: any): boolean?
function view.on(event, listener) end

--- Like `view.on` for an event of the game, but what happens far away costs nothing. The listener gets those
--- in the area of `view.watch`, within earshot of `sound.listen`, with no place, or to or by the player.
---@param event string
---@param listener fun(event: ViewEvent)
function view.on_near(event, listener) end

--- Says what part of the level is looked at, for `view.on_near`. The stock camera calls it in every tick.
---@param left number
---@param top number
---@param right number
---@param bottom number
function view.watch(left, top, right, bottom) end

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

--- Sets out for a time of the replay, and sends `start` when it is there. A long way takes several frames,
--- which have no `tick`.
---@param seconds number
function view.seek(seconds) end

--- The time that a seek is on its way to.
---@return number?
function view.seeking() end

--- Starts the level again.
function view.retry() end

--- Ends the program.
function view.quit() end

--- Goes from a window to the full screen, or back.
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
