--- The log of the player's fights, from which the Shadow learns.
local brain = require("lib.brain")

local shadow = { brain = require("lib.shadow.mind") }

local numbers = content.actors.shadow

local ROW_SECONDS, GLANCES = 0.25, 3
local SAVE_EVERY = 20

--- Watches for the time of one row, and names what the player did as one of the Shadow's states.
---@param player Actor
---@param foe Actor
---@return string
local function observe(player, foe)
  local x, side, skill, move = player.x, foe.x < player.x and -1 or 1, nil, nil
  local listener = player:on("skill", function(event)
    skill = shadow.brain.states[event.name] and event.name or skill
  end)
  for _ = 1, GLANCES do
    local stood = player.grounded
    wait(ROW_SECONDS / GLANCES)
    if player.alive and math.abs(player.vx) > 2 * player.content.move.run_speed then
      move = player.vx * side > 0 and "dash" or "escape"
    elseif stood and not player.grounded and player.vy < 0 and not player.climbing then
      move = move or "jump"
    end
  end
  if listener then
    listener:cancel()
  end
  local gained = (player.x - x) * side
  return skill or move or gained > 0.5 and "advance" or gained < -0.5 and "retreat" or "wait"
end

--- The stored rows, unless they have other factors than today's.
---@return string[]
local function stored_rows()
  local log = store.get("shadow")
  local fits = type(log) == "table" and log.header == brain.header(shadow.brain) and type(log.rows) == "table"
  return fits and log.rows or {}
end

--- Logs what the player does in every fight, for good. The rows are stored, and go to `decide.write`.
function shadow.watch()
  local header, fresh, current = brain.header(shadow.brain), {}, shadow.brain.first
  local function save()
    if #fresh > 0 then
      local rows = stored_rows()
      table.move(fresh, 1, #fresh, #rows + 1, rows)
      store.set("shadow", {
        header = header,
        rows = table.move(rows, math.max(#rows - numbers.rows_kept, 0) + 1, #rows, 1, {}),
      })
      fresh = {}
    end
  end
  wait()
  while true do
    local player = world.player()
    local foe = player
      and player.alive
      and not player.data.taught
      and player:nearest(nil, numbers.fight_within)
    if foe and player.content.behavior == "player" then
      local situation = brain.sense(shadow.brain, player, foe)
      local state = observe(player, foe)
      fresh[#fresh + 1], current = brain.row(current, situation, state), state
      decide.write(header, fresh[#fresh])
      if #fresh >= SAVE_EVERY then
        save()
      end
    else
      save()
      current = shadow.brain.first
      wait(ROW_SECONDS)
    end
  end
end

--- Learns the player's stored fights.
---@return string? model nil while there are too few
function shadow.learn()
  local rows = stored_rows()
  if #rows >= numbers.rows_needed then
    decide.learn("the player", brain.header(shadow.brain) .. "\n" .. table.concat(rows, "\n"))
    return "the player"
  end
end

return shadow
