--- It declares a field of every type.
return {
  fields = {
    number = { "number", default = 1, min = 0, max = 9 },
    integer = { "integer", default = 1 },
    flag = { "flag", default = false },
    point = { "point", default = false },
    points = { "points", default = false },
    names = { "names", default = false },
    any = { "any", default = false },
    waves = {
      "list",
      default = {},
      fields = { enemies = { "actors" }, throws = { "projectile", default = false } },
    },
  },
  run = function(encounter)
    for _, wave in ipairs(encounter.waves) do
      world.spawn(wave.enemies[1], encounter.point)
    end
  end,
}
