script: pickup
classes: [health, potion]
check: pickup
heal: 25 # health
look: {shape: heart, glow: "#ff6b8b"}
