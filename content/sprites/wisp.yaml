# A cave spirit: a floating shroud round a cold flame.
figure: wraith
ink: "#090512"
rim: "#dcb8ff"
glow: "#d98cff"
