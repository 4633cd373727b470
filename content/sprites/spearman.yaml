# A foot soldier in a helmet, with a spear twice as long as a sword.
figure: fighter
headgear: helmet
weapon: spear
poses: {windup: brace, slash: thrust}
stoop: 0
ink: "#0d0703"
rim: "#ffc98a"
glow: "#ff9a2e"
