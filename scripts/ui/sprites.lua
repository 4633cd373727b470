--- Finds how a kind of actor, projectile, prop or object looks.
---
--- Its sprite is `content/sprites/default.yaml`, overlaid with the file of its own name there, and then with
--- the `look` in its own file: keys of a sprite, or the name of another. With no file of its name, it takes
--- that of the kind that it extends. A `sheet` takes the place of the `figure`.

---@class Sprite
---@field figure string the script in `scripts/ui/figures` that draws it
---@field art Figure that script
---@field ink string the silhouette's colour
---@field rim string its edge's
---@field glow string that of its eyes, blade and trail
---@field [string] any whatever else its figure reads

---@class Figure
---@field draw fun(thing: any, puppet: Puppet)
---@field tick? fun(thing: any, puppet: Puppet)

--- What the view remembers of something that it shows.
---@class Puppet
---@field sprite Sprite
---@field seconds number since its pose began, or since it appeared
---@field opacity number
---@field plain? boolean it is one of a crowd, so it should be quick to draw
---@field [string] any an actor's has `pose`, `facing`, `scarves`, and `flash` after a hit

---@type table<string, table<string, Sprite>>
local known = { actor = {}, projectile = {}, prop = {}, object = {} }

---@param shelf "actor"|"projectile"|"prop"|"object"
---@param kind string
---@return Sprite
return function(shelf, kind)
  if not known[shelf][kind] then
    local look, sprite = content[shelf .. "s"][kind].look, {}
    local name = type(look) == "string" and look or kind
    while name and not content.sprites[name] do
      name = (content[shelf .. "s"][name] or {}).extends
    end
    local named = content.sprites[name] or {}
    for _, keys in ipairs({ content.sprites.default[shelf], named, type(look) == "table" and look or {} }) do
      for key, value in pairs(keys) do
        sprite[key] = value
      end
    end
    if sprite.sheet then
      sprite.figure, sprite.shelf = "sheet", shelf
      sprite.sheet_name = type(look) == "table" and look.sheet and shelf .. "s/" .. kind or name
    end
    sprite.art = require("ui.figures." .. sprite.figure)
    known[shelf][kind] = sprite
  end
  return known[shelf][kind]
end
