std = "lua54"
max_line_length = 110
files["scripts/ui"] = { read_globals = { "content", "draw", "scene", "view" } }
files["scripts/api/view.lua"] = { globals = { "content", "draw", "scene", "view" }, unused_args = false }
