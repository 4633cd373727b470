std = "lua54"
max_line_length = 110
files["scripts/ui"] = { read_globals = { "content", "draw", "scene", "sound", "store", "view" } }
files["scripts/api/view.lua"] = { globals = { "content", "view" } }
files["scripts/api/draw.lua"] = { globals = { "draw" } }
files["scripts/api/scene.lua"] = { globals = { "scene" } }
files["scripts/api/sound.lua"] = { globals = { "sound" } }
local game = { "content", "decide", "input", "level", "nav", "on", "signal", "store", "task", "wait", "wait_for", "wait_until", "world" }
for _, folder in ipairs({ "behaviors", "bench", "bots", "encounters", "init.lua", "lib", "modes", "objects", "skills" }) do
  files["scripts/" .. folder] = { read_globals = game }
end
files["tools/templates"] = { read_globals = game }
files["tools/templates/*/tests"] = { read_globals = { "test" } }
files["scripts/api/test.lua"] = { globals = { "test" } }
files["docs/examples"] = { read_globals = game }
files["scripts/api"] = { globals = game, unused_args = false, ignore = { "241" } } -- classes are only declared
files["tests/fuzz/game"] = { read_globals = game }
files["tests/fuzz/game/scripts/ui"] = { read_globals = { "draw", "sound", "view" } }
files["tests/fuzz/game/scripts/caller.lua"] = { read_globals = { "draw", "scene", "sound", "view" } }
