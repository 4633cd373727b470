world.spawn("companion", world.player())
