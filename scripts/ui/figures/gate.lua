--- A shrine gate with light between its posts, at least as large as a doorway.

---@type Figure
local gate = {
  draw = function(object, puppet)
    local sprite, x, y = puppet.sprite, object.x, object.y
    local half, height = math.max(object.width / 2, 0.75), math.max(object.height, 2.3)
    local top = y - height
    draw.haze(
      x,
      y - height * 0.42,
      half * 1.2,
      height * 0.6,
      sprite.glow,
      0.5 + 0.1 * math.sin(puppet.seconds * 3)
    )
    local beams = {
      { x - half, y, x - half + 0.08, top },
      { x + half, y, x + half - 0.08, top },
      { x - half - 0.15, top + 0.42, x + half + 0.15, top + 0.42 },
      { x - half - 0.45, top - 0.12, x - half, top, x + half, top, x + half + 0.45, top - 0.12 },
    }
    for _, stroke in ipairs({ { 0.22, sprite.glow }, { 0.15, sprite.ink } }) do
      for _, beam in ipairs(beams) do
        draw.line(beam, stroke[1], stroke[2])
      end
    end
    for spark = 1, 5 do
      local risen = (puppet.seconds * 0.35 + spark / 5) % 1
      draw.disc(
        x + half * 0.7 * math.sin(spark * 2.4),
        y - risen * (height - 0.5),
        0.045,
        sprite.glow,
        1 - risen
      )
    end
  end,
}

return gate
