# The ninjas' master: tall and upright, with long white hair and a great blade.
figure: fighter
headgear: crest
carries: mantle
weapon: greatsword
sheath: hip
stoop: -3
ink: "#0b040a"
rim: "#ffffff"
glow: "#ff3df0"
scarf: {color: "#f4ecff", length: 1.3, width: 0.11, tails: 3, tied: head}
