# A stooped sapper with powder pots on his back.
figure: fighter
headgear: topknot
carries: pots
holds: {aim: bomb}
stoop: 22
ink: "#0d0903"
rim: "#ffe79a"
glow: "#ffd21f"
scarf: {color: "#ffd21f", length: 0.35, width: 0.16, tails: 1, tied: neck}
