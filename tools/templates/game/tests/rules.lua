local CORRIDOR = [[
  ..........
  ..........
  .P.....X..
  ##########
]]

test.scenario("reaching the exit wins", { level = CORRIDOR, encounter = "explore" }, function()
  test.hold("right")
  test.expect("outcome:won")
end)

test.scenario("the tower can be climbed", { level = "tower", encounter = "explore" }, function(player)
  player:shield(60)
  player:go_to(level.marks("exit")[1])
  test.expect("outcome:won", 30)
end)
