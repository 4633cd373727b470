--- The words of the chosen language: `content/text.yaml`, overlaid with its file in `content/languages`.
local overlaid = require("ui.overlaid")
local settings = view.require("ui.settings")

local language = {}

--- It stays the same table when the language changes, and so do those inside it.
---@type table<string, any>
language.text = {}

---@param words table
local function clear(words)
  for key, value in pairs(words) do
    if type(value) == "table" then
      clear(value)
    else
      words[key] = nil
    end
  end
end

--- The codes of the languages whose font is installed.
---@return string[]
function language.offered()
  local codes = {}
  for code, words in pairs(content.languages) do
    if draw.has_font(tostring(words.name)) then
      codes[#codes + 1] = code
    end
  end
  return codes
end

--- The chosen language, or the system's while none is chosen, or else English.
---@return string
function language.current()
  local code = settings.get("language")
  code = code == "auto" and view.locale() or code
  local words = content.languages[code]
  return words and draw.has_font(tostring(words.name)) and code or "en"
end

--- Translates what a level or a script of the game says, by `phrases`. There, `#` stands for any number.
---@param words any
---@return string
function language.say(words)
  local phrases, numbers = language.text.phrases, {}
  words = tostring(words)
  local phrase = phrases[words]
    or phrases[words:gsub("%d[%d.:]*", function(number)
      numbers[#numbers + 1] = number
      return "#"
    end)]
  if not phrase then
    return words
  end
  local used = 0
  return (
    tostring(phrase):gsub("#(%d?)", function(which)
      used = used + 1
      return numbers[tonumber(which) or used]
    end)
  )
end

settings.watch("language", function()
  clear(language.text)
  overlaid(language.text, content.text)
  overlaid(language.text, content.languages[language.current()] or {})
end)

return language
