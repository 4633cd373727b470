--- Hunts until it is nearly beaten, and then runs.
return {
  fields = { flees_below = { "number", min = 0, help = "the health at which it gives up" } },

  ---@param self Actor
  run = function(self)
    local prey = self:wait_to_see("player")
    self:set_state("hunt", "saw the player")
    self:chase(prey) -- goes on until another order replaces it
    task.first(function()
      while prey.alive do
        self:use(self:wait_for_skill(prey), prey)
      end
    end, function()
      while self.health >= self.content.flees_below do
        self:wait_for("hit")
      end
      self:set_state("flee", "nearly beaten")
      self:flee(prey)
    end)
  end,
}
