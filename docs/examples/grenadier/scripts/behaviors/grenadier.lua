---@param self Actor
return function(self)
  while true do
    local prey = self:wait_to_see("player")
    self:chase(prey) -- goes on until another order replaces it
    while prey.alive do
      self:use(self:wait_for_skill(prey), prey)
    end
  end
end
