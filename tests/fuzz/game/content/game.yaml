level: yard
player: hero
