# Wins the game, or leads to the level `to`.
classes: [goal, finish]
check: exit
look: {figure: gate, glow: "#7dffc0"}
