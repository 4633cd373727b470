figure: fighter
headgear: hat
sheath: hip
ink: "#020104"
rim: "#b98cff"
glow: "#d94dff"
scarf: {color: "#9b4dff", length: 1.25, width: 0.12, tails: 1, tied: neck}
