# A hulk with a great blade.
figure: fighter
headgear: topknot
carries: mantle
weapon: greatsword
stoop: 18
ink: "#0d0503"
rim: "#ffb08a"
glow: "#ff6a1f"
