---@meta
--- Sounds and music.
---
--- [Sound](sound.md) explains the files of `content/sounds`. With no audio device these functions check their
--- arguments as ever, and every voice has ended at once.

--- Plays the sounds of `content/sounds`.
sound = {}

--- How a sound plays. Any other key is one of the sound's `params`.
---@class Knobs
---@field x? number where it comes from, in the level; without a place it is heard everywhere
---@field y? number
---@field gain? number from 0 to 8
---@field pitch? number from 0.05 to 16; 2 is an octave up
---@field pan? number from -1 at the left to 1 at the right
---@field [string] number

--- A playing of a sound. It is safe to use after it has ended.
---@class Voice
local Voice = {}

--- Starts a sound. One that has no end goes on until it is stopped, or until the next `start` event.
---@param name string
---@param knobs? Knobs
---@return Voice
function sound.play(name, knobs) end

--- Loops a sound as the music, in place of the music before. If it is the music already, it goes on with
--- these knobs, also through a retry or a change of level. The stock `ui.music` calls this in every tick, so
--- a mod of the stock game uses that script's `choose`.
---@param name? string nil for silence
---@param knobs? Knobs
---@param fade? number seconds in which one piece gives way to the other; 1 when it is left out
---@return Voice?
function sound.music(name, knobs, fade) end

--- Where the ears are. A sound with a place is panned by its side. It is at full gain within `reach`, and
--- silent from three times as far. The stock scripts keep the ears in the middle of the window.
---@param x number
---@param y number
---@param reach number in tiles
function sound.listen(x, y, reach) end

---@param bus "effects"|"music"
---@param volume number from 0 to 1
function sound.volume(bus, volume) end

--- Changes the knobs that are given, smoothly.
---@param knobs Knobs
function Voice:set(knobs) end

--- Lets each layer die away in its `release`.
---@param fade? number seconds in which to fade out instead
function Voice:stop(fade) end

---@return boolean
function Voice:playing() end
