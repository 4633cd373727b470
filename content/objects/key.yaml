script: pickup
check: pickup
gives: key
look: {shape: key, glow: "#9fe8ff"}
