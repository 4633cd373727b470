extends: ninja
behavior: companion
team: player
look: {figure: fighter, headgear: hat, sheath: back, rim: "#d6ffc9", glow: "#8cff6f"}
health: 60
move: {run_speed: 13}
chase: {sight: 10, slow_within: 3, stop_within: 1.5}
skills: [shuriken]
