figure: fighter
headgear: horns
sheath: back
stoop: 9
ink: "#0b040a"
rim: "#ff9c8a"
glow: "#ff4438"
scarf: {color: "#ff3d3d", length: 0.7, width: 0.06, tails: 2, tied: head}
