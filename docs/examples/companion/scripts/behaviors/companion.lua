--- Follows the player, and throws at the enemies that it sees.

--- How long it puts up with having no way to the player, in seconds.
local PATIENCE = 3

---@param self Actor
return function(self)
  local friend = world.player()
  self:chase(friend)
  self:on("no_way", function()
    wait(PATIENCE)
    if friend.grounded and not nav.travel_time(self, self, friend) then
      self:place(friend)
    end
    self:chase(friend) -- a new order reports anew whether there is a way
  end)
  while true do
    self:use("shuriken", self:wait_to_see("enemy"))
  end
end
