extends: ember
look: {glow: "#3ca8ff", heart: "#e0f6ff"}
