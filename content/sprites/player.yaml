figure: fighter
headgear: hat
sheath: hip
ink: "#05070f"
rim: "#c9f3ff"
glow: "#6ff3ff"
scarf: {color: "#8cf0ff", length: 1.25, width: 0.12, tails: 1, tied: neck}
armed: true # with the weapon that the game shows; see weapons.yaml
