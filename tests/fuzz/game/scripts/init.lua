--- Puts one of every kind to work.
if level.size() < 8 then
  return
end
local player = world.player()
for kind in pairs(content.actors) do
  local actor = world.spawn(kind, { 12, 3 })
  if content.chases and content.chases[kind] then
    actor:chase(player)
  end
  for _, skill in ipairs(actor.content.skills or {}) do
    actor:try(skill, player)
  end
end
for kind in pairs(content.projectiles) do
  player:throw(kind, { 10, 4 })
end
for kind in pairs(content.props) do
  world.add_prop(kind, { 5, 2 })
end
while true do
  player:steer({ x = input.axis("left", "right"), jump = input.pressed("jump"), jump_held = true })
  wait()
end
