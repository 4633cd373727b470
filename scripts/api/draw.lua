---@meta
--- Drawing.
---
--- Layers draw with `draw`.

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

--- Adds a round light to what is there.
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

--- Adds beams of light that fan out from a place. Those over twice as long as the window are left out.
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
--- hazes, boxes and text within the given rectangle. It runs when the picture is first shown, and again when
--- the scale changes.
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

--- Puffs and sparks, of which there can be thousands. [`ui.particles`](view.md#camera-and-particles) has one.
---@class Swarm
local Swarm = {}

---@param limit integer at most 10,000; in a full swarm, a new particle replaces the last
---@param drag? number the share of their speed that they lose in a tick
---@return Swarm
function draw.swarm(limit, drag) end

---@class Mote
---@field form? string a `puff` swells as it fades; any other is a spark, which gives off light
---@field x? number
---@field y? number
---@field vx? number
---@field vy? number
---@field gravity? number
---@field size? number 0.1 when it is left out
---@field life? number in seconds; 1 when it is left out
---@field color Color

---@param mote Mote
function Swarm:add(mote) end

--- Moves them through one tick.
function Swarm:tick() end

---@param blend? number as `scene.blend` gives it
function Swarm:show(blend) end

--- A strip of cloth, such as a scarf.
---@class Streamer
local Streamer = {}

---@param links integer at most 100
---@return Streamer
function draw.streamer(links) end

--- Moves it through one tick.
---@param length number
---@param dx number how far the air carries each link, as seen from where it is tied
---@param dy number
---@param flutter number how far a ripple pushes it
---@param phase number of that ripple, in radians
function Streamer:blow(length, dx, dy, flutter, phase) end

--- Draws it as `draw.line` would, tied at (x, y).
---@param x number
---@param y number
---@param width number
---@param paint Paint
---@param opacity? number
---@param last_width? number
function Streamer:show(x, y, width, paint, opacity, last_width) end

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
--- not change that in every frame.
---@param name string as for `draw.sheet`
---@param animation string? nil for `idle`, or else the first
---@param seconds number
---@param x number
---@param y number
---@param style FrameStyle
---@param opacity? number
function draw.frame(name, animation, seconds, x, y, style, opacity) end
