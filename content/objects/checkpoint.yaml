# A player who dies comes back at the last one touched.
look: {shape: lantern, glow: "#ffb347"}
