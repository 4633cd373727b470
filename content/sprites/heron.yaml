# A captain, known by the banner and the long scarf.
figure: fighter
headgear: cap
weapon: bow
poses: {aim: draw, throw: loose}
stoop: -4
carries: banner
ink: "#07050b"
rim: "#ffffff"
glow: "#dfe8ff"
scarf: {color: "#dfe8ff", length: 1.1, width: 0.08, tails: 2, tied: neck}
