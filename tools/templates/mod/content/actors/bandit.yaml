extends: ninja # whatever is left out here is as the ninja has it
behavior: bandit
look: {glow: "#ffb347", rim: "#ffd9a0", scarf: false}
health: 40
flees_below: 15
body: {width: 0.9, height: 1.8}
move: {run_speed: 8}
chase: {stop_within: 1.5}
skills: [slash]
