--- Runs from the nearest enemy, and never fights.

---@param self Actor
return function(self)
  while true do
    local enemy = self:nearest()
    if enemy then
      self:flee(enemy, 1000)
    end
    wait(0.25)
  end
end
