projectiles: 50000
targets: 1000
