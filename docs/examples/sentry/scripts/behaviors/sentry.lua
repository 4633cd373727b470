return require("lib.brain").behavior({
  first = "watch",
  factors = {
    range = function(self, foe)
      return self:distance_to(foe) < 10 and "near" or "far"
    end,
    hurt = function(self)
      return self.health <= self.max_health / 2
    end,
  },
  states = {
    watch = function(self, foe)
      self:face(foe)
    end,
    attack = function(self, foe)
      self:chase(foe)
      self:use(self:wait_for_skill(foe), foe)
    end,
    hide = function(self, foe)
      self:flee(foe)
    end,
  },
})
