# Puts the weapon `skill` in the player's hand.
only_with: skill
check: pickup
look: {figure: relic, glow: "#6ff3ff"}
