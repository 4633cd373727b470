speed: 20
lifetime: 2
radius: 0
target_only: true
