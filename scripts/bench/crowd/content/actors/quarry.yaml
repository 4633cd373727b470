team: player
health: 1000000000
