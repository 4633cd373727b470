# The look of whatever has no file of its name here. These also fill in the keys that such a file leaves out.
actor:
  figure: wraith
  ink: "#090512"
  rim: "#dcb8ff"
  glow: "#d98cff"
  # For a sprite sheet: the poses that stay on their last frame, and what a pose shows when it has no animation.
  once: [jump, land, windup, slash, throw, hurt, death]
  instead:
    run: [walk, move]
    fly: [run, walk, move]
    dash: [run, walk, move]
    climb: [run, walk, move]
    fall: [jump]
    wall: [fall, jump]
    aim: [windup]
    charge: [windup]
    slash: [attack]
    throw: [attack, shoot]
    hurt: [hit]
    death: [die, dead, hurt, hit]
projectile: {figure: spark, glow: "#ffc46b", steel: "#fffaf0", dull: "#93a7c4", ink: "#0b040a"}
prop: {figure: crate, ink: "#0d1226", rim: "#8fb8dc", grain: "#2c3c66"}
object: {figure: token, glow: "#ffd166", ink: "#0d1226", rim: "#8fb8dc", shape: gem}
