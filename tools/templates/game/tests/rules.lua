local CORRIDOR = [[
  ..........
  ..........
  .P.....F..
  ##########
]]

test.scenario("reaching the finish wins", { level = CORRIDOR, encounter = "climb" }, function()
  test.hold("right")
  test.expect("outcome:won")
end)

test.scenario("the tower can be climbed", { level = "tower", encounter = "climb" }, function(player)
  player:shield(60)
  player:go_to(level.marks("finish")[1])
  test.expect("outcome:won", 30)
end)
