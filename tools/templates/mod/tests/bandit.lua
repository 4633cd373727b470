local STEP = [[
  ..............
  ..............
  ..............
  .P......R.....
  ###...........
  ###...........
  ##############
]]

test.scenario("the bandit climbs to the player and strikes", STEP, function(player)
  test.equal(test.expect("hit").actor, player)
end)

test.scenario("the bandit runs when it is nearly beaten", STEP, function()
  local bandit = test.actor("bandit")
  wait(0.2)
  bandit:hurt(30)
  test.expect("state:flee")
  test.expect(function()
    return bandit.x > 12
  end)
end)
