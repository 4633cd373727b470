--- Plays every sound, and shows every animation.
for name in pairs(content.sounds) do
  sound.play(name)
end
view.layer("sheets", 0, function()
  for name, sprite in pairs(content.sprites or {}) do
    for animation, seconds in
      pairs(type(sprite) == "table" and sprite.sheet and draw.sheet(name).animations or {})
    do
      draw.frame(name, animation, seconds * 0.7, 20, 20, { scale = 1.5, mirrored = true })
      draw.frame(name, animation, 1000, 20, 20, { once = true, white = true })
    end
  end
end)
