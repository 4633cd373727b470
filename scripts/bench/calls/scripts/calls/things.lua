--- The cases of projectiles, props, joints and ropes.
local cases = require("calls.cases")
local cast = require("calls.cast")

local method, thrower = cases.method, cast.walker(1)

---@return Projectile
local function new_projectile()
  return thrower:throw("mote", { 0, 0 })
end

---@param name string
---@param ... any
---@return Case
local function on_new_projectile(name, ...)
  return cases.with(method(new_projectile, name, ...), {
    undo = function(_, projectile)
      projectile:spend()
    end,
  })
end

---@param number integer
---@return Prop?
local function new_prop(number)
  return world.add_prop("crate", cast.place(number))
end

---@param number integer
---@return Joint?
local function new_joint(number)
  return cast.prop(number):join("rope", cast.place(number), { length = level.size() })
end

---@param number integer
---@return Rope?
local function new_rope(number)
  return world.tie(cast.beside(cast.place(number), 0, -1), cast.beside(cast.place(number), 0, -2))
end

---@param thing Joint|Rope
local function cut(thing)
  thing:cut()
end

---@param prop Prop
local function remove(prop)
  prop:remove()
end

local REMOVING = {
  undo = function(_, prop)
    remove(prop)
  end,
}

---@type table<string, Case>
return {
  ["Projectile.x"] = cases.field(cast.projectile, "x"),
  ["Projectile:launch_at"] = on_new_projectile("launch_at", thrower),
  ["Projectile:launch"] = on_new_projectile("launch", { 1, 0 }),
  ["Projectile:claim"] = method(cast.projectile, "claim", thrower),
  ["Projectile:spend"] = method(new_projectile, "spend"),
  ["Projectile:wait_for"] = cases.waiting(method(cast.projectile, "wait_for", "impact")),
  ["Projectile:on"] = on_new_projectile("on", "launch", cases.nothing),

  ["world.add_prop"] = { call = new_prop, undo = remove },
  ["Prop.x"] = cases.field(cast.prop, "x"),
  ["Prop:push"] = method(cast.prop, "push", { 0, 0 }),
  ["Prop:join"] = { call = new_joint, undo = cut },
  ["Prop:tie"] = cases.with(method(new_prop, "tie", { 0, 0 }), REMOVING),
  ["Prop:untie"] = cases.with(method(new_prop, "untie"), REMOVING),
  ["Prop:remove"] = method(new_prop, "remove"),
  ["Joint.span"] = cases.field(cast.joint, "span"),
  ["Joint:cut"] = { of = new_joint, call = cut },

  ["world.tie"] = { call = new_rope, undo = cut },
  ["Rope.span"] = cases.field(cast.rope, "span"),
  ["Rope:set_length"] = method(cast.rope, "set_length", 2),
  ["Rope:distance_to"] = method(cast.rope, "distance_to", thrower),
  ["Rope:cut"] = { of = new_rope, call = cut },
}
