# Wins the game, or leads to the level `to`.
classes: [goal, finish, flag, end, final]
check: exit
look: {figure: gate, glow: "#7dffc0"}
