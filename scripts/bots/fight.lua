--- Goes for the nearest enemy with every skill that it has.

---@param self Actor
return function(self)
  while true do
    local enemy = self:nearest()
    if enemy then
      self:chase(enemy, 1.2)
      local _, skill = task.first(function()
        return self:wait_for_skill(enemy)
      end, function()
        wait(0.25)
      end)
      self:use(skill, enemy)
    else
      self:stop()
      wait_for("spawn")
    end
  end
end
