local STEP = [[
  ..............
  ..............
  ..............
  .P......R.....
  ###...........
  ###...........
  ##############
]]

test.scenario("the brute climbs to the player and strikes", STEP, function(player)
  test.equal(test.expect("hit").actor, player)
end)

test.scenario("the brute runs when it is nearly beaten", STEP, function()
  local brute = test.actor("brute")
  wait(0.2)
  brute:hurt(30)
  test.expect("state:flee")
  test.expect(function()
    return brute.x > 12
  end)
end)
