# A captain, known by the banner and the long scarf.
figure: fighter
headgear: horns
sheath: back
stoop: 12
carries: banner
ink: "#07050b"
rim: "#a8ffd0"
glow: "#2dff8a"
scarf: {color: "#2dff8a", length: 1.1, width: 0.08, tails: 2, tied: neck}
