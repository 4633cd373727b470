# A captain, known by the banner and the long scarf.
figure: fighter
headgear: topknot
holds: {aim: bomb}
stoop: 22
carries: banner
ink: "#07050b"
rim: "#ffe79a"
glow: "#ffb81f"
scarf: {color: "#ffb81f", length: 1.1, width: 0.08, tails: 2, tied: neck}
