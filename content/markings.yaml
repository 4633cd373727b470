# How Tiled and LDtk maps say what things are. docs/levels.md gives the rules that use this table.
#
# A marking counts as a word in the name or class of a layer, group, tile, object or IntGrid value, or in the
# name of a property that is true. Letter case, separators, digits and a plural "s" make no difference:
# "one way" is found in "OneWay_Platforms2". A map overrides the table with a property such as
# `markings.solid = Rocks, Tile Layer 1`.

names:
  solid: [solid, collision, collide, collider, collidable, colliding, blocked, blocking, blocker, impassable,
          obstacle]
  # Solid, unless the map has a layer that is marked solid.
  ground: [ground, terrain, main, wall, floor, block, dirt, stone, rock, brick, world, level, land, midground,
           pipe]
  # One-way when something else gives the solid cells; otherwise solid.
  platform: [platform]
  one_way: [one way, jump through, jump thru, drop through, pass through, semi solid, ledge, bridge]
  ladder: [ladder, climbable, climb]
  hazard: [hazard, spike, saw, lava, kill, killzone, death, deathzone, deadly, danger, acid, trap, damage, hurt]
  spring: [spring, springboard, trampoline, jump pad, bouncer]
  breakable: [breakable, destructible, destructable, destroyable, smashable]
  # Solid until a script opens it. A plain "door" is often an exit, so that blocks nothing.
  closed_door: [closed door, locked door]
  forbidden: [forbidden, keep out, no go]
  costly: [costly, avoid]
  # Never solid, whatever else marks it.
  passable: [passable, non solid, not solid, no collision, no collide, water]
  # Not taken for ground, and not for an actor because of its layer.
  scenery: [background, bg, back, backdrop, decoration, decor, deco, decorative, detail, scenery, shadow, sky,
            parallax, coin, item, pickup, collectible, treasure, gem, post, waypoint, path, route, trigger, camera,
            stopper, bound]
  # Scenery that is drawn over the actors.
  front: [foreground, fg, front, overlay]
  glow: [glow]
  moving_platform: [moving platform, elevator, lift]
  player: [player, hero]
  # The player's start, when nothing is marked as the player.
  start: [spawn, spawnpoint, start, begin]
  enemy: [enemy, enemies, monster, mob, foe, baddie, boss, goblin, goomba, skeleton, slime, zombie]
  prop: [crate]

# Properties whose value is read as a name, as in `type = oneway`.
naming_properties: [type, kind, class, variant, tag, collision, collision type, tile type]

# What a mark becomes, unless its class or its `kind` property is the name of an actor or prop.
kinds: {player: player, enemy: ninja, prop: crate}

cost: 20            # of a costly cell that has no `route_cost` property
platform_speed: 3   # tiles a second
platform_wait: 0.5  # seconds at each end
platform_width: 3   # tiles, for a platform that is drawn as its path
