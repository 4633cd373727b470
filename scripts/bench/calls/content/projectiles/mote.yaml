speed: 5
lifetime: 600
damage: 0
knockback: 0
bounces: 1000
target_only: true
