# A player who dies comes back at the last one touched.
look: {figure: shrine, glow: "#ffb347"}
