--- Draws whatever has a sprite sheet. An actor plays the animation of its pose, and a projectile that of its
--- state.

local SMALLEST_SHOT = 0.6 -- tiles across, however small its radius

--- What follows from a sprite's keys and its sheet.
---@class Fitting
---@field sheet SheetFacts
---@field style FrameStyle
---@field once table<string, boolean>
---@field animations table<string, string|false> by pose; false for the usual one

---@param sprite Sprite
---@return Fitting
local function fit(sprite)
  local sheet, once = draw.sheet(sprite.sheet_name), {}
  local drawn = sheet.drawn
  local stands = sprite.shelf == "actor" or sprite.shelf == "object"
  local middle = { drawn.left + drawn.width / 2, drawn.top + drawn.height / 2 }
  local anchor = sprite.anchor
    or sheet.pivot
    or stands and { sheet.width / 2, drawn.top + drawn.height }
    or middle
  for _, pose in ipairs(sprite.once or {}) do
    once[pose] = true
  end
  return { sheet = sheet, style = { x = anchor[1], y = anchor[2] }, once = once, animations = {} }
end

--- Tiles to a pixel of the sheet.
---@param thing any
---@param sprite Sprite
---@param drawn {width: number, height: number}
---@return number
local function scale_of(thing, sprite, drawn)
  if sprite.pixels_per_tile then
    return 1 / sprite.pixels_per_tile
  elseif sprite.shelf == "projectile" then
    return math.max(thing.width, SMALLEST_SHOT) / math.max(drawn.width, drawn.height)
  end
  return (thing.height > 0 and thing.height or 1) / drawn.height
end

---@param fitting Fitting
---@param sprite Sprite
---@param pose string
---@return string|false
local function choose_animation(fitting, sprite, pose)
  for _, name in ipairs({ pose, table.unpack(sprite.instead and sprite.instead[pose] or {}) }) do
    if fitting.sheet.animations[tostring(name):lower()] then
      return tostring(name)
    end
  end
  return false
end

---@type Figure
local figure = {
  draw = function(thing, puppet)
    local sprite = puppet.sprite
    sprite.fitting = sprite.fitting or fit(sprite)
    local fitting, pose = sprite.fitting, puppet.pose or thing.state or "idle"
    local style, angle, facing = fitting.style, puppet.angle or thing.angle or 0, puppet.facing or 1
    if fitting.animations[pose] == nil then
      fitting.animations[pose] = choose_animation(fitting, sprite, pose)
    end
    if sprite.shelf == "projectile" and math.cos(angle) < 0 then
      facing, angle = -1, angle + math.pi -- so that it does not fly upside down
    end
    style.scale = scale_of(thing, sprite, fitting.sheet.drawn)
    style.mirrored = (facing < 0) ~= (tostring(sprite.faces):lower() == "left")
    style.angle = sprite.turns ~= false and angle or 0
    style.white, style.once = (puppet.flash or 0) > 0, fitting.once[pose] or pose == "spent"
    local seconds = sprite.shelf == "prop" and scene.seconds() or puppet.seconds
    draw.frame(
      sprite.sheet_name,
      fitting.animations[pose] or nil,
      seconds,
      thing.x,
      thing.y,
      style,
      puppet.opacity
    )
  end,
}

return figure
