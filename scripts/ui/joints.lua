--- Draws the joints of props: a rope sags while it is slack, a spring is a coil, and every end has a bolt.
local camera = view.require("ui.camera")

local STEPS = 16

return function()
  local sprite = content.sprites.default.prop
  for _, joint in ipairs(scene.joints(camera.bounds(4))) do
    local dx, dy = joint.x2 - joint.x1, joint.y2 - joint.y1
    local span, points = math.max(math.sqrt(dx * dx + dy * dy), 0.01), {}
    local sag = joint.kind == "rope" and 0.45 * math.sqrt(math.max(joint.length ^ 2 - span ^ 2, 0)) or 0
    for step = 0, STEPS do
      local share = step / STEPS
      local coil = joint.kind == "spring" and step > 1 and step < STEPS - 1 and (step % 2 - 0.5) * 0.4 / span
        or 0
      points[#points + 1] = joint.x1 + dx * share - dy * coil
      points[#points + 1] = joint.y1 + dy * share + dx * coil + sag * 4 * share * (1 - share)
    end
    local width = joint.kind == "pin" and 0.14 or 0.07
    draw.line(points, width + 0.04, sprite.ink)
    draw.line(points, width - 0.035, sprite.rim)
    for _, bolt in ipairs({ { joint.x1, joint.y1 }, { joint.x2, joint.y2 } }) do
      draw.disc(bolt[1], bolt[2], 0.13, sprite.rim)
      draw.disc(bolt[1], bolt[2], 0.08, sprite.ink)
    end
  end
end
