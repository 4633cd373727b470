# A guard behind a tall shield.
figure: fighter
headgear: helmet
carries: shield
sheath: hip
stoop: 4
ink: "#03080d"
rim: "#b5dcff"
glow: "#5aa9ff"
