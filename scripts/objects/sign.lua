--- Shows its words as the notice `sign` while the player is near.
return {
  fields = {
    says = { "text", default = false, help = "a key of `phrases` in content/text.yaml, or else the words" },
    reach = { "number", default = 3.5, min = 0, max = 100, help = "tiles from which it can be read" },
  },

  ---@param mark Mark
  ---@param sign Object
  run = function(mark, sign)
    local near = { mark.left - sign.reach, mark.top - sign.reach, mark.right + sign.reach, mark.bottom + 1 }
    while true do
      level.wait_to_enter(near)
      world.show("sign", sign.says)
      level.wait_to_leave(near)
      world.show("sign", nil)
    end
  end,
}
