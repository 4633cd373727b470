--- Reads and writes again what a save file holds.
return function()
  for _, key in ipairs({ "best", "done", "name", "times" }) do
    pcall(store.set, key .. "_again", store.get(key))
  end
  store.set("best", nil)
  store.set("ran", true)
end
