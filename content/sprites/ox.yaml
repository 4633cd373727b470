# A captain, known by the shield and the long scarf.
figure: fighter
headgear: crest
weapon: greatsword
stoop: 10
carries: shield
ink: "#07050b"
rim: "#c9c2ff"
glow: "#8a7bff"
scarf: {color: "#8a7bff", length: 1.1, width: 0.08, tails: 2, tied: neck}
